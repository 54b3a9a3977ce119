#include "api/v012m/data_file.hpp"

#include <map>

#include "base/text.hpp"
#include "files/bytes.hpp"

namespace tamaya::api::v012m {
namespace {

using files::appendBytes;
using script::Value;
using namespace std::string_view_literals;

constexpr std::string_view kSignature = "COMMON_DATA\0"sv;
constexpr int kDeepestArray = 100;
constexpr std::size_t kLargestFile = std::size_t{1} << 28;

enum Tag : std::uint32_t { kReal, kCharacter, kBoolean, kArray };

void appendValue(std::string& bytes, const Value& value) {
  if (bytes.size() > kLargestFile) throw Error("the data is larger than 256 MB");
  switch (value.kind()) {
    case Value::Kind::Char:
      appendBytes(bytes, kCharacter);
      return appendBytes(bytes, static_cast<char16_t>(value.toInt()));
    case Value::Kind::Bool: appendBytes(bytes, kBoolean); return appendBytes(bytes, value.toBool());
    case Value::Kind::Array:
      appendBytes(bytes, kArray);
      appendBytes(bytes, static_cast<std::uint32_t>(value.elements().size()));
      for (const Value& element : value.elements()) appendValue(bytes, element);
      return;
    default: appendBytes(bytes, kReal); appendBytes(bytes, value.toNumber());
  }
}

Value readValue(files::ByteReader& in, int depth) {
  switch (in.read<std::uint32_t>()) {
    case kReal: return Value(in.read<double>());
    case kCharacter: return Value(in.read<char16_t>());
    case kBoolean: return Value(in.read<std::uint8_t>() != 0);
    case kArray: break;
    default: throw Error("a value is of an unknown type");
  }
  if (depth == kDeepestArray) throw Error("arrays are nested too deeply");
  Value array{std::u16string_view()};
  for (auto left = in.read<std::uint32_t>(); left > 0; --left) array.push(readValue(in, depth + 1));
  return array;
}

}  // namespace

std::string encodeArea(const ValueTable& area) {
  std::map<std::string, Value> sorted;
  for (const auto& [key, value] : area) sorted.emplace(encodeText(key.toText()), value);
  std::string bytes(kSignature);
  appendBytes(bytes, static_cast<std::uint32_t>(sorted.size()));
  for (const auto& [key, value] : sorted) {
    files::appendCounted(bytes, key);
    appendValue(bytes, value);
  }
  return bytes;
}

ValueTable decodeArea(std::string_view bytes) {
  if (!bytes.starts_with(kSignature)) throw Error("it is not a file of common data");
  files::ByteReader in(bytes.substr(kSignature.size()));
  ValueTable area;
  for (auto left = in.read<std::uint32_t>(); left > 0; --left) {
    const Value key(decodeText(in.takeCounted()));
    area[key] = readValue(in, 0);
  }
  return area;
}

}  // namespace tamaya::api::v012m
