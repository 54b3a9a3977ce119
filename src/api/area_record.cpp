#include "api/area_record.hpp"

#include <fmt/core.h>

#include "script/arrays.hpp"

namespace tamaya::api {
namespace {

using script::Value;

enum class StoredKind : std::int32_t { Real, Char, Bool, Array };

// Arrays share their parts, so a small one in memory can be of any size when written out.
constexpr std::size_t kLargestArea = std::size_t{256} << 20;

std::string sizeKeyOf(const std::string& key) { return key + "_size"; }

void appendValue(std::string& bytes, const Value& value, std::size_t room) {
  switch (value.kind()) {
    case Value::Kind::Real:
    case Value::Kind::Int:
      files::appendBytes(bytes, StoredKind::Real);
      files::appendBytes(bytes, value.toNumber());
      break;
    case Value::Kind::Char:
      files::appendBytes(bytes, StoredKind::Char);
      files::appendBytes(bytes, static_cast<char16_t>(value.toInt()));
      break;
    case Value::Kind::Bool:
      files::appendBytes(bytes, StoredKind::Bool);
      files::appendBytes(bytes, value.toBool());
      break;
    case Value::Kind::None:
    case Value::Kind::Array:
      files::appendBytes(bytes, StoredKind::Array);
      files::appendBytes(bytes, static_cast<std::uint32_t>(value.elements().size()));
      for (const Value& element : value.elements()) appendValue(bytes, element, room);
  }
  if (bytes.size() > room) {
    throw Error(fmt::format("the area is larger than the limit of {} MiB", kLargestArea >> 20));
  }
}

Value readValue(files::ByteReader& reader, int depth) {
  switch (reader.read<StoredKind>()) {
    case StoredKind::Real: return Value(reader.read<double>());
    case StoredKind::Char: return Value(reader.read<char16_t>());
    case StoredKind::Bool: return Value(reader.read<char>() != 0);
    case StoredKind::Array: {
      if (depth == script::kDeepestArray) throw Error("its arrays are nested too deeply");
      Value array = script::newArray(0);
      for (auto left = reader.read<std::uint32_t>(); left > 0; --left) {
        array.push(readValue(reader, depth + 1));
      }
      return array;
    }
  }
  throw Error("it holds a value of no known kind");
}

}  // namespace

files::Record recordOfArea(const ValueTable& area) {
  files::Record record;
  std::size_t room = kLargestArea;
  for (const auto& [name, value] : area) {
    if (value.isNone()) continue;
    const std::string key = name.toString();
    std::string bytes;
    appendValue(bytes, value, room);
    room -= bytes.size();
    // A script's own key "x_size" takes the place of the size of "x", which reading does not need.
    if (!record.has(sizeKeyOf(key))) record.set(sizeKeyOf(key), static_cast<std::int32_t>(bytes.size()));
    record.setBytes(key, std::move(bytes));
  }
  return record;
}

ValueTable areaOfRecord(const files::Record& record) {
  ValueTable area;
  for (const auto& [key, entry] : record.entries()) {
    if (entry.type != files::Record::Type::Raw || !record.has(sizeKeyOf(key))) continue;
    files::ByteReader reader(entry.bytes);
    area[Value(key)] = readValue(reader, 0);
  }
  return area;
}

}  // namespace tamaya::api
