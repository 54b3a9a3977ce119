#pragma once

#include <map>
#include <optional>

#include "api/v012m/runtime/dialogue.hpp"
#include "api/v012m/runtime/easel.hpp"
#include "api/v012m/runtime/jukebox.hpp"
#include "api/v012m/runtime/pilot.hpp"
#include "api/v012m/runtime/presenter.hpp"
#include "api/v012m/runtime/roster.hpp"
#include "world/stage.hpp"
#include "world/v012m/angles.hpp"

namespace tamaya::api::v012m {

// What TimeStop holds still.
struct Freeze {
  int frames = 0;
  bool holdsPlayer = false;
  bool holdsShots = false;
  bool holdsBackground = false;
};

// The running blocks of a 0.12m stage, and all that they share.
class Cast {
 public:
  static constexpr std::size_t kMostScriptedShots = 200'000;

  explicit Cast(const Surroundings& around);
  Cast(const Cast&) = delete;
  Cast& operator=(const Cast&) = delete;

  // It has run nothing yet. With no name, of the file's main block.
  InstancePtr make(const std::string& path, BlockKind kind, const std::string& name = {});
  void spawnShot(const Instance& creator, const std::string& name, const Entrance& entrance, int delay);
  void stepShots();
  // The stage closes a little later.
  void clearStage();
  world::KeyState skipKey() const { return session.keys.key(session.skipKey); }

  const Surroundings surroundings;
  Session& session;
  world::Stage& stage;
  Programs programs;
  Presenter presenter;
  Easel easel;
  Jukebox jukebox;
  Pilot pilot;
  Roster enemies;
  Dialogue dialogue;
  std::vector<InstancePtr> shots;

  world::v012m::Rate rate;
  world::v012m::Aim aim = world::v012m::Aim::Absolute;
  draw::Color shotColor = draw::kWhite;
  // That of prand.
  std::optional<world::Random> secondRandom{0};
  Freeze freeze;
  int playerType = -1;
  bool showsClearEffect = true;
  // Set once the stage is won.
  std::optional<int> framesUntilClosing;
  // From the end of the frame in which it is won.
  bool isClear = false;
  bool asksForRetry = false;
  // The rows of the debug window, once it is open.
  std::optional<std::map<int, std::string>> debugRows;
  int startingDepth = 0;

 private:
  // Far above the system script's.
  int lastId_ = 1'000'000;
};

}  // namespace tamaya::api::v012m
