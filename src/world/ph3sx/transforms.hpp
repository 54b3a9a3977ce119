#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace tamaya::world {
class Shot;
class Stage;
}  // namespace tamaya::world

namespace tamaya::world::ph3sx {

// One step of what a pattern's shots do after they are fired.
struct Transform {
  // The values are those of the TRANSFORM_ constants.
  enum class Act : std::uint8_t {
    Wait,
    AddSpeedAndAngle,
    Turn,
    StopAndGo,
    Graphic,
    Blend,
    ReachSpeedAndAngle,
    PatternA1,
    PatternA2,
    PatternB1,
    PatternB2,
    PatternC1,
    PatternC2,
    Nothing = 255,
  };

  Act act = Act::Nothing;
  std::array<double, 10> numbers{};
};

using Transforms = std::shared_ptr<const std::vector<Transform>>;

// A shot's progress through its transforms.
class TransformRun {
 public:
  TransformRun() = default;
  explicit TransformRun(Transforms transforms) : transforms_(std::move(transforms)) {}

  // Applies those that are due. Call it before each move.
  void advance(Shot& shot, Stage& stage);
  // How many updates lie before the next that has any.
  std::int64_t quietUpdates(std::int64_t age) const;

 private:
  // Null once they are done.
  Transforms transforms_;
  std::size_t next_ = 0;
  std::int64_t dueAge_ = 0;
};

}  // namespace tamaya::world::ph3sx
