#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "files/bytes.hpp"

namespace tamaya::files {

// ph3's container for saves, replays and settings: typed entries by name. Keys and texts are UTF-8 here.
// Whatever reads one throws Error if it is damaged, or if an entry is missing or has the wrong size.
class Record {
 public:
  enum class Type : std::int8_t { Raw = -1, Bool = 1, Integer, Float, Double, NarrowText, Nested, WideText };
  struct Entry {
    Type type = Type::Raw;
    std::string bytes;
  };

  // What the files of common data and of settings start with.
  static constexpr std::string_view kFileSignature = "RecordBufferFile";
  static constexpr std::size_t kMostEntries = std::size_t{1} << 20;

  // An entry as a file has it, for those who need no search. Its key is in the file's encoding.
  struct Stored {
    Type type = Type::Raw;
    std::string_view key;
    std::string_view bytes;
  };
  static std::vector<Stored> unpack(std::string_view bytes, std::string_view signature = {});
  static std::string pack(std::span<const Stored> entries, std::string_view signature = {});

  static Record parse(std::string_view bytes, std::string_view signature = {});
  std::string serialise(std::string_view signature = {}) const;

  const std::map<std::string, Entry>& entries() const { return entries_; }
  bool has(const std::string& key) const { return entries_.contains(key); }

  const std::string& bytes(const std::string& key) const { return entry(key).bytes; }
  template <PlainData T>
  T get(const std::string& key) const {
    static_assert(!std::is_same_v<T, bool>, "not every byte is a bool: read a char");
    if (bytes(key).size() != sizeof(T)) throw wrongSize(key);
    return ByteReader(bytes(key)).read<T>();
  }
  template <PlainData T>
  std::vector<T> list(const std::string& key) const {
    const std::string& data = bytes(key);
    if (data.size() % sizeof(T) != 0) throw wrongSize(key);
    std::vector<T> items(data.size() / sizeof(T));
    data.copy(reinterpret_cast<char*>(items.data()), data.size());
    return items;
  }
  // Of a narrow or a wide text.
  std::string text(const std::string& key) const;
  Record nested(const std::string& key) const { return parse(bytes(key)); }

  void setBytes(const std::string& key, std::string bytes, Type type = Type::Raw) {
    // Files list their entries in order.
    entries_.insert_or_assign(entries_.end(), key, Entry{type, std::move(bytes)});
  }
  // A bool, int32_t, float or double keeps its type; anything else is raw.
  template <PlainData T>
  void set(const std::string& key, const T& value) {
    setBytes(key, std::string(reinterpret_cast<const char*>(&value), sizeof value), typeOf<T>());
  }
  template <PlainData T>
  void setList(const std::string& key, const std::vector<T>& items) {
    setBytes(key, std::string(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)));
  }
  void setText(const std::string& key, std::string_view text);
  void setNested(const std::string& key, const Record& record) {
    setBytes(key, record.serialise(), Type::Nested);
  }

 private:
  template <class T>
  static constexpr Type typeOf() {
    if (std::is_same_v<T, bool>) return Type::Bool;
    if (std::is_same_v<T, std::int32_t>) return Type::Integer;
    if (std::is_same_v<T, float>) return Type::Float;
    return std::is_same_v<T, double> ? Type::Double : Type::Raw;
  }
  static Error wrongSize(const std::string& key);
  const Entry& entry(const std::string& key) const;

  std::map<std::string, Entry> entries_;
};

}  // namespace tamaya::files
