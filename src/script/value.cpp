#include "script/value.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "base/error.hpp"
#include "base/text.hpp"
#include "script/arrays.hpp"
#include "script/number_text.hpp"

namespace tamaya::script {
namespace {

std::int64_t& wideNumberOf(Array& box) { return *reinterpret_cast<std::int64_t*>(box.data()); }

// No number is longer, and a huge string must not make each step of a loop slow.
std::u16string startOf(const Value& string) {
  constexpr std::size_t kLongestNumber = 400;
  std::u16string start;
  for (const Value& unit : string.elements().first(std::min(string.elements().size(), kLongestNumber)))
    start += static_cast<char16_t>(unit.toInt());
  return start;
}

void appendText(std::u16string& text, const Value& value, Typing typing) {
  switch (value.kind()) {
    case Value::Kind::Real:
    case Value::Kind::Int: {
      const std::string digits = value.isInt()             ? std::to_string(value.toInteger())
                                 : typing == Typing::Reals ? formatReal(value.real())
                                                           : formatFloat(value.real());
      text.append(digits.begin(), digits.end());
      break;
    }
    case Value::Kind::None: text += typing == Typing::Reals ? u"(VOID)" : u"(NULL)"; break;
    case Value::Kind::Bool: text += value.toBool() ? u"true" : u"false"; break;
    case Value::Kind::Char: text += static_cast<char16_t>(value.bits()); break;
    case Value::Kind::Array: {
      // ph3sx shows nothing of what `~=` has added to `[]`.
      if (typing != Typing::Reals &&
          value.storage().type == kArrayLevel + static_cast<TypeCode>(Value::Kind::None)) {
        text += u"[]";
        break;
      }
      const bool isList = !value.isString();
      if (isList) text += u'[';
      for (const Value& element : value.elements()) {
        if (isList && &element != value.elements().data()) text += u',';
        if (isList) {
          appendText(text, element, typing);
        } else {
          text += static_cast<char16_t>(element.isInt() ? element.toInt() : element.bits());
        }
      }
      if (isList) text += u']';
      checkLength(text.size());
    }
  }
}

}  // namespace

Value::Value(std::u16string_view text) : Value(emptyArray(text.size())) {
  Array& array = storage();
  for (const char16_t unit : text) new (array.data() + array.size++) Value(unit);
}

Value::Value(std::string_view utf8) {
  if (std::ranges::any_of(utf8, [](char byte) { return (byte & 0x80) != 0; })) {
    *this = Value(toUtf16(utf8));
    return;
  }
  *this = emptyArray(utf8.size());
  Array& array = storage();
  for (const char byte : utf8) new (array.data() + array.size++) Value(static_cast<char16_t>(byte));
}

Value Value::emptyArray(std::size_t capacity) { return newArray(capacity); }

void Value::destroy(Array& array) noexcept {
  if (array.depth > 1) std::destroy_n(array.data(), array.size);
  std::free(&array);
}

Value::Bits Value::widen(std::int64_t number) {
  Value box = newArray(1);
  wideNumberOf(box.storage()) = number;
  return kWideTag | (box.take() & kPayload);
}

Value Value::withoutInts(const Value& value) {
  if (!value.isArray()) return value.isInt() ? Value(value.toNumber()) : value;
  Value result = newArray(value.elements().size());
  for (const Value& element : value.elements()) result.push(withoutInts(element));
  return result;
}

void Value::push(Value element) {
  const bool isAmongReals = element.isInt() && storage().size > 0 && storage().type == kArrayLevel;
  pushElement(*this, isAmongReals ? Value(element.toNumber()) : std::move(element));
}

double Value::otherToNumber(Typing typing) const {
  if (isInt()) return static_cast<double>(toInteger());
  if (!isArray()) return static_cast<std::uint16_t>(bits_);
  if (isString())
    return typing == Typing::Reals ? leadingReal(startOf(*this)) : leadingFloat(startOf(*this)).value_or(0);
  return typing == Typing::Reals ? 0 : storage().size;
}

std::int64_t Value::otherToInteger() const {
  if (isReal()) return toWhole(real());
  if (isInt()) return wideNumberOf(storage());
  if (!isArray()) return static_cast<std::uint16_t>(bits_);
  return isString() ? leadingInteger(startOf(*this)).value_or(0) : storage().size;
}

std::u16string Value::toText(Typing typing) const {
  std::u16string text;
  text.reserve(elements().size());
  appendText(text, *this, typing);
  return text;
}

std::string Value::toString(Typing typing) const {
  const std::span<const Value> units = elements();
  const auto isAscii = [](const Value& unit) { return (unit.bits_ & ~Bits{0x7F}) == kCharTag; };
  if (!isString() || !std::all_of(units.begin(), units.end(), isAscii)) return toUtf8(toText(typing));
  std::string text(units.size(), '\0');
  std::transform(units.begin(), units.end(), text.begin(),
                 [](const Value& unit) { return static_cast<char>(unit.bits_); });
  return text;
}

bool Value::equalContent(const Value& other) const {
  if (isInt()) return other.isInt() && toInteger() == other.toInteger();
  if (!isArray() || !other.isArray()) return isReal() && real() == other.real();
  const auto own = elements();
  const auto others = other.elements();
  if (own.size() != others.size()) return false;
  // Equal keys have equal bits, which is quickly seen.
  return own.empty() || std::memcmp(own.data(), others.data(), own.size_bytes()) == 0 ||
         std::equal(own.begin(), own.end(), others.begin());
}

std::size_t Value::hash() const {
  constexpr Bits kMultiplier = 0x9E3779B97F4A7C15;
  if (isInt()) return (static_cast<Bits>(toInteger()) * kMultiplier) >> 32;
  if (!isArray()) return real() == 0 ? 0 : ((bits_ ^ (bits_ >> 32)) * kMultiplier) >> 32;
  Array& array = storage();
  if (array.hash == 0) {
    Bits mixed = 0;
    for (const Value& element : elements()) mixed = (std::rotl(mixed, 23) ^ element.hash()) * kMultiplier;
    array.hash = std::max(static_cast<std::uint32_t>(mixed >> 32), 1U);
  }
  return array.hash;
}

}  // namespace tamaya::script
