#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace tamaya::render::effect {

/// All that a back end has to do. Every value is one float, as in Shader Model 3; true is 1 and false 0.
/// Functions such as `sin` are built of these, so they give the same digits everywhere.
enum class Op : std::uint8_t {
  Copy,
  Add,
  Subtract,
  Multiply,
  Divide,
  Min,  ///< The other operand if one is NaN.
  Max,
  Abs,
  Floor,
  Sqrt,
  Less,
  LessEqual,
  Equal,
  Select,       ///< b if a is not 0, else c
  Exponent,     ///< The exponent of a's bits.
  PowerOfTwo,   ///< For a whole a up to 127. It is 0 for -127.
  Sample,       ///< The texel of sampler `index` at (a, b), which repeats. Only `Channel` reads it.
  Channel,      ///< Channel `index` of the texel a.
  TextureSide,  ///< Of sampler `index` / 2: its width if `index` is even, else its height.
  MultiplyAdd,  ///< a * b + c, rounded twice. Only in `Program::code`.
  LoopBegin,
  LoopEnd,  ///< Goes back to after instruction `index` if a is not 0.
  Uniform,  ///< Cell `index` of the effect's parameters. Only in `Program::setup`.
  // Only in a `Graph`:
  Input,    ///< `Input::code()` is `index`.
  Carried,  ///< a in a loop's first turn, then the b of the turn before.
  Result,   ///< What the carried a is after its loop.
  Refused,  ///< What no shader can compute, for reason `index`.
};

/// For an operation up to `PowerOfTwo`.
float apply(Op op, float a, float b, float c);

/// What the rasteriser tells of a pixel, or for derivatives of the one to its right or below it.
/// Varyings are the numbers that a vertex shader hands on. A vertex shader's own inputs count as varyings
/// too.
struct Input {
  static constexpr int kMostVaryings = 48;

  enum Kind : int { kRed, kGreen, kBlue, kAlpha, kU, kV, kX, kY, kFirstVarying, kKindCount = 256 };
  enum Pixel { kOwn, kRight, kBelow };

  Kind kind;
  Pixel pixel = kOwn;

  [[nodiscard]] int code() const { return static_cast<int>(kind) + static_cast<int>(pixel) * kKindCount; }
  static Input varying(int which) { return {static_cast<Kind>(kFirstVarying + which)}; }
  static Input of(int code) {
    return {static_cast<Kind>(code % kKindCount), static_cast<Pixel>(code / kKindCount)};
  }
};

/// A register, which has a number for each pixel, or a constant, which has one for the whole draw.
struct Operand {
  int index = 0;
  bool isRegister = false;
};

struct Instruction {
  Op op;
  /// A register, or in the setup a constant.
  int result = 0;
  std::array<Operand, 3> operands{};
  int index = 0;
};

/// A shader with its calls inlined, its vectors split and its branches turned into selections.
struct Program {
  /// Works out, once for a draw, all that depends on parameters alone.
  std::vector<Instruction> setup;
  /// The setup fills in the first `uniformCount`. Literals follow up to `constantCount`, which is all
  /// that `code` reads, and then what only the setup needs.
  std::vector<float> constants;
  int uniformCount = 0;
  int constantCount = 0;

  /// What the first registers hold at the start.
  std::vector<Input> inputs;
  std::vector<Instruction> code;
  int registerCount = 0;
  /// Of a pixel shader: red, green, blue and alpha, not yet clamped. A discarded pixel has no alpha.
  /// Of a vertex shader: the position, the colour, u and v, and then the varyings.
  std::vector<Operand> outputs;
  /// How many varyings a pixel shader reads.
  int varyingCount = 0;
  /// For each sampler of `code`, which of the effect's it is.
  std::vector<int> samplers;

  /// The first `constantCount` constants under these parameters.
  [[nodiscard]] std::vector<float> constantsFor(std::span<const float> parameters) const;
};

}  // namespace tamaya::render::effect
