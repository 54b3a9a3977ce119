#pragma once

// What the compiler can tell of the results of typed/operations.hpp.
//
// The elements of a StaticType cover an array's label as well as what it holds, and "no value" among them
// stands for the missing label of `[]`.

#include "script/typed/operations.hpp"

namespace tamaya::script::typed {

StaticType staticTypeOf(TypeCode type);
// kUntyped unless all values of the type are scalars of one kind.
TypeCode soleKindOf(StaticType type);

// Of a value once it is converted to the type of another, as by an assignment.
StaticType convertedType(StaticType source, StaticType target);
StaticType castType(StaticType source, TypeCode type, Casting casting);
StaticType calculatedType(Operator operation, StaticType left, StaticType right);
// Of an array once another, or an element, is added to it.
StaticType joinedType(StaticType array, StaticType tail);
StaticType grownType(StaticType array, StaticType element);

}  // namespace tamaya::script::typed
