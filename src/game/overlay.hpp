#pragma once

#include <string>

#include "audio/sound_system.hpp"
#include "game/scripts.hpp"
#include "world/trajectory.hpp"

namespace tamaya::game {

// A package or a menu: scripts with objects of their own, outside any stage.
class Overlay {
 public:
  Overlay(api::Session& session, ScriptLoader& loader, api::Role role, world::PoolRules rules)
      : session_(session), role_(role), objects_(rules), scripts_(loader) {
    scripts_.surroundWith({session, scripts_, objects_});
  }

  void start(const std::string& path) { scripts_.start(scripts_.load(path, role_).id); }

  // Tells whether a script was closed or finalised.
  bool step() {
    objects_.beginFrame();
    const bool hasClosed = scripts_.runTurns(role_);
    objects_.retire();
    for (const world::ObjectPool::Activation& entry : objects_.active()) {
      if (auto* trajectory = entry.object->as<world::Trajectory>()) trajectory->advance();
    }
    objects_.visuals.advance();
    session_.sounds.startQueued();
    return hasClosed;
  }

  api::Role role() const { return role_; }
  const world::ObjectPool& objects() const { return objects_; }
  Scripts& scripts() { return scripts_; }

 private:
  api::Session& session_;
  api::Role role_;
  world::ObjectPool objects_;
  Scripts scripts_;
};

}  // namespace tamaya::game
