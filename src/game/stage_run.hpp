#pragma once

#include <optional>
#include <string>

#include "api/ph3/stage_events.hpp"
#include "audio/sound_player.hpp"
#include "game/scripts.hpp"
#include "game/stage_tape.hpp"
#include "script/header.hpp"
#include "world/player.hpp"
#include "world/stage.hpp"

namespace tamaya::game {

// What a stage takes over from the one before it.
struct Inheritance {
  world::Tally tally;
  std::optional<world::PlayerStock> stock;
};

struct StagePlan {
  std::string script;
  std::string player;
  Inheritance inheritance;
  // Null in play. A replay brings its own inheritance.
  std::shared_ptr<api::StageReplay> watched = nullptr;
};

// One playing of a single, plural or stage: its world, its scripts, and their order in a frame.
// That order is ph3's, unless a subclass has its own.
class StageRun : protected api::StageEvents {
 public:
  StageRun(api::Session& session, ScriptLoader& loader, StagePlan plan,
           script::Version version = script::Version::Ph3);

  void start();
  void step();

  bool isClosed() const { return facts_.isClosed; }
  void close() { facts_.isClosed = true; }
  bool asksForRetry() const { return asksForRetry_; }
  bool isPaused() const { return isPaused_; }
  // Tells the scripts first.
  void setPaused(bool isPaused);

  Inheritance bequest() const;
  const world::Stage& world() const { return world_; }
  const StageTape& tape() const { return tape_; }
  Scripts& scripts() { return scripts_; }

 protected:
  // Starts the system, the player, the main script, the background and the music, in that order.
  virtual void startScripts();
  virtual void simulate();
  void launch(const std::string& path, api::Role role) { scripts_.start(scripts_.load(path, role).id); }

  api::Session& session_;
  StagePlan plan_;
  StageTape tape_;
  api::StageFacts facts_;
  Scripts scripts_;
  world::Stage world_;
  bool asksForRetry_ = false;

 private:
  void startPlayer();
  void shareAreasWithReplay(int script);
  void describeInReplay(const script::Header& main, const script::Header& player);
  void startMain(const std::string& path, std::optional<script::ScriptKind> kind);

  audio::SoundBank music_;
  bool isPaused_ = false;
};

}  // namespace tamaya::game
