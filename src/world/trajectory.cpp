#include "world/trajectory.hpp"

#include <utility>

#include "world/mesh_object.hpp"

namespace tamaya::world {
namespace {

using draw::Vec3;

// A Hermite curve from `last` to `now`, with the original's tangents.
Vec3 curveAt(Vec3 beforeLast, Vec3 last, Vec3 now, float t) {
  const float square = t * t;
  const float cube = square * t;
  return last + (now - last) * (3 * square - 2 * cube) + (last - beforeLast) * (cube - 2 * square + t) +
         (last - now) * (cube - square);
}

}  // namespace

Trajectory::Trajectory() : Primitive(ObjectType::Trajectory3d, true) {
  addClass(kClass);
  askForUpdates();
  topology = draw::Topology::TriangleStrip;
  testsDepth = false;
}

void Trajectory::advance() {
  if (boneLink && boneLink->isAlive()) {
    Line now = line;
    for (Vec3& end : now) {
      const draw::Vec4 placed = end * boneLink->matrix();
      end = {placed.x - kHalfPixel, placed.y - kHalfPixel, placed.z};
    }
    sweepTo(now);
  }
  for (Rung& rung : rungs_) rung.alpha -= std::clamp(fade, 0, 256);
  std::erase_if(rungs_, [](const Rung& rung) { return rung.alpha < 0; });
  while (rungs_.size() > kMostRungs) rungs_.pop_front();
  buildVertices();
}

void Trajectory::sweepTo(const Line& now) {
  if (rungs_.size() <= 1) {
    rungs_.push_back({now, 255});
  } else {
    const int count = std::clamp(steps, 1, kMostStepsInAFrame);
    for (int step = 1; step < count; ++step) {
      const float t = static_cast<float>(step) / static_cast<float>(count);
      rungs_.push_back(
          {{curveAt(beforeLast_[0], last_[0], now[0], t), curveAt(beforeLast_[1], last_[1], now[1], t)},
           255 - std::max(fade, 0) / count * (count - step)});
    }
  }
  beforeLast_ = std::exchange(last_, now);
}

void Trajectory::setColor(draw::Color rgb) {
  setRgb(color, rgb);
  buildVertices();
}

void Trajectory::buildVertices() {
  // As on the original, the whole ribbon shows only the first column of its picture.
  const float uStep =
      1.0F / static_cast<float>((picture ? picture->width : 1) * std::max<std::size_t>(rungs_.size(), 1));
  vertices_.clear();
  float u = 0;
  for (const Rung& rung : rungs_) {
    const auto dimmed = [&](int level) { return channel(level * rung.alpha / 255); };
    const draw::Color tint{dimmed(color.r), dimmed(color.g), dimmed(color.b), channel(rung.alpha)};
    vertices_.push_back({rung.ends[0], tint, {u, 0}});
    vertices_.push_back({rung.ends[1], tint, {u, 1}});
    u += uStep;
  }
}

}  // namespace tamaya::world
