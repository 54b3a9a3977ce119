#pragma once

#include "render/effect/lowering/graph.hpp"

// Where IEEE arithmetic would give NaN, these give what Direct3D 9 does, on which effects rely.
namespace tamaya::render::effect {

inline Scalar operator+(Scalar a, Scalar b) { return compute(Op::Add, a, b); }
inline Scalar operator-(Scalar a, Scalar b) { return compute(Op::Subtract, a, b); }
inline Scalar operator-(Scalar a) { return 0 - a; }
inline Scalar operator*(Scalar a, Scalar b) { return compute(Op::Multiply, a, b); }
/// The reciprocal of zero is the largest float, so that 0 / 0 is 0.
Scalar operator/(Scalar a, Scalar b);

inline Scalar less(Scalar a, Scalar b) { return compute(Op::Less, a, b); }
inline Scalar lessEqual(Scalar a, Scalar b) { return compute(Op::LessEqual, a, b); }
inline Scalar equal(Scalar a, Scalar b) { return compute(Op::Equal, a, b); }
inline Scalar select(Scalar test, Scalar ifTrue, Scalar ifFalse) {
  return compute(Op::Select, test, ifTrue, ifFalse);
}
inline Scalar truth(Scalar a) { return select(a, 1, 0); }
inline Scalar negation(Scalar a) { return equal(a, 0); }
/// For operands of 0 or 1.
inline Scalar both(Scalar a, Scalar b) { return a * b; }
inline Scalar either(Scalar a, Scalar b) { return a.isLiteral() ? select(a, 1, b) : select(b, 1, a); }

inline Scalar min(Scalar a, Scalar b) { return compute(Op::Min, a, b); }
inline Scalar max(Scalar a, Scalar b) { return compute(Op::Max, a, b); }
inline Scalar clamp(Scalar a, Scalar low, Scalar high) { return min(max(a, low), high); }
inline Scalar saturate(Scalar a) { return clamp(a, 0, 1); }
inline Scalar lerp(Scalar from, Scalar to, Scalar share) { return from + (to - from) * share; }
inline Scalar abs(Scalar a) { return compute(Op::Abs, a); }
inline Scalar sign(Scalar a) { return less(0, a) - less(a, 0); }
inline Scalar floor(Scalar a) { return compute(Op::Floor, a); }
inline Scalar frac(Scalar a) { return a - floor(a); }
inline Scalar trunc(Scalar a) { return select(less(a, 0), -floor(-a), floor(a)); }
/// Has the sign of `a`.
inline Scalar fmod(Scalar a, Scalar b) { return a - b * trunc(a / b); }
/// Of whole numbers. The half keeps an inexact reciprocal from falling short.
inline Scalar quotient(Scalar a, Scalar b) { return trunc((a + sign(a) * 0.5F) / b); }

/// These three ignore the sign of `a`, but `pow` keeps it for a small, whole, literal exponent.
inline Scalar sqrt(Scalar a) { return compute(Op::Sqrt, abs(a)); }
Scalar log2(Scalar a);
Scalar pow(Scalar a, Scalar exponent);

Scalar exp2(Scalar a);
Scalar sin(Scalar radians);
Scalar cos(Scalar radians);
Scalar atan2(Scalar y, Scalar x);

}  // namespace tamaya::render::effect
