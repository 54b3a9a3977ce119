#pragma once

#include <tamaya/draw/draw_list.hpp>

#include <cstdint>
#include <vector>

#include "render/assembler.hpp"
#include "render/cpu/texels.hpp"
#include "render/effect/evaluator.hpp"

namespace tamaya::render::cpu {

/// A command, made ready to draw.
struct Job {
  const draw::DrawList* list;
  const draw::Command* command;
  Assembler assembler;
  draw::Rect clip;
  const Texels* texels;
  /// Where its primitives start in `Boxes`.
  std::size_t firstBox;
  /// What the samplers of its shader read.
  std::vector<effect::SampledImage> images;
};

/// Pixels from `left` and `top` up to, but without, `right` and `bottom`.
struct Box {
  int left;
  int top;
  int right;
  int bottom;

  [[nodiscard]] int width() const { return right - left; }
  [[nodiscard]] int height() const { return bottom - top; }
};

/// For each primitive, a clipped box that holds all its pixels. They are packed so tightly that
/// each strip scans them all, a vector at a time, sooner than they could be sorted into bins.
class Boxes {
 public:
  void resize(std::size_t count);
  /// Fills in the boxes of a job's primitives, from `first` up to `end`.
  void measure(const Job& job, std::size_t first, std::size_t end);

  /// The top in the low half of each word, and the bottom in the high half.
  [[nodiscard]] const std::int32_t* rows() const { return rows_.data(); }

  [[nodiscard]] Box operator[](std::size_t i) const {
    return {columns_[i] & 0xFFFF, rows_[i] & 0xFFFF, columns_[i] >> 16, rows_[i] >> 16};
  }

 private:
  template <class ExtentOf>
  void store(const Job& job, std::size_t first, std::size_t end, ExtentOf extentOf);

  std::vector<std::int32_t> rows_;
  std::vector<std::int32_t> columns_;
};

}  // namespace tamaya::render::cpu
