#pragma once

#include <map>
#include <memory>

#include "api/session.hpp"

namespace tamaya::game {

// Records what reaches a stage from outside, or plays it back.
class StageTape {
 public:
  // With a null replay it records.
  StageTape(api::Session& session, std::shared_ptr<api::StageReplay> watched);

  bool isPlayingBack() const { return isPlayingBack_; }
  const std::shared_ptr<api::StageReplay>& replay() const { return replay_; }
  bool hasRunOut() const { return isPlayingBack_ && frame_ > replay_->frameCount; }
  // As last measured, or as it was when the replay was recorded.
  double frameRate() const;

  void notePause();
  // How often the recorded player paused before the coming frame.
  int pausesBeforeFrame() const;

  // Notes the keys, or overwrites them.
  void beginFrame();
  // Warns, once, of the first frame that differs from the recorded one.
  void endFrame(const world::Stage& stage, bool isClosed);

 private:
  void recordKeys();
  void playKeys();
  // Empty if there is none.
  std::string differenceFrom(const world::Stage& stage, bool isClosed) const;

  api::Session& session_;
  bool isPlayingBack_;
  std::shared_ptr<api::StageReplay> replay_;
  std::map<int, world::KeyState> keys_;
  std::size_t nextChange_ = 0;
  int frame_ = 0;
  bool isInStep_ = true;
  bool hasReachedScore_ = false;
};

}  // namespace tamaya::game
