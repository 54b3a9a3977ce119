#pragma once

#include <array>
#include <deque>

#include "world/primitive.hpp"

namespace tamaya::world {

// A fading ribbon behind a line that a bone carries, like the sweep of a blade. Its vertices are in world
// space.
class Trajectory : public Primitive {
 public:
  static constexpr auto kClass = kTrajectoryClass;
  static constexpr int kMostStepsInAFrame = 256;
  static constexpr std::size_t kMostRungs = 16384;

  using Line = std::array<draw::Vec3, 2>;

  Trajectory();

  void update(Stage& /*stage*/) override { advance(); }
  // Once a frame.
  void advance();

  void setColor(draw::Color rgb) override;
  void setAlpha(std::uint8_t /*alpha*/) override {}

  // In the bone's space.
  Line line{};
  // Alpha lost in each frame.
  int fade = 20;
  // Into how many pieces each frame's sweep is cut.
  int steps = 8;

 private:
  struct Rung {
    Line ends;
    int alpha;
  };

  void sweepTo(const Line& now);
  void buildVertices();

  std::deque<Rung> rungs_;
  Line last_{};
  Line beforeLast_{};
};

}  // namespace tamaya::world
