#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "render/cpu/surface.hpp"
#include "render/cpu/texels.hpp"
#include "render/effect/pixel_shader.hpp"

namespace tamaya::render::effect {

/// What one sampler of a shader reads. Null texels are opaque black.
struct SampledImage {
  const cpu::Texels* texels;
  draw::Filter filter;
};

/// Runs a shader on the CPU, each instruction on a whole block of pixels before the next. A pixel's
/// result depends on its own inputs alone, so every vector width gives the same bytes.
class Evaluator {
 public:
  /// Enough pixels to hide the cost of choosing an instruction, with registers still in the first-level
  /// cache.
  static constexpr int kBlock = 256;

  static std::size_t floatsNeeded(const Program& program) {
    return static_cast<std::size_t>(program.registerCount) * kBlock + program.constantCount * cpu::kMaxLanes;
  }

  /// `memory` is aligned for vectors.
  Evaluator(const draw::PixelShader& shader, std::span<const SampledImage> images, float* memory);

  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] const SampledImage& image(int sampler) const { return images_[sampler]; }
  /// A block's numbers. Fill the first registers with the program's inputs before each run.
  [[nodiscard]] float* inRegister(int index) const { return memory_ + std::ptrdiff_t{index} * kBlock; }
  /// One vector of copies.
  [[nodiscard]] float* constant(int index) const {
    return inRegister(program_.registerCount) + std::ptrdiff_t{index} * cpu::kMaxLanes;
  }

  /// `count` is whole vectors, up to `kBlock`.
  /// `colors` is null for a vertex shader.
  void run(int count, std::uint32_t* colors) const;
  /// After a run.
  [[nodiscard]] float output(Operand operand, int item) const {
    return operand.isRegister ? inRegister(operand.index)[item] : *constant(operand.index);
  }

 private:
  const Program& program_;
  std::span<const SampledImage> images_;
  float* memory_;
};

}  // namespace tamaya::render::effect
