#include "render/effect/program.hpp"

#include <bit>
#include <cmath>

namespace tamaya::render::effect {

float apply(Op op, float a, float b, float c) {
  switch (op) {
    case Op::Add: return a + b;
    case Op::Subtract: return a - b;
    case Op::Multiply: return a * b;
    case Op::Divide: return a / b;
    case Op::Min: return a < b || std::isnan(b) ? a : b;
    case Op::Max: return a > b || std::isnan(b) ? a : b;
    case Op::Abs: return std::abs(a);
    case Op::Floor: return std::floor(a);
    case Op::Sqrt: return std::sqrt(a);
    case Op::Less: return a < b ? 1 : 0;
    case Op::LessEqual: return a <= b ? 1 : 0;
    case Op::Equal: return a == b ? 1 : 0;
    case Op::Select: return a != 0 ? b : c;
    case Op::Exponent: return static_cast<float>(std::bit_cast<std::uint32_t>(a) >> 23 & 0xFF) - 127;
    case Op::PowerOfTwo: return std::bit_cast<float>(std::bit_cast<std::uint32_t>(a + (0x1p23F + 127)) << 23);
    default: return a;
  }
}

std::vector<float> Program::constantsFor(std::span<const float> parameters) const {
  std::vector<float> values = constants;
  for (const Instruction& step : setup) {
    const auto& [a, b, c] = step.operands;
    values[step.result] = step.op == Op::Uniform
                              ? parameters[step.index]
                              : apply(step.op, values[a.index], values[b.index], values[c.index]);
  }
  values.resize(constantCount);
  return values;
}

}  // namespace tamaya::render::effect
