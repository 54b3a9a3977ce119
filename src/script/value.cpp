#include "script/value.hpp"

#include <algorithm>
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
      if (value.isString()) {
        text.resize(text.size() + value.elements().size());
        value.copyText(text.data() + text.size() - value.elements().size());
      } else {
        text += u'[';
        for (const Value& element : value.elements()) {
          if (&element != value.elements().data()) text += u',';
          appendText(text, element, typing);
        }
        text += u']';
      }
      checkLength(text.size());
    }
  }
}

}  // namespace

Value::Value(std::u16string_view text) : Value(emptyArray(text.size())) {
  storage().size = static_cast<std::uint32_t>(text.size());
  Value* next = storage().data();
  for (const char16_t unit : text) new (next++) Value(unit);
}

Value::Value(std::string_view utf8) {
  if (!isAscii(utf8)) {
    *this = Value(toUtf16(utf8));
    return;
  }
  bits_ = emptyArray(utf8.size()).take();
  storage().size = static_cast<std::uint32_t>(utf8.size());
  Value* next = storage().data();
  for (const char byte : utf8) new (next++) Value(static_cast<char16_t>(byte));
}

Value Value::emptyArray(std::size_t capacity) { return newArray(capacity); }

void Value::destroy(Array& array) noexcept {
  if (array.depth > 1) std::destroy_n(array.data(), array.size);
  freeArray(array);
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
  appendText(text, *this, typing);
  return text;
}

void Value::copyText(char16_t* units) const {
  for (const Value& element : elements())
    *units++ = static_cast<char16_t>(element.bits_ < kWideTag ? element.bits_
                                     : element.isInt()        ? element.toInt()
                                                              : 0);
}

std::string Value::toString(Typing typing) const {
  const std::span<const Value> units = elements();
  const auto isPlain = [](const Value& unit) { return (unit.bits_ & ~Bits{0x7F}) == kCharTag; };
  if (!isString() || !std::all_of(units.begin(), units.end(), isPlain)) return toUtf8(toText(typing));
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

std::size_t Value::hashOfContent() const {
  if (isInt()) return (static_cast<Bits>(toInteger()) * kHashMultiplier) >> 32;
  if (!isArray()) return real() == 0 ? 0 : ((bits_ ^ (bits_ >> 32)) * kHashMultiplier) >> 32;
  Bits mixed = 0;
  for (const Value& element : elements()) {
    const bool isCharacter = element.bits_ >> kTagShift == kCharTag >> kTagShift;
    mixed = (std::rotl(mixed, 23) ^ (isCharacter ? element.bits_ : element.hash())) * kHashMultiplier;
  }
  return storage().hash =
             std::max(static_cast<std::uint32_t>(((mixed ^ mixed >> 32) * kHashMultiplier) >> 32), 1U);
}

}  // namespace tamaya::script
