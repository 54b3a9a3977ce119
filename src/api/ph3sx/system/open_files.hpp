#pragma once

// ph3sx's file objects. They read archives too, keep what a file holds when they open it for writing, and
// store over its start without ever shortening it.

#include "api/file_object.hpp"

namespace tamaya::api::ph3sx::system {

template <class Base>
class OpenFile : public Base {
 public:
  using Base::Base;

  bool open(const std::string& path) override;
  // A file in an archive is opened, but cannot be stored.
  bool openToWrite(const std::string& path) override;
  // 0 unless it is open for writing.
  std::size_t size() const override { return isWritable_ ? storedSize_ : 0; }

 protected:
  bool storeOver(std::string bytes);
  void takeFileOf(const OpenFile& other);

 private:
  bool isWritable_ = false;
  std::size_t storedSize_ = 0;
};

class TextFile : public OpenFile<TextFileObject> {
 public:
  explicit TextFile(Session& session) : OpenFile(session) {}
  TextFile(Session& session, const TextFile& other);

  // In the encoding and with the line ends that it had. A new file is UTF-16.
  bool store() override;

 private:
  void onOpen() override;

  std::string mark_ = "\xFF\xFE";
  std::u16string lineEnd_ = u"\n";
};

class BinaryFile : public OpenFile<BinaryFileObject> {
 public:
  explicit BinaryFile(Session& session) : OpenFile(session) {}
  BinaryFile(Session& session, const BinaryFile& other);

  bool store() override { return storeOver(bytes_); }
  void seek(int to) override { position_ = std::min<std::size_t>(static_cast<unsigned>(to), bytes_.size()); }
  // Gives how many bytes were written. Throws Error past the limit of the size.
  int write(std::string_view bytes);
  int lastReadSize() const { return lastReadSize_; }

 private:
  // Gives as many as there are.
  std::string_view take(std::size_t count) override;

  int lastReadSize_ = 0;
};

}  // namespace tamaya::api::ph3sx::system
