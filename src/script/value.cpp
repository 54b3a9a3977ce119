#include "script/value.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "script/arrays.hpp"
#include "script/number_text.hpp"

namespace tamaya::script {
namespace {

void appendText(std::u16string& text, const Value& value) {
  switch (value.kind()) {
    case Value::Kind::Real: {
      const std::string digits = formatReal(value.real());
      text.append(digits.begin(), digits.end());
      break;
    }
    case Value::Kind::None: text += u"(VOID)"; break;
    case Value::Kind::Bool: text += value.toBool() ? u"true" : u"false"; break;
    case Value::Kind::Char: text += static_cast<char16_t>(value.bits()); break;
    case Value::Kind::Array: {
      const bool isList = !value.isString();
      if (isList) text += u'[';
      for (const Value& element : value.elements()) {
        if (isList && &element != value.elements().data()) text += u',';
        appendText(text, element);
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

Value::Value(std::string_view utf8) : Value(toUtf16(utf8)) {}

Value Value::emptyArray(std::size_t capacity) { return newArray(capacity); }

void Value::destroy(Array& array) noexcept {
  if (array.depth > 1) std::destroy_n(array.data(), array.size);
  std::free(&array);
}

void Value::push(Value element) { pushElement(*this, std::move(element)); }

double Value::otherToNumber() const {
  if (!isArray()) return static_cast<std::uint16_t>(bits_);
  if (!isString()) return 0;
  // No number is longer, and a huge string must not make each step of a loop slow.
  constexpr std::size_t kLongestNumber = 400;
  std::u16string start;
  for (const Value& unit : elements().first(std::min(elements().size(), kLongestNumber)))
    appendText(start, unit);
  return leadingReal(start);
}

std::u16string Value::toText() const {
  std::u16string text;
  text.reserve(elements().size());
  appendText(text, *this);
  return text;
}

std::string Value::toString() const {
  const std::span<const Value> units = elements();
  const auto isAscii = [](const Value& unit) { return (unit.bits_ & ~Bits{0x7F}) == kCharTag; };
  if (!isString() || !std::all_of(units.begin(), units.end(), isAscii)) return toUtf8(toText());
  std::string text(units.size(), '\0');
  std::transform(units.begin(), units.end(), text.begin(),
                 [](const Value& unit) { return static_cast<char>(unit.bits_); });
  return text;
}

bool Value::equalContent(const Value& other) const {
  if (!isArray() || !other.isArray()) return isReal() && real() == other.real();
  return std::equal(elements().begin(), elements().end(), other.elements().begin(), other.elements().end());
}

std::size_t Value::hash() const {
  constexpr Bits kMultiplier = 0x9E3779B97F4A7C15;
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
