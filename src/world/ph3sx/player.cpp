#include "world/ph3sx/player.hpp"

#include "world/ph3sx/pilot.hpp"
#include "world/stage.hpp"

namespace tamaya::world::ph3sx {

Player::Player(Stage& stage) : world::Player(stage) {
  itemScope = 24;
  deathbombLoss = 0;
  collectLine = -65536;
  contacts()->history = std::make_unique<Contacts::History>();
  Player::goToStart();
}

void Player::goToStart() {
  world::Player::goToStart();
  motion_.setPosition({rebirthPosition.x == kUsualPlace ? stage_.frame.area.width / 2.0 : rebirthPosition.x,
                       rebirthPosition.y == kUsualPlace ? position().y : rebirthPosition.y});
  showAt(position());
}

void Player::moveByKeys() {
  const bool isFree = state_ == PlayerState::Normal && !motion_.isPaused();
  const Point way = isFree ? heldWay() : Point{};
  const double speed = way == Point{} ? 0 : heldSpeed();
  // Scripts can ask for its speed and heading.
  if (motion_.kind() != Pattern::Kind::Polar) Pilot(motion_).fly(0, 0);
  motion_.setSpeed(speed);
  if (!isFree) return;
  if (speed != 0) motion_.setAngle(std::round(bearing(way) + (way.y < 0 ? 360 : 0)));
  motion_.countMove();
  const double step = way.x != 0 && way.y != 0 ? speed * (1 / std::numbers::sqrt2) : speed;
  stepBy({way.x * step, way.y * step});
}

void Player::kill(int culprit) {
  if (state_ != PlayerState::Normal || invincibleFrames > 0) return;
  state_ = PlayerState::Hit;
  stateFrames_ = std::max(stock.deathbombFrames, 0);
  stage_.listener.playerHit(culprit);
}

void Player::meet(Object* threat, bool isGraze) {
  Shot* shot = threat != nullptr ? threat->as<Shot>() : nullptr;
  if (!isGraze) {
    kill(threat != nullptr ? threat->id() : kNoObject);
    if (shot != nullptr && erasesWhatHitsIt && !shot->resistsSpells() && shot->type() == ObjectType::Shot)
      shot->end(ShotEnding::Immediate);
  } else if (shot->canBeGrazed() && (grazesWhileInvincible || invincibleFrames <= 0)) {
    grazed_.push_back(shot);
  }
  if (shot != nullptr) shot->touchedPlayer();
}

void Player::afterCollisions() {
  Tally::add(stage_.tally.graze, std::ssize(grazed_));
  std::erase_if(grazed_, [](const Shot* shot) { return shot->isDeleted(); });
  if (!grazed_.empty()) stage_.listener.playerGrazed(grazed_);
  grazed_.clear();
}

void Player::die() {
  loseLife();
  stock.deathbombFrames = fullDeathbombFrames;
  if (!goesDown) {
    isVisible = true;
    goToStart();
    state_ = PlayerState::Normal;
    return;
  }
  stage_.listener.announce(StageEvent::PlayerShootDown);
  state_ = stock.lives >= 0 || !mayEnd ? PlayerState::Down : PlayerState::End;
  if (state_ == PlayerState::Down) isVisible = false;
  stateFrames_ = std::max(downFrames, 0);
}

void Player::update(Stage& /*stage*/) {
  switch (state_) {
    case PlayerState::Normal:
      castSpellIfPushed();
      addSensors();
      break;
    case PlayerState::Hit:
      castSpellIfPushed();
      if (--stateFrames_ < 0) die();
      break;
    case PlayerState::Down: updateDown(); break;
    case PlayerState::End: isVisible = false;
  }
  invincibleFrames = std::max(invincibleFrames, 1) - 1;
}

}  // namespace tamaya::world::ph3sx
