#pragma once

#include <tamaya/draw/draw_list.hpp>

#include <cstdint>
#include <span>
#include <vector>

#include "render/assembler.hpp"
#include "render/cpu/texels.hpp"
#include "render/cpu/walk.hpp"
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
  /// Where its walks start in `Boxes`, which sets this.
  std::size_t firstWalk = 0;

  /// Whether it draws lines or points that have nothing but colours.
  [[nodiscard]] bool isWalked() const {
    using Kind = draw::Command::Kind;
    return (command->kind == Kind::Lines || command->kind == Kind::Points) && texels == nullptr &&
           !command->fogColor && !command->state.shader && !testsDepth(*command);
  }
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
  void makeRoom(std::span<Job> jobs);
  /// Fills in the boxes of a job's primitives, from `first` up to `end`.
  void measure(const Job& job, std::size_t first, std::size_t end);

  /// The top in the low half of each word, and the bottom in the high half.
  [[nodiscard]] const std::int32_t* rows() const { return rows_.data(); }

  /// For a job that is walked: one for each primitive.
  [[nodiscard]] const Walk* walks(const Job& job) const { return walks_.data() + job.firstWalk; }

  [[nodiscard]] Box operator[](std::size_t i) const {
    return {columns_[i] & 0xFFFF, rows_[i] & 0xFFFF, columns_[i] >> 16, rows_[i] >> 16};
  }

 private:
  template <class ExtentOf>
  void store(const Job& job, std::size_t first, std::size_t end, ExtentOf extentOf);

  std::vector<std::int32_t> rows_;
  std::vector<std::int32_t> columns_;
  std::vector<Walk> walks_;
};

}  // namespace tamaya::render::cpu
