#pragma once

// The numbers of ph3sx's OBJ_ constants.

#include <algorithm>
#include <array>

#include "api/script.hpp"

namespace tamaya::api::ph3sx::system {

using world::ObjectType;

inline constexpr std::array kTypesOutsideStage = {
    ObjectType::Plain,          ObjectType::Primitive2d, ObjectType::Sprite2d,     ObjectType::SpriteList2d,
    ObjectType::Primitive3d,    ObjectType::Sprite3d,    ObjectType::Trajectory3d, ObjectType::ParticleList2d,
    ObjectType::ParticleList3d, ObjectType::Shader,      ObjectType::Mesh,         ObjectType::Text,
    ObjectType::Sound,          ObjectType::TextFile,    ObjectType::BinaryFile};

// Untyped for a number that is none of those.
inline ObjectType typeOutsideStage(const Script& script, int number) {
  const auto index =
      static_cast<std::size_t>(std::int64_t{number} + 1 - script.session.dialect.firstTypeNumber);
  return index < kTypesOutsideStage.size() ? kTypesOutsideStage[index] : ObjectType::Untyped;
}

inline int numberOfType(const Script& script, ObjectType type) {
  constexpr int kFirstOfStage = 128;
  constexpr int kInvalid = 255;
  constexpr std::array kTypesOfStage = {
      ObjectType::Player,        ObjectType::SpellManager, ObjectType::Spell,       ObjectType::Enemy,
      ObjectType::Boss,          ObjectType::BossScene,    ObjectType::Shot,        ObjectType::LooseLaser,
      ObjectType::StraightLaser, ObjectType::CurvedLaser,  ObjectType::ShotPattern, ObjectType::Item};
  if (const auto* found = std::ranges::find(kTypesOutsideStage, type); found != kTypesOutsideStage.end()) {
    return static_cast<int>(found - kTypesOutsideStage.begin()) - 1 + script.session.dialect.firstTypeNumber;
  }
  if (const auto* found = std::ranges::find(kTypesOfStage, type); found != kTypesOfStage.end()) {
    return kFirstOfStage + static_cast<int>(found - kTypesOfStage.begin());
  }
  return type == ObjectType::Untyped ? kInvalid : static_cast<int>(type);
}

}  // namespace tamaya::api::ph3sx::system
