#include "game/stage_tape.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "world/stage.hpp"

namespace tamaya::game {
namespace {

using world::kFramesPerSecond;

std::uint16_t checksumOf(const world::Stage& stage) { return static_cast<std::uint16_t>(stage.quickHash()); }

}  // namespace

StageTape::StageTape(api::Session& session, std::shared_ptr<api::StageReplay> watched)
    : session_(session),
      isPlayingBack_(watched != nullptr),
      replay_(watched ? std::move(watched) : std::make_shared<api::StageReplay>()) {}

double StageTape::frameRate() const {
  const std::vector<float>& rates = replay_->frameRates;
  if (frame_ == 0 || rates.empty()) return kFramesPerSecond;
  return rates[std::min<std::size_t>((frame_ - 1) / kFramesPerSecond, rates.size() - 1)];
}

void StageTape::notePause() { replay_->pauses.push_back(frame_); }

int StageTape::pausesBeforeFrame() const {
  const auto [first, last] = std::equal_range(replay_->pauses.begin(), replay_->pauses.end(), frame_);
  return isPlayingBack_ ? static_cast<int>(last - first) : 0;
}

void StageTape::recordKeys() {
  for (const int key : session_.replays.keys) {
    const world::KeyState state = session_.keys[world::VirtualKey{key}];
    if (std::exchange(keys_[key], state) != state || frame_ == 0)
      replay_->keys.push_back({key, frame_, static_cast<int>(state)});
  }
  if (frame_ % kFramesPerSecond == 0)
    replay_->frameRates.push_back(static_cast<float>(session_.framesPerSecond));
}

void StageTape::playKeys() {
  const auto& changes = replay_->keys;
  for (; nextChange_ < changes.size() && changes[nextChange_].frame <= frame_; ++nextChange_) {
    keys_[changes[nextChange_].key] = world::KeyState{changes[nextChange_].state};
  }
  for (const int key : session_.replays.keys) session_.keys.force(world::VirtualKey{key}, keys_[key]);
}

void StageTape::beginFrame() {
  if (isPlayingBack_) {
    playKeys();
  } else {
    recordKeys();
  }
  ++frame_;
}

std::string StageTape::differenceFrom(const world::Stage& stage, bool isClosed) const {
  const auto frame = static_cast<std::size_t>(frame_ - 1);
  if (!replay_->checksums.empty()) {
    const bool differs = frame < replay_->checksums.size() && replay_->checksums[frame] != checksumOf(stage);
    return differs ? fmt::format("frame {} is the first that differs", frame) : "";
  }
  // The original's replays can be checked only at their end.
  if (isClosed && stage.frameCount < replay_->frameCount) {
    return fmt::format("the stage ends at frame {}, not {}", stage.frameCount, replay_->frameCount);
  }
  if ((!isClosed && !hasRunOut()) || hasReachedScore_) return "";
  return fmt::format("its score at frame {} is {}, not {}", replay_->frameCount, stage.tally.score,
                     replay_->lastScore);
}

void StageTape::endFrame(const world::Stage& stage, bool isClosed) {
  if (!isPlayingBack_) {
    replay_->checksums.push_back(checksumOf(stage));
    replay_->frameCount = static_cast<int>(stage.frameCount);
    replay_->lastScore = stage.tally.score;
    return;
  }
  hasReachedScore_ |= stage.frameCount >= replay_->frameCount && stage.tally.score == replay_->lastScore;
  const std::string difference = isInStep_ ? differenceFrom(stage, isClosed) : "";
  if (difference.empty()) return;
  isInStep_ = false;
  session_.warnings.warn(
      fmt::format("the replay of {} is out of step: {}", replay_->scriptFileName, difference));
}

}  // namespace tamaya::game
