#include "render/effect/lowering/intrinsics.hpp"

#include <algorithm>
#include <cfloat>
#include <map>
#include <numbers>
#include <numeric>

#include "render/effect/lowering/maths.hpp"
#include "render/effect/lowering/sampling.hpp"

namespace tamaya::render::effect {
namespace {

using Call = IntrinsicCall;
using Parts = std::vector<Scalar>;

struct Intrinsic {
  std::size_t arity = 0;
  std::function<Value(Call&)> lower;
  /// A second count of arguments that it takes.
  std::size_t otherArity = arity;
};

constexpr float kDegree = std::numbers::pi_v<float> / 180;

template <class Function>
Value mapped(Value value, Function function) {
  std::transform(value.parts.begin(), value.parts.end(), value.parts.begin(), function);
  return value;
}

/// The first argument, once all are floats of one shape.
const Value& unified(Call& call) {
  unify(call.arguments, Base::Float, call.where);
  return call.arguments[0];
}

/// Applies a function to each component. With a `leastBase` of `Int`, integers stay integers.
template <class... Scalars>
Intrinsic each(Scalar (*function)(Scalars...), Base leastBase = Base::Float, std::optional<Base> gives = {}) {
  return {sizeof...(Scalars), [=](Call& call) {
            unify(call.arguments, leastBase, call.where);
            const Type& type = call.arguments[0].type;
            Value result{type.of(gives.value_or(type.base))};
            for (int i = 0; i < type.size; ++i) {
              std::array<Scalar, sizeof...(Scalars)> operands;
              for (std::size_t k = 0; k < operands.size(); ++k) operands[k] = call.arguments[k].parts[i];
              result.parts.push_back(std::apply(function, operands));
            }
            return result;
          }};
}

Scalar exp(Scalar a) { return exp2(a * std::numbers::log2e_v<float>); }
Scalar cosineOf(Scalar sine) { return sqrt(max(1 - sine * sine, 0)); }
Scalar isFinite(Scalar a) { return lessEqual(abs(a), FLT_MAX); }

Scalar smoothstep(Scalar from, Scalar to, Scalar x) {
  const Scalar share = saturate((x - from) / (to - from));
  return share * share * (3 - 2 * share);
}

Scalar dot(const Parts& a, const Parts& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), Scalar());
}
Scalar length(const Parts& a) { return sqrt(dot(a, a)); }
Value number(Scalar value) { return Value::scalar(Base::Float, value); }

/// `a` times `aShare` plus `b` times `bShare`.
Value blended(Value a, Scalar aShare, const Value& b, Scalar bShare) {
  for (int i = 0; i < a.type.size; ++i) a.parts[i] = a.parts[i] * aShare + b.parts[i] * bShare;
  return a;
}

Value normalize(Call& call) {
  const Value& vector = unified(call);
  const Scalar scale = 1 / length(vector.parts);
  return mapped(vector, [&](Scalar part) { return part * scale; });
}

Value cross(Call& call) {
  const Type type = Type::vector(Base::Float, 3);
  const Parts a = converted(call.arguments[0], type, call.where).parts;
  const Parts b = converted(call.arguments[1], type, call.where).parts;
  return {type, {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]}};
}

Value reflect(Call& call) {
  const Value& ray = unified(call);
  return blended(ray, 1, call.arguments[1], -2 * dot(ray.parts, call.arguments[1].parts));
}

Value refract(Call& call) {
  const Value& ray = unified(call);
  const Scalar ratio = call.arguments[2].parts[0];
  const Scalar cosine = dot(ray.parts, call.arguments[1].parts);
  const Scalar square = 1 - ratio * ratio * (1 - cosine * cosine);
  const Scalar passes = lessEqual(0, square);
  return blended(ray, ratio * passes, call.arguments[1], -(ratio * cosine + sqrt(square)) * passes);
}

