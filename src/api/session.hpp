#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tamaya/draw/geometry.hpp>
#include <utility>
#include <vector>

#include "api/common_data.hpp"
#include "api/dialect.hpp"
#include "api/replay.hpp"
#include "assets/picture.hpp"
#include "world/cameras.hpp"
#include "world/keys.hpp"
#include "world/shapes.hpp"

namespace tamaya {
class Warnings;
}
namespace tamaya::assets {
class Assets;
}
namespace tamaya::audio {
class SoundSystem;
}
namespace tamaya::files {
class FileSystem;
}
namespace tamaya::render::effect {
struct Effect;
}
namespace tamaya::script {
class Probe;
}
namespace tamaya::world {
class Object;
class Stage;
class TextObject;
}  // namespace tamaya::world

namespace tamaya::api {

struct TextMeasures {
  int width = 0;
  int height = 0;
  std::vector<int> lineLengths;
  int halfWidthLength = 0;
};

// The drawing that built-ins need done at once.
class Screen {
 public:
  static constexpr const char* kTransitionTarget = "__RENDERTARGET_TRANSITION__";
  static constexpr int kReservedTargets = 3;
  static std::string reservedTarget(int index) {
    return "__RESERVED_RENDER_TARGET__" + std::to_string(index);
  }

  virtual ~Screen() = default;

  // Whether an object that has a render target of its own is drawn there.
  enum class OwnTargets { Ignored, Heeded };

  virtual void drawPriorities(const draw::RenderTargetPtr& target, int first, int last, bool clears,
                              OwnTargets own) = 0;
  virtual void drawObject(const draw::RenderTargetPtr& target, const world::Object& object, bool clears,
                          OwnTargets own) = 0;
  virtual void clear(const draw::RenderTargetPtr& target, draw::Color color, draw::Rect area) = 0;
  // Part of what the window shows.
  virtual draw::Image snapshot(draw::Rect area) = 0;
  virtual draw::Image read(const draw::RenderTargetPtr& target, draw::Rect area) = 0;
  virtual TextMeasures measure(const world::TextObject& text) = 0;
};

enum class StageResult { Unknown, BrokenOff, PlayerDown, Cleared };

// What scripts ask of the game as a whole. A wrong request throws Error.
class Director {
 public:
  virtual ~Director() = default;

  // The paths of the players that a package may offer.
  virtual std::vector<std::string> freePlayers() = 0;

  virtual void closePackage() = 0;
  // Forgets the stages played so far, and what they carry over.
  virtual void forgetStages() = 0;
  virtual void finishStages() = 0;
  virtual void setStageIndex(int index) = 0;
  virtual void setStageScript(const std::string& path) = 0;
  virtual void setStagePlayer(const std::string& path) = 0;
  virtual void watchReplay(const std::string& path) = 0;
  virtual void startStage() = 0;
  virtual void pauseStage(bool isPaused) = 0;
  virtual void breakOffStage() = 0;
  virtual bool isStageRunning() const = 0;
  virtual StageResult lastStageResult() const = 0;
};

// What scripts may know of the stage that is running, or that ran last.
struct StageFacts {
  world::Stage* world = nullptr;
  std::string mainScript;
  std::string playerId;
  std::string playerReplayName;
  int playerScript = -1;
  int shotScript = -1;
  int itemScript = -1;

  // What is being recorded, or else watched.
  StageReplay* replay = nullptr;
  bool isReplay = false;
  // A stage sees the frame rate only as its replay holds it.
  double frameRate = 60;
  bool isClosed = false;
};

// What a game asks of its window.
struct WindowWishes {
  std::string title;
  // The title that it starts with.
  std::string firstTitle;
  std::vector<std::array<int, 2>> sizes;
  bool runsUnfocused = false;
  // How many frames are a second, and how many pass in one while the skip key is held.
  int standardRate = 60;
  int skipRate = 20;
  // What the finished picture goes through.
  draw::Mat4 matrix{};
  std::shared_ptr<world::Shader> shader = nullptr;
};

// Loaded things that are held so that they stay loaded, by files::pathKey.
using Holdings = std::unordered_map<std::string, std::shared_ptr<const void>>;

// What all scripts of one game share.
struct Session {
  files::FileSystem& files;
  Warnings& warnings;
  assets::Assets& assets;
  audio::SoundSystem& sounds;
  Screen& screen;
  Director& director;
  std::function<void(const std::string& line)> log;
  draw::Rect screenArea;
  // In seconds since 1970 on the local clock, at 0 milliseconds.
  std::int64_t startDate = 0;
  script::Probe* probe = nullptr;

  Dialect dialect{};
  WindowWishes window{};
  // Where they outlive scripts.
  Holdings holdings{};

  std::int64_t milliseconds = 0;
  double framesPerSecond = 60;
  // What ph3sx's count_rand and count_prand tell.
  std::int64_t randCalls = 0;
  std::int64_t prandCalls = 0;
  world::Keys keys{};
  // Left Ctrl.
  int skipKey = 29;
  world::Cameras cameras{};
  // What ph3sx gives for the position of an object that is gone.
  world::Point invalidPosition{};
  // Where th_dnh.def sets them, in place of the dialect's.
  std::optional<int> mostShots{};
  std::optional<int> mostItems{};
  // Hidden from the window, but not from render targets.
  std::optional<std::pair<int, int>> hiddenPriorities{};
  CommonData commonData{};
  // By files::pathKey. Scripts load one effect for many objects.
  std::map<std::string, std::shared_ptr<const render::effect::Effect>> effects{};
  ReplayShelf replays{};
  // The package, or the stage that is played without one.
  std::string mainScript{};
  // The file objects that have a file open for writing, by its pathKey.
  std::unordered_map<std::string, std::weak_ptr<const world::Object*>> fileWriters{};
  std::string packageScript{};
  // Null before the first stage.
  StageFacts* stage = nullptr;
  std::vector<std::string> freePlayers{};
  std::string pauseScript = "/script/default_system/Default_Pause.txt";
  std::string endScript = "/script/default_system/Default_EndScene.txt";
  std::string replaySaveScript = "/script/default_system/Default_ReplaySaveScene.txt";
};

}  // namespace tamaya::api
