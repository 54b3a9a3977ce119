#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <tamaya/draw/texture.hpp>

#include "base/error.hpp"
#include "base/work.hpp"
#include "game/game_folder.hpp"
#include "world/keys.hpp"

namespace tamaya::api {
struct Replay;
struct Session;
}  // namespace tamaya::api
namespace tamaya::scene {
struct View;
}
namespace tamaya::script {
class Probe;
}
namespace tamaya::audio {
class Mixer;
}
namespace tamaya::render {
class Renderer;
}

namespace tamaya::game {

class Recording;

// All that reaches a game from outside during one frame.
struct Input {
  world::Controls controls;
  // Since the game began. Without a real clock, pass frames * 1000 / 60.
  std::int64_t milliseconds = 0;
  double framesPerSecond = 60;
};

// What a game needs from the program that runs it.
struct Host {
  // Called only when something is drawn, so that a run without pictures need not make a renderer.
  std::function<render::Renderer&()> renderer;
  // Whether frames will be drawn, so that images are worth decoding before their first use.
  bool draws = true;
  // Null for silence.
  audio::Mixer* mixer = nullptr;
  // Receives WriteLog's text.
  std::function<void(const std::string& line)> log;
  Warnings::Listener warn;
  // When the game began, in seconds since 1970 on the local clock.
  std::int64_t localTime = 0;
  // Called every few milliseconds during a long frame, so that a window can stay alive. It may throw.
  std::function<void()> whileBusy;
  std::int64_t stepsInAFrame = Work::kStepsInAFrame;
  // For a debugger.
  script::Probe* probe = nullptr;
};

struct Options {
  // Virtual paths. An empty player means the first that the script allows.
  std::string script;
  std::string player;
  std::uint32_t seed = 0;
  // Whether a stage outside a package has its pause and end menus. Without them the game ends with it.
  bool hasMenus = true;
  // One of the game's own replays, to watch in place of playing.
  std::shared_ptr<const api::Replay> replay = nullptr;
  // Replaces the input and all the above. A frame that differs from it is an error.
  std::shared_ptr<const Recording> playback = nullptr;
  // Receives the options, and then each frame's input.
  std::shared_ptr<Recording> recording = nullptr;
};

// One running game. Every call throws Error for a fault in the game's scripts or files.
class Game {
 public:
  // Starts the script. The folder must outlive the game.
  Game(GameFolder& folder, Options options, Host host);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();

  void step(const Input& input);
  bool isOver() const;

  // Draws the present frame. The target has the size of the game's screen, and its alpha means nothing.
  const draw::RenderTargetPtr& draw();

  // 60, or less while a script slows the game.
  int framesPerSecond() const;
  // Whether the skip key is held.
  bool isSkipping() const;

  // Sums up the simulation, to tell whether two runs are in step.
  std::uint64_t stateHash() const;

  // For a debugger. They hold until the next step.
  scene::View view() const;
  const api::Session& session() const;

 private:
  class Runner;
  std::unique_ptr<Runner> runner_;
};

}  // namespace tamaya::game