Value faceForward(Call& call) {
  const Value& normal = unified(call);
  const Scalar faces = less(dot(call.arguments[1].parts, call.arguments[2].parts), 0);
  return mapped(normal, [&](Scalar part) { return select(faces, part, -part); });
}

Value lit(Call& call) {
  const Scalar diffuse = unified(call).parts[0];
  const Scalar specular = call.arguments[1].parts[0];
  const Scalar shine = pow(specular, call.arguments[2].parts[0]);
  return {Type::vector(Base::Float, 4),
          {1, max(diffuse, 0), select(less(min(diffuse, specular), 0), 0, shine), 1}};
}

Value transposed(const Value& matrix) {
  const Type& type = matrix.type;
  Value result{Type::matrix(type.base, type.columns, type.rows)};
  for (int i = 0; i < type.size; ++i) {
    result.parts.push_back(matrix.parts[i % type.rows * type.columns + i / type.rows]);
  }
  return result;
}

/// A vector is a row on the left, and a column on the right. The longer side is cut to the shorter.
Value mul(Call& call) {
  for (Value& argument : call.arguments) unify({&argument, 1}, Base::Int, call.where);
  const Value& left = call.arguments[0];
  if (left.type.size == 1 || call.arguments[1].type.size == 1) {
    return binary("*", left, call.arguments[1], call.where);
  }
  const bool isLeftMatrix = left.type.shape == Shape::Matrix;
  const bool isRightMatrix = call.arguments[1].type.shape == Shape::Matrix;
  const Value right = isRightMatrix ? call.arguments[1] : transposed(call.arguments[1]);
  const Base base = std::max(left.type.base, right.type.base);
  const int rows = left.type.rows;
  const int columns = right.type.columns;
  Value result{isLeftMatrix && isRightMatrix ? Type::matrix(base, rows, columns)
                                             : Type::vector(base, rows * columns)};
  for (int i = 0; i < rows * columns; ++i) {
    Scalar& sum = result.parts.emplace_back();
    for (int k = 0; k < std::min(left.type.columns, right.type.rows); ++k) {
      sum = sum + left.parts[i / columns * left.type.columns + k] * right.parts[k * columns + i % columns];
    }
  }
  return result;
}

Scalar determinantOf(const Parts& matrix, int side) {
  if (side == 1) return matrix[0];
  Scalar sum;
  for (int column = 0; column < side; ++column) {
    Parts minor;
    for (int i = side; i < side * side; ++i) {
      if (i % side != column) minor.push_back(matrix[i]);
    }
    const Scalar term = matrix[column] * determinantOf(minor, side - 1);
    sum = column % 2 == 0 ? sum + term : sum - term;
  }
  return sum;
}

Value determinant(Call& call) {
  const Value& matrix = unified(call);
  if (matrix.type.rows != matrix.type.columns) throw CompileError("expected a square matrix", call.where);
  return number(determinantOf(matrix.parts, matrix.type.rows));
}

Scalar anyOf(const Value& value) {
  return std::accumulate(value.parts.begin(), value.parts.end(), Scalar(),
                         [](Scalar sofar, Scalar part) { return either(sofar, truth(part)); });
}

Value clip(Call& call) {
  call.discard(anyOf(mapped(unified(call), [](Scalar part) { return less(part, 0); })));
  return {};
}

/// The first argument as floats, for a function whose others are `out`.
Value inputOf(Call& call) {
  unify({call.arguments.data(), 1}, Base::Float, call.where);
  return call.arguments[0];
}

Value sinCos(Call& call) {
  call.assign(call.arguments[1], mapped(inputOf(call), sin));
  call.assign(call.arguments[2], mapped(inputOf(call), cos));
  return {};
}

Value modf(Call& call) {
  call.assign(call.arguments[1], mapped(inputOf(call), trunc));
  return mapped(inputOf(call), [](Scalar part) { return part - trunc(part); });
}

