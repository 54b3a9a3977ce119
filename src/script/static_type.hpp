#pragma once

#include <cstdint>

namespace tamaya::script {

// What the compiler knows about a value: the set of kinds that it may have, then the set that its elements
// may have, and so on inwards, five bits to a level. The sign bit stands for anything at all below the last
// level.
class StaticType {
 public:
  // The empty set: the type of what is never computed.
  constexpr StaticType() = default;

  static constexpr StaticType real() { return StaticType(kReal); }
  static constexpr StaticType boolean() { return StaticType(kBool); }
  static constexpr StaticType character() { return StaticType(kChar); }
  static constexpr StaticType none() { return StaticType(kNone); }
  static constexpr StaticType any() { return StaticType(-1); }
  static constexpr StaticType string() { return character().inArray(); }

  constexpr StaticType inArray() const {
    const auto shifted = static_cast<std::int32_t>(static_cast<std::uint32_t>(bits_) << kLevelBits);
    const bool tooDeep = shifted >> kLevelBits != bits_;
    return StaticType(shifted | kArray | (tooDeep ? kBelowLastLevel : 0));
  }
  constexpr StaticType element() const { return StaticType(bits_ >> kLevelBits); }
  constexpr StaticType withoutNone() const { return StaticType(bits_ & ~kNone); }
  constexpr StaticType onlyArrays() const { return StaticType(bits_ & ~(kReal | kBool | kChar | kNone)); }
  constexpr StaticType onlyScalars() const { return StaticType(bits_ & (kReal | kBool | kChar)); }

  constexpr bool isReal() const { return (bits_ & ~kReal) == 0; }
  constexpr bool isBool() const { return bits_ == kBool; }
  constexpr bool isChar() const { return bits_ == kChar; }
  constexpr bool mayBeArray() const { return (bits_ & kArray) != 0; }
  constexpr bool mayBeNone() const { return (bits_ & kNone) != 0; }

  constexpr StaticType operator|(StaticType other) const { return StaticType(bits_ | other.bits_); }
  constexpr bool operator==(const StaticType&) const = default;

 private:
  static constexpr std::int32_t kReal = 1, kBool = 2, kChar = 4, kNone = 8, kArray = 16;
  static constexpr int kLevelBits = 5;
  static constexpr std::int32_t kBelowLastLevel = -(1 << (4 * kLevelBits));

  constexpr explicit StaticType(std::int32_t bits) : bits_(bits) {}

  std::int32_t bits_ = 0;
};

}  // namespace tamaya::script
