#include "render/cpu/targets.hpp"

#include "render/effect/evaluator.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/effect/evaluator.cpp"
#include <hwy/foreach_target.h>

#include "render/cpu/sampler-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::render::effect::HWY_NAMESPACE {

using namespace cpu::HWY_NAMESPACE;

/// The mask keeps a constant at its one vector.
struct Source {
  const float* numbers;
  std::ptrdiff_t mask;

  Source(const Evaluator& evaluator, Operand operand)
      : numbers(operand.isRegister ? evaluator.inRegister(operand.index) : evaluator.constant(operand.index)),
        mask(operand.isRegister ? ~0 : 0) {}

  HWY_INLINE Floats operator[](std::ptrdiff_t i) const { return hn::Load(kFloats, numbers + (i & mask)); }
};

HWY_INLINE Floats oneWhere(hn::Mask<decltype(kFloats)> holds) { return hn::IfThenElseZero(holds, splat(1)); }
HWY_INLINE Pixels bitsOf(Floats number) { return hn::BitCast(kWords, number); }
HWY_INLINE Floats byteOf(Pixels words, int shift) {
  return hn::ConvertTo(kFloats, hn::BitCast(kInts, hn::ShiftRightSame(words, shift) & hn::Set(kWords, 0xFF)));
}

void sample(const SampledImage& image, Source u, Source v, std::ptrdiff_t count, float* result) {
  if (image.texels == nullptr) {
    std::fill_n(result, count, std::bit_cast<float>(kAlphaBits));
    return;
  }
  const Sampler sampler(image.texels, {.filter = image.filter});
  const auto placeOn = [](const Axis& axis, Floats coordinate) HWY_ATTR {
    return (coordinate - hn::Floor(coordinate)) * splat(axis.length) + splat(axis.start);
  };
  HWY_ALIGN std::uint32_t entries[Evaluator::kBlock];
  HWY_ALIGN std::uint32_t weights[Evaluator::kBlock];
  for (std::ptrdiff_t i = 0; i < count; i += kLanes) {
    const Samples samples = sampler.locate(placeOn(sampler.u, u[i]), placeOn(sampler.v, v[i]), false);
    hn::Store(samples.entries, kWords, entries + i);
    hn::Store(samples.weights, kWords, weights + i);
  }
  for (std::ptrdiff_t i = 0; i < count; i += kLanes) {
    const Pixels texels = sampler.fetch(entries + i, hn::Load(kWords, weights + i)).packed();
    hn::Store(hn::BitCast(kFloats, texels), kFloats, result + i);
  }
}

bool isAnySet(Source flags, std::ptrdiff_t count) {
  for (std::ptrdiff_t i = 0; i < count; i += kLanes) {
    if (!hn::AllTrue(kFloats, flags[i] == splat(0))) return true;
  }
  return false;
}

/// A register's numbers, or a constant that stays in one of the processor's.
struct Varying {
  const float* numbers;

  HWY_INLINE Floats operator[](std::ptrdiff_t i) const { return hn::Load(kFloats, numbers + i); }
};
struct Fixed {
  Floats number;

  HWY_INLINE Floats operator[](std::ptrdiff_t /*i*/) const { return number; }
};

