#include "assets/skeleton.hpp"

#include <algorithm>
#include <cmath>

namespace tamaya::assets {
namespace {

using draw::Mat4;
using draw::Vec3;
using draw::Vec4;

// By the shorter way round.
Vec4 turnBetween(Vec4 from, Vec4 to, float part) {
  const float cosine = from.x * to.x + from.y * to.y + from.z * to.z + from.w * to.w;
  float a = 1 - part;
  float b = part;
  if (std::abs(cosine) < 0.999F) {
    const float angle = std::acos(std::abs(cosine));
    a = std::sin(a * angle) / std::sin(angle);
    b = std::sin(b * angle) / std::sin(angle);
  }
  if (cosine < 0) b = -b;
  return {a * from.x + b * to.x, a * from.y + b * to.y, a * from.z + b * to.z, a * from.w + b * to.w};
}

Mat4 matrixOf(Vec4 quaternion) {
  const auto [x, y, z, w] = quaternion;
  return {{{{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w), 0},
            {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w), 0},
            {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y), 0},
            {0, 0, 0, 1}}}};
}

// Past its last key, a track goes on as it did before it.
Mat4 moveAt(const JointTrack& track, float duration, float time) {
  const auto later = std::find_if(track.times.begin(), track.times.end() - 1,
                                  [&](float key) { return std::trunc(duration * key) >= time; });
  const std::size_t next = later - track.times.begin();
  const std::size_t last = std::max<std::size_t>(next, 1) - 1;
  const float span = duration * (track.times[next] - track.times[last]);
  const float part = span != 0 ? (time - duration * track.times[last]) / span : 0;
  const auto between = [&](const std::vector<Vec3>& keys) {
    return keys[last] + (keys[next] - keys[last]) * part;
  };
  return Mat4::scaling(between(track.scales)) *
         matrixOf(turnBetween(track.rotations[last], track.rotations[next], part)) *
         Mat4::translation(between(track.translations));
}

double millisecondsAt(const Animation& animation, int frame) {
  if (animation.milliseconds <= 0 || animation.framesPerSecond <= 0) return 0;
  const double time = std::trunc(1000.0 / animation.framesPerSecond * frame);
  return animation.loops ? std::fmod(time, animation.milliseconds)
                         : std::min<double>(time, animation.milliseconds);
}

}  // namespace

std::optional<std::vector<Mat4>> Skeleton::pose(const std::string& animation, int frame) const {
  const auto found = animations.find(animation);
  if (found == animations.end()) return std::nullopt;
  const Animation& playing = found->second;
  const auto time = static_cast<float>(millisecondsAt(playing, frame));
  std::vector<Mat4> placed;
  placed.reserve(joints.size());
  for (const Joint& joint : joints) {
    Mat4 matrix = joint.parent < 0 ? joint.rest : joint.rest * placed[joint.parent];
    if (const auto track = playing.tracks.find(joint.name); track != playing.tracks.end()) {
      matrix = moveAt(track->second, static_cast<float>(playing.milliseconds), time) * matrix;
    }
    placed.push_back(matrix);
  }
  return placed;
}

}  // namespace tamaya::assets
