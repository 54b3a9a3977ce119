#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace tamaya::world {

class CircleVisual;
class EmitterVisual;
class ObjectPool;
class RibbonVisual;
class Visual;

// Makes and advances the visuals of one pool, and bounds their memory.
class VisualList {
 public:
  static constexpr std::size_t kMostBytes = std::size_t{256} << 20;

  explicit VisualList(ObjectPool& pool) : pool_(pool) {}
  VisualList(const VisualList&) = delete;
  VisualList& operator=(const VisualList&) = delete;

  // Each throws Error for a negative size, or past kMostBytes.
  CircleVisual& addCircle(int script, float radius);
  RibbonVisual& addRibbon(int script, double frames);
  EmitterVisual& addEmitter(int script, double capacity, double trailFrames);

  // Call once a frame, after everything that a visual may follow has moved.
  void advance();

 private:
  struct Entry {
    std::shared_ptr<Visual> visual;
    std::size_t bytes;
  };

  template <class T, class Argument>
  T& add(int script, double bytes, const Argument& argument);

  ObjectPool& pool_;
  std::vector<Entry> entries_;
  std::size_t bytes_ = 0;
  // Emitters are seeded by number, so that they draw nothing from the script's generator.
  std::uint64_t emittersMade_ = 0;
};

}  // namespace tamaya::world
