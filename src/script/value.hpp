#pragma once

#include "base/maths.hpp"

#include <bit>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <new>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace tamaya::script {

struct Array;

// The two systems of types that the versions of Danmakufu have.
enum class Typing : std::uint8_t {
  Reals,          // ph3 and 0.12m: every number is a real
  IntsAndFloats,  // ph3sx
};

// A C++ type that scripts see as an int, if their dialect has ints.
template <class T>
concept Whole =
    (std::is_integral_v<T> && !std::same_as<T, bool> && !std::same_as<T, char16_t>) || std::is_enum_v<T>;
template <class T>
concept Number = Whole<T> || std::is_floating_point_v<T>;

// As ph3sx makes an int of a float: a number just short of a whole one counts as that one.
constexpr std::int64_t toWhole(double number) {
  return truncated<std::int64_t>(number + (number > 0 ? 0.000001 : -0.000001));
}

// A script's value in eight bytes: a real, or a NaN whose spare bits hold an int, a bool, a character, an
// array or "no value". A string is an array of characters, and an int of more than 48 bits is kept apart like
// an array. Copies share an array until one of them is changed. The sharing is not atomic, so a value may
// pass between machines but not between threads.
class Value {
 public:
  using Bits = std::uint64_t;
  enum class Kind : std::uint8_t { Real, None, Bool, Char, Int, Array };

  static constexpr int kTagShift = 48;
  static constexpr Bits kPayload = (Bits{1} << kTagShift) - 1;
  static constexpr Bits kNoneBits = Bits{0xFFF9} << kTagShift;
  static constexpr Bits kBoolTag = Bits{0xFFFA} << kTagShift;
  static constexpr Bits kCharTag = Bits{0xFFFB} << kTagShift;
  static constexpr Bits kRegisterTag = Bits{0xFFFC} << kTagShift;  // only in the operand lists of bytecode
  static constexpr Bits kIntTag = Bits{0xFFFD} << kTagShift;
  static constexpr Bits kIntZero = kIntTag + (Bits{1} << (kTagShift - 1));  // a narrow int is added to this
  static constexpr Bits kWideTag = Bits{0xFFFE} << kTagShift;  // from here up, references are counted
  static constexpr Bits kArrayTag = Bits{0xFFFF} << kTagShift;

  // No value.
  Value() = default;
  template <std::floating_point T>
  explicit Value(T number) : bits_(std::bit_cast<Bits>(static_cast<double>(number))) {
    // A NaN from outside may carry any bits, even those of an array.
    if (std::isnan(number)) [[unlikely]] {
      bits_ &= Bits{0xFFF8} << kTagShift;
      bits_ |= std::bit_cast<Bits>(std::numeric_limits<double>::quiet_NaN());
    }
  }
  // An int. It becomes a real when a built-in gives it to a script that has no ints.
  template <Whole T>
  explicit Value(T number) : bits_(kIntZero + static_cast<Bits>(static_cast<std::int64_t>(number))) {
    if (sizeof(T) > sizeof(std::int32_t) && !isNarrowInt()) [[unlikely]]
      bits_ = widen(static_cast<std::int64_t>(number));
  }
  template <std::same_as<bool> T>
  explicit Value(T truth) : bits_(kBoolTag | static_cast<Bits>(truth)) {}
  explicit Value(char16_t character) : bits_(kCharTag | character) {}
  explicit Value(std::u16string_view text);
  explicit Value(std::string_view utf8);

  // An array of a range's elements: numbers, bools, strings, values or further ranges. An empty one is "".
  template <class Range>
  static Value array(const Range& range);
  // Anything that a built-in may return.
  template <class T>
  static Value from(T&& native);
  // The same, as a script is to get it. Where there are ints, an empty list has the type of its elements.
  template <class T>
  static Value from(T&& native, Typing typing);

  Value(const Value& other) noexcept : bits_(other.share()) {}
  Value(Value&& other) noexcept : bits_(other.take()) {}
  Value& operator=(const Value& other) noexcept {
    reset(other.share());
    return *this;
  }
  Value& operator=(Value&& other) noexcept {
    reset(other.take());
    return *this;
  }
  ~Value() { release(bits_); }

