#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <string>
#include <vector>

#include "api/session.hpp"
#include "world/object.hpp"

namespace tamaya::api {

// A file that a script reads or writes. Whatever cannot be opened or stored gives false.
class FileObject : public world::Object {
 public:
  static constexpr auto kClass = world::kFileClass;

  virtual bool open(const std::string& path);
  virtual bool openToWrite(const std::string& /*path*/) { return false; }
  virtual bool store() { return false; }
  virtual std::size_t size() const { return bytes_.size(); }

 protected:
  FileObject(world::ObjectType type, Session& session) : Object(type), session_(session) { addClass(kClass); }

  // Called whenever bytes_ has been emptied or replaced by a file's.
  virtual void onOpen() = 0;
  virtual void close() {}

  Session& session_;
  // Empty unless it is open.
  std::string path_;
  std::string bytes_;
};

class TextFileObject : public FileObject {
 public:
  static constexpr auto kClass = world::kTextFileClass;
  static constexpr std::size_t kMostCharacters = std::size_t{1} << 26;
  static constexpr std::size_t kMostLines = std::size_t{1} << 22;

  explicit TextFileObject(Session& session) : FileObject(world::ObjectType::TextFile, session) {
    addClass(kClass);
  }

  // Keeps the lines, so that a file can be read, opened again and added to.
  bool openToWrite(const std::string& path) override;
  // Each call writes all the lines again, after what earlier calls wrote.
  bool store() override;

  std::size_t lineCount() const { return lines_.size(); }
  // Counted from 1. Empty if there is no such line.
  std::u16string line(int number) const;
  // Throws Error past the limits.
  void addLine(std::u16string text);
  void clearLines();
  // Does nothing if there is no such line. Throws Error past the limits.
  void setLine(int number, std::u16string text);

 protected:
  void onOpen() override;

 private:
  void close() override;
  void onDelete() override { close(); }

  std::vector<std::u16string> lines_;
  std::size_t characterCount_ = 0;
  // Set while it is open for writing.
  std::optional<std::u16string> written_;
  // Lives as long as the file is shut to readers.
  std::shared_ptr<const world::Object*> claim_;
};

class BinaryFileObject : public FileObject {
 public:
  static constexpr auto kClass = world::kBinaryFileClass;

  // The values are those of the CODE_ constants.
  enum class Encoding { System = 0, Utf8 = 65001, Utf16Little, Utf16Big };

  explicit BinaryFileObject(Session& session) : FileObject(world::ObjectType::BinaryFile, session) {
    addClass(kClass);
  }

  std::size_t position() const { return position_; }
  virtual void seek(int to) { position_ = std::min<std::size_t>(std::max(to, 0), bytes_.size()); }

  // Both throw Error at the end of the file.
  template <class T>
  T read() {
    std::array<char, sizeof(T)> bytes{};
    take(sizeof(T)).copy(bytes.data(), sizeof(T));
    if (isBigEndian) std::reverse(bytes.begin(), bytes.end());
    return std::bit_cast<T>(bytes);
  }
  // A zero character ends the text early.
  std::u16string readText(int byteCount);

  bool isBigEndian = false;
  Encoding encoding = Encoding::System;

 protected:
  void onOpen() override { position_ = 0; }
  virtual std::string_view take(std::size_t count);

  std::size_t position_ = 0;
};

}  // namespace tamaya::api