Value frexp(Call& call) {
  const auto exponent = [](Scalar part) { return select(part, compute(Op::Exponent, part) + 1, 0); };
  call.assign(call.arguments[1], mapped(inputOf(call), exponent));
  return mapped(inputOf(call), [&](Scalar part) { return part * exp2(-exponent(part)); });
}

Value derivative(Call& call, Input::Pixel towards) {
  return mapped(unified(call), [&](Scalar part) {
    const std::optional<Scalar> neighbour = call.graph.atNeighbour(part, towards);
    if (!neighbour) throw CompileError("a loop of varying length cannot feed a derivative", call.where);
    return *neighbour - part;
  });
}

Value filterWidth(Call& call) {
  return blended(mapped(derivative(call, Input::kRight), abs), 1,
                 mapped(derivative(call, Input::kBelow), abs), 1);
}

/// Textures have one level, so a bias, a level or gradients change nothing.
Value fetch(Call& call, int dimensions, int coordinates, bool projects) {
  const Scalar sampler = converted(call.arguments[0], Type::scalar(Base::Sampler), call.where).parts[0];
  if (!sampler.isLiteral() || sampler.is(0)) {
    throw CompileError("the sampler must be a global one, and known when the effect is compiled", call.where);
  }
  const Parts point = converted(call.arguments[1], Type::vector(Base::Float, coordinates), call.where).parts;
  const Scalar scale = projects ? 1 / point[3] : 1;
  const int index = static_cast<int>(sampler.literal()) - 1;
  return sampled(call.graph, index, call.samplers[index], {point[0] * scale, point[dimensions - 1] * scale});
}

Value noise(Call& call) {
  return number(call.graph.refuse({"a pixel shader cannot use 'noise'", call.where}));
}

Value dst(Call& call) {
  const Parts a = converted(call.arguments[0], Type::vector(Base::Float, 4), call.where).parts;
  const Parts b = converted(call.arguments[1], Type::vector(Base::Float, 4), call.where).parts;
  return {Type::vector(Base::Float, 4), {1, a[1] * b[1], a[2], b[3]}};
}

