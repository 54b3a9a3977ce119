#pragma once

#include <tamaya/draw/matrix.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tamaya::assets {

/// The moves of one joint. There is at least one time, and each has an item in the other lists.
struct JointTrack {
  std::vector<float> times;  ///< As fractions of the animation.
  std::vector<draw::Vec3> translations;
  std::vector<draw::Vec4> rotations;  ///< Quaternions.
  std::vector<draw::Vec3> scales;
};

struct Animation {
  int milliseconds = 0;
  int framesPerSecond = 60;
  bool loops = false;
  std::map<std::string, JointTrack> tracks;  ///< By joint name.
};

struct Joint {
  std::string name;
  int parent = -1;  ///< Always an earlier joint.
  draw::Mat4 rest{};
};

/// What vertices hang on.
struct Bone {
  int joint = 0;
  draw::Mat4 offset{};  ///< From the model's space to the joint's.
};

struct Skeleton {
  /// For each joint, from its space to the model's. Nothing if there is no such animation.
  std::optional<std::vector<draw::Mat4>> pose(const std::string& animation, int frame) const;

  std::vector<Joint> joints;
  std::vector<Bone> bones;
  std::map<std::string, Animation> animations;
};

}  // namespace tamaya::assets
