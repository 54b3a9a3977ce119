#include "api/area_record.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory_resource>
#include <unordered_set>

#include "base/text.hpp"
#include "script/arrays.hpp"

namespace tamaya::api {
namespace {

using files::Record;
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

// Each value's key has a twin with this ending, which holds its size.
constexpr std::string_view kSizeMark = "_size";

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
  constexpr std::uint32_t kMostReserved = 64;
  auto left = reader.read<std::uint32_t>();
  Value array = script::newArray(std::min(left, kMostReserved));
  for (; left > 0; --left) array.push(readValue(reader, format, depth + 1));
  return array;
}

std::string recordOfArea(const ValueTable& area, std::string_view signature) {
  // For each value: its key with the mark, itself and its size.
  std::string parts;
  std::vector<std::array<std::size_t, 3>> ends;
  for (const auto& [name, value] : area) {
    if (value.isNone()) continue;
    const std::string key = name.toString();
    parts.append(isAscii(key) ? key : encodeText(name.toText())).append(kSizeMark);
    const std::size_t keyEnd = parts.size();
    appendValue(parts, value, ValueFormat::Ph3, 0);
    const std::size_t valueEnd = parts.size();
    files::appendBytes(parts, static_cast<std::int32_t>(valueEnd - keyEnd));
    ends.push_back({keyEnd, valueEnd, parts.size()});
  }
  std::vector<Record::Stored> entries;
  entries.reserve(2 * ends.size());
  std::size_t start = 0;
  const auto take = [&](std::size_t end) {
    return std::string_view(parts).substr(0, end).substr(std::exchange(start, end));
  };
  for (const auto& [keyEnd, valueEnd, sizeEnd] : ends) {
    const std::string_view marked = take(keyEnd);
    entries.push_back(
        {Record::Type::Raw, marked.substr(0, marked.size() - kSizeMark.size()), take(valueEnd)});
    entries.push_back({Record::Type::Integer, marked, take(sizeEnd)});
  }
  // A script's own key "x_size" takes the place of the size of "x", which reading does not need.
  std::ranges::stable_sort(entries, [](const Record::Stored& a, const Record::Stored& b) {
    const int order = a.key.compare(b.key);
    return order != 0 ? order < 0 : a.type < b.type;
  });
  const auto haveOneKey = [](const Record::Stored& a, const Record::Stored& b) { return a.key == b.key; };
  entries.erase(std::unique(entries.begin(), entries.end(), haveOneKey), entries.end());
  return Record::pack(entries, signature);
}

ValueTable areaOfRecord(std::string_view record, std::string_view signature) {
  const std::vector<Record::Stored> entries = Record::unpack(record, signature);
  std::pmr::monotonic_buffer_resource memory;
  std::pmr::unordered_set<std::string_view> sized(entries.size(), &memory);
  for (const Record::Stored& entry : entries) {
    if (entry.key.ends_with(kSizeMark))
      sized.insert(entry.key.substr(0, entry.key.size() - kSizeMark.size()));
  }
  ValueTable area;
  for (const auto& [type, key, bytes] : entries) {
    if (type != Record::Type::Raw || !sized.contains(key)) continue;
    files::ByteReader reader(bytes);
    area[isAscii(key) ? Value(key) : Value(decodeText(key))] = readValue(reader, ValueFormat::Ph3);
  }
  return area;
}

}  // namespace tamaya::api