HWY_INLINE void execute(const Evaluator& evaluator, const Instruction& instruction, std::ptrdiff_t count) {
  const auto source = [&](std::size_t i) HWY_ATTR { return Source(evaluator, instruction.operands[i]); };
  float* const result = evaluator.inRegister(instruction.result);
  const int index = instruction.index;
  // It may run past `count`, to the end of a group of vectors.
  const auto fill = [&](auto function, auto... operands) HWY_ATTR {
    constexpr std::ptrdiff_t kGroup = 4 * kLanes;
    for (std::ptrdiff_t first = 0; first < count; first += kGroup) {
      HWY_UNROLL(4)
      for (std::ptrdiff_t i = 0; i < kGroup; i += kLanes)
        hn::Store(function(operands[first + i]...), kFloats, result + first + i);
    }
  };
  const auto unary = [&](auto function) HWY_ATTR { fill(function, source(0)); };
  const auto binary = [&](auto function) HWY_ATTR {
    const Source a = source(0);
    const Source b = source(1);
    if (a.mask == 0) return fill(function, Fixed{a[0]}, b);
    if (b.mask == 0) return fill(function, Varying{a.numbers}, Fixed{b[0]});
    fill(function, Varying{a.numbers}, Varying{b.numbers});
  };
  switch (instruction.op) {
    case Op::Copy: return unary([](Floats a) HWY_ATTR { return a; });
    case Op::Add: return binary([](Floats a, Floats b) HWY_ATTR { return a + b; });
    case Op::Subtract: return binary([](Floats a, Floats b) HWY_ATTR { return a - b; });
    case Op::Multiply: return binary([](Floats a, Floats b) HWY_ATTR { return a * b; });
    case Op::Divide: return binary([](Floats a, Floats b) HWY_ATTR { return a / b; });
    case Op::MultiplyAdd:
      return fill([](Floats a, Floats b, Floats c) HWY_ATTR { return a * b + c; }, source(0), source(1),
                  source(2));
    // Spelled out, as each processor's own instruction treats NaN in its own way.
    case Op::Min:
      return binary([](Floats a, Floats b)
                        HWY_ATTR { return hn::IfThenElse(hn::Or(a < b, hn::IsNaN(b)), a, b); });
    case Op::Max:
      return binary([](Floats a, Floats b)
                        HWY_ATTR { return hn::IfThenElse(hn::Or(a > b, hn::IsNaN(b)), a, b); });
    case Op::Abs: return unary([](Floats a) HWY_ATTR { return hn::Abs(a); });
    case Op::Floor: return unary([](Floats a) HWY_ATTR { return hn::Floor(a); });
    case Op::Sqrt: return unary([](Floats a) HWY_ATTR { return hn::Sqrt(a); });
    case Op::Less: return binary([](Floats a, Floats b) HWY_ATTR { return oneWhere(a < b); });
    case Op::LessEqual: return binary([](Floats a, Floats b) HWY_ATTR { return oneWhere(a <= b); });
    case Op::Equal: return binary([](Floats a, Floats b) HWY_ATTR { return oneWhere(a == b); });
    case Op::Select:
      return fill([](Floats a, Floats b, Floats c) HWY_ATTR { return hn::IfThenElse(a == splat(0), c, b); },
                  source(0), source(1), source(2));
    case Op::Exponent: return unary([](Floats a) HWY_ATTR { return byteOf(bitsOf(a), 23) - splat(127); });
    case Op::PowerOfTwo:
      return unary([](Floats a) HWY_ATTR {
        return hn::BitCast(kFloats, hn::ShiftLeft<23>(roundedBits(a + splat(127))));
      });
    case Op::Sample: return sample(evaluator.image(index), source(0), source(1), count, result);
    case Op::Channel:
      return unary([&](Floats a) HWY_ATTR { return byteOf(bitsOf(a), 8 * index) * splat(1.0F / 255); });
    case Op::TextureSide: {
      const cpu::Texels* texels = evaluator.image(index / 2).texels;
      const int side = texels == nullptr ? 1 : index % 2 == 0 ? texels->width() : texels->height();
      return fill([&]() HWY_ATTR { return splat(static_cast<float>(side)); });
    }
    default: return;
  }
}

void runBlock(const Evaluator& evaluator, int count, std::uint32_t* colors) {
  const Program& program = evaluator.program();
  for (std::size_t next = 0; next < program.code.size(); ++next) {
    const Instruction& instruction = program.code[next];
    if (instruction.op != Op::LoopEnd) {
      execute(evaluator, instruction, count);
    } else if (isAnySet({evaluator, instruction.operands[0]}, count)) {
      next = instruction.index;
    }
  }

  if (colors == nullptr) return;
  const std::vector<Operand>& color = program.outputs;
  const std::array<Source, 4> channels{
      {{evaluator, color[0]}, {evaluator, color[1]}, {evaluator, color[2]}, {evaluator, color[3]}}};
  for (std::ptrdiff_t i = 0; i < count; i += kLanes) {
    const auto byte = [&](std::size_t channel) HWY_ATTR {
      const Floats number = channels[channel][i];
      const Floats share = hn::Min(hn::IfThenElseZero(number > splat(0), number), splat(1));
      return roundedBits(share * splat(255)) & hn::Set(kWords, 0xFF);
    };
    hn::Store(byte(0) | hn::ShiftLeft<8>(byte(1)) | hn::ShiftLeft<16>(byte(2)) | hn::ShiftLeft<24>(byte(3)),
              kWords, colors + i);
  }
}

}  // namespace tamaya::render::effect::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tamaya::render::effect {

HWY_EXPORT(runBlock);

Evaluator::Evaluator(const draw::PixelShader& shader, std::span<const SampledImage> images, float* memory)
    : program_(*shader.program), images_(images), memory_(memory) {
  for (int i = 0; i < program_.constantCount; ++i)
    std::fill_n(constant(i), cpu::kMaxLanes, shader.constants[i]);
}

void Evaluator::run(int count, std::uint32_t* colors) const {
  HWY_DYNAMIC_DISPATCH(runBlock)(*this, count, colors);
}

}  // namespace tamaya::render::effect
#endif