  bool isReal() const { return bits_ < kNoneBits; }
  bool isNarrowInt() const { return bits_ >> kTagShift == kIntTag >> kTagShift; }
  bool isInt() const { return bits_ >= kIntTag && bits_ < kArrayTag; }
  bool isNumber() const { return isReal() || isInt(); }
  bool isNone() const { return bits_ == kNoneBits; }
  bool isArray() const { return bits_ >= kArrayTag; }
  bool isCounted() const { return bits_ >= kWideTag; }
  bool isString() const;
  Kind kind() const {
    // One digit for each tag, from the lowest.
    constexpr unsigned kKinds = 0x5441321;
    return isReal() ? Kind::Real : static_cast<Kind>((kKinds >> ((bits_ - kNoneBits) >> kTagShift) * 4) & 15);
  }

  // The language's conversions. "No value" is 0, false and "(VOID)" or "(NULL)".
  double toNumber(Typing typing = Typing::Reals) const {
    if (isReal()) return real();
    return isNarrowInt() ? static_cast<double>(narrowInt()) : otherToNumber(typing);
  }
  // Truncates a real.
  int toInt() const { return isNarrowInt() ? static_cast<int>(narrowInt()) : truncated<int>(toNumber()); }
  // By the rules of ph3sx: see toWhole.
  std::int64_t toInteger() const { return isNarrowInt() ? narrowInt() : otherToInteger(); }
  bool toBool() const;
  std::u16string toText(Typing typing = Typing::Reals) const;
  // For a string, into room for all its characters.
  void copyText(char16_t* units) const;
  // The text form in UTF-8.
  std::string toString(Typing typing = Typing::Reals) const;
  // The text form as a string value: free for a string, so this is the way to make a hash key.
  Value toKey() const { return isString() ? *this : Value(toText()); }

  // Empty for what is not an array.
  std::span<const Value> elements() const;
  // Adds to an array, whatever the types; but an int among reals becomes one.
  void push(Value element);

  // Equal in kind and content. Unlike the language's `==`, it accepts any two values.
  bool operator==(const Value& other) const { return bits_ == other.bits_ || equalContent(other); }
  // An array remembers its hash, so looking up a string literal does not read its characters again.
  std::size_t hash() const;

  // The representation, for the VM. None of these checks the kind.
  Bits bits() const { return bits_; }
  double real() const { return std::bit_cast<double>(bits_); }
  std::int64_t narrowInt() const { return static_cast<std::int64_t>(bits_ - kIntZero); }
  Array& storage() const { return storageOf(bits_); }
  // The bits, with a reference that the caller now owns.
  Bits share() const;
  // The bits, with this value's reference.
  Bits take() { return std::exchange(bits_, kNoneBits); }
  // Takes over the reference that comes with the bits.
  void reset(Bits owned) { release(std::exchange(bits_, owned)); }
  // Replaces the bits and leaves every reference count alone.
  void overwrite(Bits bits) { bits_ = bits; }
  static Value adopt(Bits owned) {
    Value value;
    value.bits_ = owned;
    return value;
  }
  static void release(Bits owned);

 private:
  static constexpr Bits kHashMultiplier = 0x9E3779B97F4A7C15;

  static Array& storageOf(Bits bits) {
    return *std::bit_cast<Array*>(static_cast<std::uintptr_t>(bits & kPayload));
  }
  static Value emptyArray(std::size_t capacity);
  static void destroy(Array& array) noexcept;
  static Bits widen(std::int64_t number);
  static Value withoutInts(const Value& value);
  double otherToNumber(Typing typing) const;
  std::int64_t otherToInteger() const;
  bool equalContent(const Value& other) const;
  std::size_t hashOfContent() const;

  Bits bits_ = kNoneBits;
};

// The type of a value at run time: the Kind of its innermost elements, plus kArrayLevel for each array around
// them.
using TypeCode = std::uint16_t;
constexpr TypeCode kArrayLevel = 8;
constexpr TypeCode kStringType = kArrayLevel + static_cast<TypeCode>(Value::Kind::Char);

