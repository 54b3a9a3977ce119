#include "render/effect/glsl.hpp"

#include <bit>
#include <set>
#include <string_view>

namespace tamaya::render::effect {
namespace {

constexpr std::string_view kComponents = "xyzw";

std::string spelled(const Program& program, Operand operand) {
  if (operand.isRegister) return "r" + std::to_string(operand.index);
  if (operand.index < program.uniformCount) {
    return "constants[" + std::to_string(operand.index / 4) + "]." + kComponents[operand.index % 4];
  }
  // Bits are exact, and can spell an infinity.
  return "uintBitsToFloat(" + std::to_string(std::bit_cast<std::uint32_t>(program.constants[operand.index])) +
         "u)";
}

std::string spelled(Input input) {
  constexpr std::array kOwn{"color.r",
                            "color.g",
                            "color.b",
                            "color.a",
                            "uv.x",
                            "uv.y",
                            "floor(gl_FragCoord.x)",
                            "floor(gl_FragCoord.y)"};
  const int varying = input.kind - Input::kFirstVarying;
  std::string own = varying < 0 ? kOwn[input.kind]
                                : "handed" + std::to_string(varying / 4) + "." + kComponents[varying % 4];
  if (input.pixel == Input::kOwn) return own;
  return own + (input.pixel == Input::kRight ? " + dFdx(" : " + dFdy(") + own + ")";
}

std::string expressionOf(const Program& program, const Instruction& instruction) {
  std::string a = spelled(program, instruction.operands[0]);
  const std::string b = spelled(program, instruction.operands[1]);
  const int index = instruction.index;
  switch (instruction.op) {
    case Op::Add: return a + " + " + b;
    case Op::Subtract: return a + " - " + b;
    case Op::Multiply: return a + " * " + b;
    case Op::MultiplyAdd: return a + " * " + b + " + " + spelled(program, instruction.operands[2]);
    case Op::Divide: return a + " / " + b;
    case Op::Min: return "min(" + a + ", " + b + ")";
    case Op::Max: return "max(" + a + ", " + b + ")";
    case Op::Abs: return "abs(" + a + ")";
    case Op::Floor: return "floor(" + a + ")";
    case Op::Sqrt: return "sqrt(" + a + ")";
    case Op::Less: return "float(" + a + " < " + b + ")";
    case Op::LessEqual: return "float(" + a + " <= " + b + ")";
    case Op::Equal: return "float(" + a + " == " + b + ")";
    case Op::Select: return a + " != 0.0 ? " + b + " : " + spelled(program, instruction.operands[2]);
    case Op::Exponent: return "float(((floatBitsToInt(" + a + ") >> 23) & 255) - 127)";
    case Op::PowerOfTwo: return "intBitsToFloat((int(" + a + ") + 127) << 23)";
    case Op::Sample: return "textureLod(image" + std::to_string(index) + ", vec2(" + a + ", " + b + "), 0.0)";
    case Op::Channel: return a + "Texel." + kComponents[index];
    case Op::TextureSide:
      return "float(max(textureSize(image" + std::to_string(index / 2) + ", 0)." + kComponents[index % 2] +
             ", 1))";
    default: return a;
  }
}

std::string statementOf(const Program& program, const Instruction& instruction) {
  if (instruction.op == Op::LoopBegin) return "do {\n";
  if (instruction.op == Op::LoopEnd)
    return "} while (" + spelled(program, instruction.operands[0]) + " != 0.0);\n";
  return "r" + std::to_string(instruction.result) + (instruction.op == Op::Sample ? "Texel = " : " = ") +
         expressionOf(program, instruction) + ";\n";
}

}  // namespace

std::string toGlsl(const Program& program) {
  std::string text = "precision highp int;\n";
  if (program.uniformCount > 0) {
    text += "uniform vec4 constants[" + std::to_string((program.uniformCount + 3) / 4) + "];\n";
  }
  for (std::size_t i = 0; i < program.samplers.size(); ++i) {
    text += "uniform highp sampler2D image" + std::to_string(i) + ";\n";
  }
  for (int i = 0; 4 * i < program.varyingCount; ++i) text += "in vec4 handed" + std::to_string(i) + ";\n";
  text += "vec4 effect(vec4 color, vec2 uv) {\n";
  for (int i = 0; i < program.registerCount; ++i) {
    text += "float r" + std::to_string(i) + " = " +
            (i < std::ssize(program.inputs) ? spelled(program.inputs[i]) : "0.0") + ";\n";
  }
  std::set<int> texels;
  for (const Instruction& instruction : program.code) {
    if (instruction.op == Op::Sample && texels.insert(instruction.result).second) {
      text += "vec4 r" + std::to_string(instruction.result) + "Texel;\n";
    }
  }
  for (const Instruction& instruction : program.code) text += statementOf(program, instruction);
  const auto channel = [&](std::size_t i) { return spelled(program, program.outputs[i]); };
  return text + "return min(max(vec4(" + channel(0) + ", " + channel(1) + ", " + channel(2) + ", " +
         channel(3) + "), 0.0), 1.0);\n}\n";
}

}  // namespace tamaya::render::effect
