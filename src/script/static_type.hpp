#pragma once

#include <cstdint>

namespace tamaya::script {

// What the compiler knows about a value: the set of kinds that it may have, then the set that its elements
// may have, and so on inwards, seven bits to a level. The sign bit stands for anything at all below the last
// level.
class StaticType {
 public:
  // The empty set: the type of what is never computed.
  constexpr StaticType() = default;

  static constexpr StaticType real() { return StaticType(kReal); }
  // An int that surely fits in a Value's own bits, as an ID or a length does.
  static constexpr StaticType narrowInt() { return StaticType(kNarrow); }
  static constexpr StaticType integer() { return StaticType(kNarrow | kWide); }
  static constexpr StaticType boolean() { return StaticType(kBool); }
  static constexpr StaticType character() { return StaticType(kChar); }
  static constexpr StaticType none() { return StaticType(kNone); }
  static constexpr StaticType any() { return StaticType(-1); }
  static constexpr StaticType string() { return character().inArray(); }

  constexpr StaticType inArray() const {
    const auto shifted = static_cast<std::int64_t>(static_cast<std::uint64_t>(bits_) << kLevelBits);
    const bool tooDeep = shifted >> kLevelBits != bits_;
    return StaticType(shifted | kArray | (tooDeep ? kBelowLastLevel : 0));
  }
  constexpr StaticType element() const { return StaticType(bits_ >> kLevelBits); }
  constexpr StaticType withoutNone() const { return StaticType(bits_ & ~kNone); }
  constexpr StaticType onlyArrays() const { return StaticType(bits_ & ~(kScalars | kNone)); }
  constexpr StaticType onlyScalars() const { return StaticType(bits_ & kScalars); }
  // With reals in place of ints, at every level.
  constexpr StaticType withoutInts() const {
    return bits_ < 0
               ? *this
               : StaticType((bits_ & ~((kNarrow | kWide) * kEachLevel)) | (bits_ / kNarrow & kEachLevel));
  }

  // Whether every value of this type is also of the other.
  constexpr bool isWithin(StaticType other) const { return (bits_ & ~other.bits_) == 0; }
  constexpr bool overlaps(StaticType other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool isReal() const { return isWithin(real()); }
  constexpr bool isInt() const { return bits_ != 0 && isWithin(integer()); }
  constexpr bool isBool() const { return bits_ == kBool; }
  constexpr bool isChar() const { return bits_ == kChar; }
  constexpr bool mayBeArray() const { return (bits_ & kArray) != 0; }
  constexpr bool mayBeWide() const { return (bits_ & kWide) != 0; }
  constexpr bool mayBeCounted() const { return (bits_ & (kArray | kWide)) != 0; }
  constexpr bool mayBeNone() const { return (bits_ & kNone) != 0; }

  constexpr StaticType operator|(StaticType other) const { return StaticType(bits_ | other.bits_); }
  constexpr StaticType operator&(StaticType other) const { return StaticType(bits_ & other.bits_); }
  constexpr bool operator==(const StaticType&) const = default;

 private:
  static constexpr std::int64_t kReal = 1, kBool = 2, kChar = 4, kNone = 8, kArray = 16, kNarrow = 32,
                                kWide = 64;
  static constexpr std::int64_t kScalars = kReal | kBool | kChar | kNarrow | kWide;
  static constexpr int kLevelBits = 7;
  static constexpr std::int64_t kEachLevel = 0x0102040810204081;
  static constexpr std::int64_t kBelowLastLevel = -(std::int64_t{1} << (7 * kLevelBits));

  constexpr explicit StaticType(std::int64_t bits) : bits_(bits) {}

  std::int64_t bits_ = 0;
};

}  // namespace tamaya::script
