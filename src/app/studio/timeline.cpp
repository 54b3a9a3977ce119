#include "app/studio/timeline.hpp"

#include <utility>

#include "game/recording.hpp"

namespace tamaya::app {
namespace {

constexpr std::size_t kMostLogLines = 2000;
constexpr std::size_t kLongestLogLine = 1000;

}  // namespace

Timeline::Timeline(const Launch& launch, game::Options options, game::Host host, Profiler& profiler,
                   bool watchesFiles)
    : launch_(launch),
      options_(std::move(options)),
      host_(std::move(host)),
      profiler_(profiler),
      firstSaves_(launch.tapes->savesNow()),
      watchesFiles_(watchesFiles) {
  host_.probe = &profiler_.probe();
  for (std::size_t frame = 0; options_.playback && frame < options_.playback->frameCount(); ++frame)
    inputs_.push_back(options_.playback->inputAt(frame));
  if (watchesFiles) reload();
}

template <class Action>
void Timeline::guarded(Action action) {
  try {
    action();
  } catch (const Error& error) {
    error_ = error;
    game_.reset();
  }
}

void Timeline::advance(const world::Controls& controls, std::chrono::milliseconds elapsed,
                       double measuredRate) {
  if (!game_ || game_->isOver() || isCatchingUp()) return;
  if (frame_ == inputs_.size())
    inputs_.push_back(
        {controls, (inputs_.empty() ? 0 : inputs_.back().milliseconds) + elapsed.count(), measuredRate});
  target_ = frame_ + 1;
  const Profiler::Section section(profiler_, Profiler::kUpdating);
  step(true);
}

void Timeline::step(bool isLive) {
  isPictureCurrent_ = false;
  guarded([&] {
    game_->step(inputs_[frame_]);
    printedUntil_ = std::max(printedUntil_.value_or(0), ++frame_);
    if (onFrame) onFrame(game_->framesPerSecond(), isLive);
  });
}

void Timeline::dropFuture() {
  if (options_.playback) return;
  inputs_.resize(target_);
  if (printedUntil_) printedUntil_ = std::min(*printedUntil_, target_);
}

void Timeline::seek(std::size_t frame) {
  target_ = std::min(frame, inputs_.size());
  mustRestart_ = mustRestart_ || target_ < frame_ || !game_;
}

void Timeline::reload() {
  mustRestart_ = true;
  printedUntil_.reset();
  profiler_.clear();
  // Edited files are meant to play differently, so only a recording's input is of use.
  if (const auto playback = std::exchange(options_.playback, nullptr)) {
    options_ = {playback->script, playback->player, playback->seed, playback->hasMenus};
    host_.localTime = playback->localTime;
  }
}

void Timeline::startAnew() {
  reload();
  target_ = 0;
  dropFuture();
}

void Timeline::catchUp(Clock::time_point deadline) {
  if (std::exchange(mustRestart_, false)) guarded([&] { restart(); });
  while (isCatchingUp() && !mustRestart_) {
    step(false);
    if (Clock::now() >= deadline) return;
  }
}

void Timeline::restart() {
  game_.reset();
  folder_.reset();
  error_.reset();
  log_.clear();
  frame_ = 0;
  isPictureCurrent_ = false;
  if (watchesFiles_) watcher_.emplace(launch_.location.mounts).watch("/th_dnh.def");
  if (std::exchange(hasStarted_, true) || watchesFiles_) {
    folder_ = launch_.reopen(scratch_.emplace(firstSaves_).folder());
    folder_->files().onSearch = [this](const std::string& path) {
      if (watcher_) watcher_->watch(path);
    };
  }
  if (options_.recording) {
    *options_.recording = {};
    options_.recording->saves = firstSaves_;
  }
  const Profiler::Section section(profiler_, Profiler::kStarting);
  game_ = std::make_unique<game::Game>(folder_ ? *folder_ : *launch_.folder, options_, hostWithLog());
  printedUntil_ = printedUntil_.value_or(0);
}

game::Host Timeline::hostWithLog() {
  const auto logged = [this](const std::function<void(const std::string&)>& print, bool isWarning) {
    return [this, print, isWarning](const std::string& text) {
      if (log_.size() == kMostLogLines) log_.pop_front();
      log_.push_back({frame_, text.substr(0, kLongestLogLine), isWarning});
      if (print && (!printedUntil_ || (game_ && frame_ >= *printedUntil_))) print(text);
    };
  };
  game::Host host = host_;
  host.log = logged(host_.log, false);
  host.warn = logged(host_.warn, true);
  return host;
}

const draw::RenderTargetPtr& Timeline::draw() {
  if (game_ && !isCatchingUp() && !std::exchange(isPictureCurrent_, true)) {
    const Profiler::Section section(profiler_, Profiler::kDrawing);
    guarded([&] { picture_ = game_->draw(); });
  }
  return picture_;
}

void Timeline::setWatchesFiles(bool watches) {
  watchesFiles_ = watches;
  watcher_.reset();
  // Only a new start tells which files the game uses.
  if (watches) reload();
}

std::optional<std::string> Timeline::pollFiles() {
  std::optional<std::string> changed =
      watcher_ && !mustRestart_ ? watcher_->poll(Clock::now()) : std::nullopt;
  if (changed) reload();
  return changed;
}

}  // namespace tamaya::app