// The head of an array's block of memory. The elements follow it. A wide int has one too, with no elements.
struct alignas(Value) Array {
  std::uint32_t references = 1;
  std::uint32_t size = 0;
  std::uint32_t capacity = 0;
  std::uint32_t hash = 0;  // 0 until it is asked for, and after each change
  TypeCode type = kStringType;
  std::uint16_t depth = 1;  // at least the deepest nesting, which bounds all recursion over values

  Value* data() { return reinterpret_cast<Value*>(this + 1); }
};

inline Value::Bits Value::share() const {
  if (isCounted()) {
    ++storage().references;
  }
  return bits_;
}

inline void Value::release(Bits owned) {
  if (owned >= kWideTag && --storageOf(owned).references == 0) {
    destroy(storageOf(owned));
  }
}

inline bool Value::isString() const { return isArray() && storage().type == kStringType; }

inline std::size_t Value::hash() const {
  if (isNarrowInt()) return (static_cast<Bits>(narrowInt()) * kHashMultiplier) >> 32;
  return isArray() && storage().hash != 0 ? storage().hash : hashOfContent();
}

inline bool Value::toBool() const {
  if (isReal()) {
    return real() != 0;
  }
  return isArray() ? storage().size != 0 : bits_ != kIntZero && (bits_ & kPayload) + (bits_ >= kIntTag) != 0;
}

inline std::span<const Value> Value::elements() const {
  return isArray() ? std::span<const Value>(storage().data(), storage().size) : std::span<const Value>();
}

template <class Range>
Value Value::array(const Range& range) {
  Value result = emptyArray(std::size(range));
  for (const auto& element : range) {
    result.push(from(element));
  }
  return result;
}

template <class T>
Value Value::from(T&& native) {
  if constexpr (std::is_constructible_v<Value, T>) {
    return Value(std::forward<T>(native));
  } else {
    return array(native);
  }
}

// The type of what Value::from makes of a T, where there are ints.
template <class T>
constexpr TypeCode typeCodeFor() {
  if constexpr (Number<T>) {
    return static_cast<TypeCode>(Whole<T> ? Value::Kind::Int : Value::Kind::Real);
  } else if constexpr (std::same_as<T, bool> || std::same_as<T, char16_t>) {
    return static_cast<TypeCode>(std::same_as<T, bool> ? Value::Kind::Bool : Value::Kind::Char);
  } else if constexpr (std::same_as<T, Value>) {
    return static_cast<TypeCode>(Value::Kind::None);
  } else if constexpr (std::is_constructible_v<Value, T>) {
    return kStringType;
  } else {
    return kArrayLevel + typeCodeFor<typename T::value_type>();
  }
}

template <class T>
Value Value::from(T&& native, Typing typing) {
  using Plain = std::remove_cvref_t<T>;
  constexpr auto kInt = static_cast<TypeCode>(Kind::Int);
  if constexpr (Whole<Plain>) {
    return typing == Typing::Reals ? Value(static_cast<double>(native)) : Value(native);
  } else if constexpr (std::same_as<Plain, Value>) {
    const bool hasInts = native.isArray() ? native.storage().type % kArrayLevel == kInt : native.isInt();
    return hasInts && typing == Typing::Reals ? withoutInts(native) : std::forward<T>(native);
  } else if constexpr (std::is_constructible_v<Value, T>) {
    return Value(std::forward<T>(native));
  } else {
    Value result = emptyArray(std::size(native));
    if (typing != Typing::Reals) result.storage().type = typeCodeFor<Plain>();
    using Element = typename Plain::value_type;
    if constexpr (std::is_arithmetic_v<Element> && (sizeof(Element) <= sizeof(int) || !Whole<Element>)) {
      Array& array = result.storage();
      Value* next = array.data();
      for (const Element element : native) new (next++) Value(from(element, typing));
      array.size = static_cast<std::uint32_t>(std::size(native));
      if (array.size > 0) array.type = kArrayLevel + static_cast<TypeCode>(array.data()->kind());
    } else {
      for (const auto& element : native) result.push(from(element, typing));
    }
    return result;
  }
}

}  // namespace tamaya::script

template <>
struct std::hash<tamaya::script::Value> {
  std::size_t operator()(const tamaya::script::Value& value) const noexcept { return value.hash(); }
};
