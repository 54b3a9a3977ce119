#include "api/v012m/runtime/dialogue.hpp"

#include "api/v012m/runtime/cast.hpp"
#include "world/v012m/shots.hpp"

namespace tamaya::api::v012m {

using world::KeyState;
using world::VirtualKey;

namespace {

constexpr int kOpeningFrames = 20;
// Timed text stays this much longer than a Wait of the same length.
constexpr int kTextFrames = 2;

}  // namespace

void Dialogue::start(const std::string& path, const std::string& name) {
  if (script_) return;
  script_ = cast_.make(path, BlockKind::Event, name);
  portraits_ = {};
  progress = 0;
  isWaiting_ = false;
  framesUntilOpen_ = kOpeningFrames;
  world::v012m::eraseShots(cast_.stage, {world::ShotEnding::ToItem});
  cast_.presenter.tell(Cue::TalkOpen, true);
  script_->start();
}

void Dialogue::step() {
  if (!script_) return;
  if (framesUntilOpen_ > 0) {
    --framesUntilOpen_;
  } else if (script_->asksToEnd) {
    finish();
  } else {
    script_->resume();
  }
}

void Dialogue::finish() {
  if (!script_) return;
  script_->finish();
  script_.reset();
  cast_.presenter.tell(Cue::TalkOpen, false);
}

bool Dialogue::isConfirmed() const { return cast_.session.keys[VirtualKey::Shot] == KeyState::Push; }

void Dialogue::wait(int frames, bool thenForKey) {
  if (!isWaiting_) {
    framesLeft_ = frames;
    isWaiting_ = true;
  } else {
    framesLeft_ = std::max(framesLeft_, 0) - 1;
    isWaiting_ = framesLeft_ >= 0 || (thenForKey && !isConfirmed() && !isDown(cast_.skipKey()));
  }
  if (isWaiting_) script_->suspend();
}

void Dialogue::say(const Value& text, int frames, bool thenForKey) {
  if (!isWaiting_) cast_.presenter.tell(Cue::TalkText, text.toKey());
  wait(thenForKey ? frames : truncated(static_cast<double>(frames) + kTextFrames), thenForKey);
}

int Dialogue::choose(const Value& first, const Value& second) {
  const world::Keys& keys = cast_.session.keys;
  const int before = isWaiting_ ? choice_ : 0;
  const bool switches = keys[VirtualKey::Up] == KeyState::Push || keys[VirtualKey::Down] == KeyState::Push;
  choice_ = !isWaiting_ ? 1 : switches ? 3 - choice_ : choice_;
  isWaiting_ = !isWaiting_ || !isConfirmed();
  const int shown = isWaiting_ ? choice_ : 0;
  if (shown != before) cast_.presenter.tell(Cue::TalkChoice, first.toKey(), second.toKey(), shown);
  if (isWaiting_) script_->suspend();
  return choice_;
}

void Dialogue::showPortrait(int side, const Portrait& portrait) {
  const int place = side == 0 ? 0 : 1;
  const auto& [image, rect, isInFront] = portraits_[place] = portrait;
  cast_.presenter.tell(Cue::TalkPortrait, place, image, rect.left, rect.top, rect.right, rect.bottom,
                       isInFront);
}

}  // namespace tamaya::api::v012m
