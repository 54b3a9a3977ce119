#include "world/visual_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "world/object_pool.hpp"
#include "world/visual.hpp"

namespace tamaya::world {
namespace {

// Generous round figures. The fixed part covers an object with the longest lists that scripts may give it.
constexpr double kBytesPerVisual = 2048;
constexpr double kBytesPerParticle = 128;
constexpr double kBytesPerPoint = 2 * sizeof(draw::Vec2);

std::size_t checkedSize(double size, const char* what) {
  if (!(size >= 0)) throw Error(fmt::format("{} must be 0 or more, but is {}", what, size));
  return static_cast<std::size_t>(std::min<double>(size, VisualList::kMostBytes));
}

}  // namespace

template <class T, class Argument>
T& VisualList::add(int script, double bytes, const Argument& argument) {
  bytes += kBytesPerVisual;
  if (!(bytes <= static_cast<double>(kMostBytes - bytes_))) {
    throw Error(fmt::format("circles, ribbons and emitters would take more than {} MB", kMostBytes >> 20));
  }
  T& visual = pool_.createActive<T>(script, argument);
  entries_.push_back({pool_.share(visual), static_cast<std::size_t>(bytes)});
  bytes_ += entries_.back().bytes;
  return visual;
}

CircleVisual& VisualList::addCircle(int script, float radius) { return add<CircleVisual>(script, 0, radius); }

RibbonVisual& VisualList::addRibbon(int script, double frames) {
  return add<RibbonVisual>(script, frames * kBytesPerPoint, checkedSize(frames, "a ribbon's length"));
}

EmitterVisual& VisualList::addEmitter(int script, double capacity, double trailFrames) {
  const draw::ParticleOptions options{.capacity = checkedSize(capacity, "an emitter's capacity"),
                                      .seed = ++emittersMade_,
                                      .trailLength = checkedSize(trailFrames, "a trail's length")};
  const double padded = capacity + 2.0 * draw::ParticleStore::kLanes;
  return add<EmitterVisual>(script, padded * (kBytesPerParticle + trailFrames * kBytesPerPoint), options);
}

void VisualList::advance() {
  for (const Entry& entry : entries_) {
    if (!entry.visual->isDeleted() && !entry.visual->advance()) pool_.remove(*entry.visual);
    if (entry.visual->isDeleted()) bytes_ -= entry.bytes;
  }
  std::erase_if(entries_, [](const Entry& entry) { return entry.visual->isDeleted(); });
}

}  // namespace tamaya::world