std::map<std::string, Intrinsic> makeIntrinsics() {
  std::map<std::string, Intrinsic> table = {
      {"abs", each(abs, Base::Int)},
      {"acos", each(+[](Scalar a) { return atan2(cosineOf(a), a); })},
      {"all",
       {1,
        [](Call& call) {
          return Value::scalar(Base::Bool, negation(anyOf(mapped(unified(call), negation))));
        }}},
      {"any", {1, [](Call& call) { return Value::scalar(Base::Bool, anyOf(unified(call))); }}},
      {"asin", each(+[](Scalar a) { return atan2(a, cosineOf(a)); })},
      {"atan", each(+[](Scalar a) { return atan2(a, 1); })},
      {"atan2", each(atan2)},
      {"ceil", each(+[](Scalar a) { return -floor(-a); })},
      {"clamp", each(clamp, Base::Int)},
      {"clip", {1, clip}},
      {"cos", each(cos)},
      {"cosh", each(+[](Scalar a) { return (exp(a) + exp(-a)) * 0.5F; })},
      {"cross", {2, cross}},
      {"ddx", {1, [](Call& call) { return derivative(call, Input::kRight); }}},
      {"ddy", {1, [](Call& call) { return derivative(call, Input::kBelow); }}},
      {"degrees", each(+[](Scalar a) { return a * (1 / kDegree); })},
      {"determinant", {1, determinant}},
      {"distance",
       {2,
        [](Call& call) {
          const Value& from = unified(call);
          return number(length(binary("-", from, call.arguments[1], call.where).parts));
        }}},
      {"dot",
       {2,
        [](Call& call) {
          const Value& first = unified(call);
          return number(dot(first.parts, call.arguments[1].parts));
        }}},
      {"dst", {2, dst}},
      {"exp", each(exp)},
      {"exp2", each(exp2)},
      {"faceforward", {3, faceForward}},
      {"floor", each(floor)},
      {"fmod", each(fmod)},
      {"frac", each(frac)},
      {"frexp", {2, frexp}},
      {"fwidth", {1, filterWidth}},
      {"isfinite", each(isFinite, Base::Float, Base::Bool)},
      {"isinf", each(
                    +[](Scalar a) { return less(FLT_MAX, abs(a)); }, Base::Float, Base::Bool)},
      {"isnan", each(
                    +[](Scalar a) { return negation(equal(a, a)); }, Base::Float, Base::Bool)},
      {"ldexp", each(+[](Scalar a, Scalar exponent) { return a * exp2(exponent); })},
      {"length", {1, [](Call& call) { return number(length(unified(call).parts)); }}},
      {"lerp", each(lerp)},
      {"lit", {3, lit}},
      {"log", each(+[](Scalar a) { return log2(a) * std::numbers::ln2_v<float>; })},
      {"log10",
       each(+[](Scalar a) { return log2(a) * static_cast<float>(std::numbers::ln2 / std::numbers::ln10); })},
      {"log2", each(log2)},
      {"mad", each(
                  +[](Scalar a, Scalar b, Scalar c) { return a * b + c; }, Base::Int)},
      {"max", each(max, Base::Int)},
      {"min", each(min, Base::Int)},
      {"modf", {2, modf}},
      {"mul", {2, mul}},
      {"noise", {1, noise}},
      {"normalize", {1, normalize}},
      {"pow", each(pow)},
      {"radians", each(+[](Scalar a) { return a * kDegree; })},
      {"rcp", each(+[](Scalar a) { return 1 / a; })},
      {"reflect", {2, reflect}},
      {"refract", {3, refract}},
      {"round", each(+[](Scalar a) { return floor(a + 0.5F); })},
      {"rsqrt", each(+[](Scalar a) { return 1 / sqrt(a); })},
      {"saturate", each(saturate)},
      {"sign", each(sign, Base::Int, Base::Int)},
      {"sin", each(sin)},
      {"sincos", {3, sinCos}},
      {"sinh", each(+[](Scalar a) { return (exp(a) - exp(-a)) * 0.5F; })},
      {"smoothstep", each(smoothstep)},
      {"sqrt", each(sqrt)},
      {"step", each(lessEqual)},
      {"tan", each(+[](Scalar a) { return sin(a) / cos(a); })},
      {"tanh", each(+[](Scalar a) { return 1 - 2 / (exp(2 * a) + 1); })},
      {"transpose", {1, [](Call& call) { return transposed(unified(call)); }}},
      {"trunc", each(trunc)},
  };
  for (const int dimensions : {1, 2}) {
    const std::string name = "tex" + std::to_string(dimensions) + "D";
    const auto plain = [=](Call& call) { return fetch(call, dimensions, dimensions, false); };
    table[name] = {2, plain, 4};
    table[name + "grad"] = {4, plain};
    table[name + "proj"] = {2, [=](Call& call) { return fetch(call, dimensions, 4, true); }};
    table[name + "lod"] =
        table[name + "bias"] = {2, [=](Call& call) { return fetch(call, dimensions, 4, false); }};
  }
  return table;
}

const std::map<std::string, Intrinsic>& intrinsics() {
  static const std::map<std::string, Intrinsic> table = makeIntrinsics();
  return table;
}

}  // namespace

bool isIntrinsic(const std::string& name) { return intrinsics().contains(name); }

Value callIntrinsic(const std::string& name, IntrinsicCall& call) {
  const Intrinsic& intrinsic = intrinsics().at(name);
  const std::size_t count = call.arguments.size();
  if (count != intrinsic.arity && count != intrinsic.otherArity) {
    throw CompileError(quoted(name) + " takes " + std::to_string(intrinsic.arity) + " arguments, not " +
                           std::to_string(count),
                       call.where);
  }
  return intrinsic.lower(call);
}

}  // namespace tamaya::render::effect
