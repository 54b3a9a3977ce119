#include "script/typed/static_types.hpp"

namespace tamaya::script::typed {
namespace {

// What surely gives a narrow int.
constexpr StaticType kSmall = StaticType::narrowInt() | StaticType::boolean() | StaticType::character();
constexpr StaticType kWhole = kSmall | StaticType::integer();

constexpr StaticType when(bool condition, StaticType type) { return condition ? type : StaticType(); }

bool isAnything(StaticType type) { return type.element() == StaticType::any(); }

StaticType scalarsFrom(StaticType source, StaticType target) {
  if (!target.overlaps(StaticType::integer())) return target;
  return (target & (kSmall | StaticType::real())) | when(!source.isWithin(kSmall), StaticType::integer());
}

StaticType bitsType(Intrinsic intrinsic, StaticType left, StaticType right) {
  const StaticType deciding = intrinsic < Intrinsic::ShiftLeft ? left | right : left;
  const bool staysNarrow = intrinsic != Intrinsic::ShiftLeft && deciding.isWithin(kSmall);
  return when(deciding.overlaps(StaticType::real()) || deciding.mayBeArray(), StaticType::real()) |
         when(left.overlaps(kWhole), staysNarrow ? StaticType::narrowInt() : StaticType::integer());
}

StaticType scalarResult(Operator operation, StaticType left, StaticType right) {
  const Intrinsic intrinsic = operation.intrinsic;
  if (left == StaticType() || right == StaticType()) return {};
  if (intrinsic == Intrinsic::Successor || intrinsic == Intrinsic::Predecessor)
    return left | when(left.overlaps(StaticType::integer()), StaticType::integer());
  if (intrinsic == Intrinsic::DivideWhole) return StaticType::integer();
  if (intrinsic == Intrinsic::Divide && !operation.dividesIntsWhole) return StaticType::real();
  const bool isBounded = intrinsic == Intrinsic::Remainder && right.isWithin(kSmall | StaticType::real());
  return when((left | right).overlaps(StaticType::real()), StaticType::real()) |
         when(left.overlaps(kWhole) && !right.isReal(),
              isBounded ? StaticType::narrowInt() : StaticType::integer());
}

}  // namespace

StaticType staticTypeOf(TypeCode type) {
  switch (type) {
    case kFloat: return StaticType::real();
    case kInt: return StaticType::narrowInt();
    case kBool: return StaticType::boolean();
    case kChar: return StaticType::character();
    case kUntyped: return StaticType::none();
    default: return staticTypeOf(type - kArrayLevel).inArray();
  }
}

TypeCode soleKindOf(StaticType type) {
  if (type == StaticType::real()) return kFloat;
  return type.isInt() ? kInt : type.isBool() ? kBool : type.isChar() ? kChar : kUntyped;
}

StaticType convertedType(StaticType source, StaticType target) {
  const StaticType kept = when(target.mayBeNone(), source);
  const StaticType scalars = scalarsFrom(source.withoutNone(), target.onlyScalars());
  if (!target.mayBeArray()) return kept | scalars;
  if (isAnything(source) || isAnything(target)) return kept | scalars | StaticType::any().inArray();
  const StaticType from = source.element();
  const StaticType to = target.element();
  // Under the same label, or under none, the elements stay as they are. A scalar may be made a string.
  StaticType innermost = to;
  while (innermost.mayBeArray() && !innermost.mayBeNone() && !isAnything(innermost))
    innermost = innermost.element();
  const bool mayStay = from.overlaps(to) || innermost.mayBeNone() || innermost.mayBeArray();
  return kept | scalars | (to | convertedType(from, to) | when(mayStay, from)).inArray();
}

StaticType castType(StaticType source, TypeCode type, Casting casting) {
  if (casting == Casting::Deep) {
    if (isAnything(source)) return StaticType::any();
    const StaticType inner =
        source.mayBeArray() ? castType(source.element().withoutNone(), type, casting) : StaticType();
    return (source & StaticType::none()) | when(source.mayBeArray(), (inner | staticTypeOf(type)).inArray()) |
           when(source.onlyScalars() != StaticType(), scalarsFrom(source.onlyScalars(), staticTypeOf(type)));
  }
  return convertedType(source, staticTypeOf(type));
}

StaticType calculatedType(Operator operation, StaticType left, StaticType right) {
  if (operation.intrinsic == Intrinsic::Absolute) return StaticType::real();
  if (operation.intrinsic == Intrinsic::Compare) return StaticType::narrowInt();
  left = left.withoutNone();
  right = right.withoutNone();
  if (operation.intrinsic >= Intrinsic::BitNot) return bitsType(operation.intrinsic, left, right);
  const StaticType scalars = scalarResult(operation, left.onlyScalars(), right);
  if (!left.mayBeArray()) return scalars;
  if (isAnything(left)) return scalars | StaticType::any().inArray();
  const StaticType results = calculatedType(operation, left.element(), right.onlyScalars() | right.element());
  const StaticType array = (left.element() | results).inArray();
  return scalars | array | when(operation.keepsType, convertedType(array, left.onlyArrays()));
}

StaticType joinedType(StaticType array, StaticType tail) {
  return array.onlyArrays() | convertedType(tail.onlyArrays(), array.onlyArrays());
}

StaticType grownType(StaticType array, StaticType element) {
  return joinedType(array, element.withoutNone().inArray());
}

}  // namespace tamaya::script::typed
