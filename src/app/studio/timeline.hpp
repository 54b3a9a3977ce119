#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <optional>

#include "app/launch.hpp"
#include "app/studio/file_watcher.hpp"
#include "app/studio/profiler.hpp"

namespace tamaya::app {

/// A game with all the input that it has had, so that it can be taken to any earlier frame, or to the same
/// frame with edited files. Both play it again from the start, unseen and unheard.
///
/// A game that is played again would find the saves of its own future. So from then on it gets a scratch copy
/// of those that it began with, and the player's are left alone.
class Timeline {
 public:
  using Clock = std::chrono::steady_clock;

  struct LogLine {
    std::size_t frame;
    std::string text;
    bool isWarning;
  };

  /// The game starts in the first `catchUp`. The host's renderer and mixer must outlive this.
  Timeline(const Launch& launch, game::Options options, game::Host host, Profiler& profiler,
           bool watchesFiles);

  /// Null before the start, and after an error.
  game::Game* game() const { return game_.get(); }
  const std::optional<Error>& error() const { return error_; }
  bool hasEnded() const { return game_ && !mustRestart_ && game_->isOver(); }
  /// How many frames the game has run, how many it is to have run, and for how many there is input.
  std::size_t frame() const { return frame_; }
  std::size_t target() const { return target_; }
  std::size_t length() const { return inputs_.size(); }
  bool isCatchingUp() const { return mustRestart_ || (game_ && !game_->isOver() && frame_ < target_); }
  bool hasScratchSaves() const { return scratch_.has_value(); }
  /// The latest lines of WriteLog and of warnings.
  const std::deque<LogLine>& log() const { return log_; }

  /// Runs the next frame: on the input that it had before, or else on this, `elapsed` after the last.
  void advance(const world::Controls& controls, std::chrono::milliseconds elapsed, double measuredRate);
  /// Forgets the input after the target, so that the player takes over. A recording cannot be taken over.
  void dropFuture();
  void seek(std::size_t frame);
  /// Starts again with the files as they are now.
  void reload();
  /// The same, but without the input so far.
  void startAnew();
  /// Works towards the target until about the deadline.
  void catchUp(Clock::time_point deadline);
  /// The game's screen, or what was last drawn while that is not to be had. Null if nothing was.
  const draw::RenderTargetPtr& draw();

  bool watchesFiles() const { return watchesFiles_; }
  void setWatchesFiles(bool watches);
  /// Reloads if a file has changed, and gives its path.
  std::optional<std::string> pollFiles();

  /// Told of each frame that has run, with the game's frame rate.
  std::function<void(int framesPerSecond, bool isLive)> onFrame;

 private:
  template <class Action>
  void guarded(Action action);
  void restart();
  void step(bool isLive);
  game::Host hostWithLog();

  const Launch& launch_;
  game::Options options_;
  game::Host host_;
  Profiler& profiler_;
  Saves firstSaves_;
  std::deque<game::Input> inputs_;
  std::size_t frame_ = 0;
  std::size_t target_ = 0;
  bool mustRestart_ = true;
  bool hasStarted_ = false;
  bool watchesFiles_;
  /// What these files logged before this frame has been printed. Nothing if they have not been run.
  std::optional<std::size_t> printedUntil_;
  std::deque<LogLine> log_;
  std::optional<Error> error_;
  draw::RenderTargetPtr picture_;
  bool isPictureCurrent_ = false;

  // The game uses these three, and so must go first.
  std::optional<FileWatcher> watcher_;
  std::optional<ScratchSaves> scratch_;
  std::unique_ptr<game::GameFolder> folder_;
  std::unique_ptr<game::Game> game_;
};

}  // namespace tamaya::app
