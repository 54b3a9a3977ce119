#include "api/area_record.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "script/arrays.hpp"

namespace tamaya::api {
namespace {

using script::Value;
using Kind = Value::Kind;

struct Marks {
  Kind kind;
  std::int32_t ph3;
  std::uint8_t ph3sx;
};

constexpr std::array<Marks, 5> kMarks = {
    {{Kind::Real, 0, 2}, {Kind::Char, 1, 4}, {Kind::Bool, 2, 8}, {Kind::Array, 3, 16}, {Kind::Int, 4, 1}}};

// Arrays share their parts, so a small one in memory can be of any size when written out.
constexpr std::size_t kLargestArea = std::size_t{256} << 20;

std::string sizeKeyOf(const std::string& key) { return key + "_size"; }

}  // namespace

void appendValue(std::string& bytes, const Value& value, ValueFormat format, std::size_t used) {
  const Marks& marks = *std::ranges::find(kMarks, value.isNone() ? Kind::Array : value.kind(), &Marks::kind);
  format == ValueFormat::Ph3 ? files::appendBytes(bytes, marks.ph3) : files::appendBytes(bytes, marks.ph3sx);
  switch (marks.kind) {
    case Kind::Real: files::appendBytes(bytes, value.real()); break;
    case Kind::Int: files::appendBytes(bytes, value.toInteger()); break;
    case Kind::Char: files::appendBytes(bytes, static_cast<char16_t>(value.toInt())); break;
    case Kind::Bool: files::appendBytes(bytes, value.toBool()); break;
    default:
      files::appendBytes(bytes, static_cast<std::uint32_t>(value.elements().size()));
      for (const Value& element : value.elements()) appendValue(bytes, element, format, used);
  }
  if (used + bytes.size() > kLargestArea)
    throw Error(fmt::format("the area is larger than the limit of {} MiB", kLargestArea >> 20));
}

Value readValue(files::ByteReader& reader, ValueFormat format, int depth) {
  const auto* marks = format == ValueFormat::Ph3
                          ? std::ranges::find(kMarks, reader.read<std::int32_t>(), &Marks::ph3)
                          : std::ranges::find(kMarks, reader.read<std::uint8_t>(), &Marks::ph3sx);
  if (marks == kMarks.end()) throw Error("it holds a value of no known kind");
  switch (marks->kind) {
    case Kind::Real: return Value(reader.read<double>());
    case Kind::Int: return Value(reader.read<std::int64_t>());
    case Kind::Char: return Value(reader.read<char16_t>());
    case Kind::Bool: return Value(reader.read<char>() != 0);
    default: break;
  }
  if (depth == script::kDeepestArray) throw Error("its arrays are nested too deeply");
  Value array = script::newArray(0);
  for (auto left = reader.read<std::uint32_t>(); left > 0; --left)
    array.push(readValue(reader, format, depth + 1));
  return array;
}

files::Record recordOfArea(const ValueTable& area) {
  files::Record record;
  std::size_t used = 0;
  for (const auto& [name, value] : area) {
    if (value.isNone()) continue;
    const std::string key = name.toString();
    std::string bytes;
    appendValue(bytes, value, ValueFormat::Ph3, used);
    used += bytes.size();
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
    area[Value(key)] = readValue(reader, ValueFormat::Ph3);
  }
  return area;
}

}  // namespace tamaya::api
