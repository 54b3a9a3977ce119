#include "world/v012m/foe.hpp"

#include "world/stage.hpp"
#include "world/v012m/angles.hpp"

namespace tamaya::world::v012m {

Foe::Foe(bool isBoss, Point at, double speed, double angle)
    : Enemy(isBoss ? ObjectType::Boss : ObjectType::Enemy) {
  motion_.setPosition(narrowed(at));
  motion_.setSpeed(single(speed));
  motion_.setAngle(single(angle));
}

void Foe::setTimer(int seconds) {
  attack.timer = attack.rules.timer = truncated(static_cast<double>(seconds) * kFramesPerSecond);
}

bool Foe::isCapture() const {
  return attack.rules.isSpell && !hasSeenMiss && attack.playerDeaths == 0 && attack.playerSpells == 0 &&
         (attack.rules.isDurable || !hasTimedOut);
}

Point Foe::anchorPoint() const {
  if (anchor_ != Anchor::Parent) return anchor_ == Anchor::Origin ? origin_ : Point{};
  const std::shared_ptr<Foe> held = parent.lock();
  return held ? held->position() : lastAnchorPoint_;
}

void Foe::setAnchor(Anchor anchor, Point origin) {
  anchor_ = anchor;
  origin_ = origin;
  lastAnchorPoint_ = anchorPoint();
}

void Foe::followAnchor() {
  const Point now = anchorPoint();
  motion_.setPosition(position() + (now - std::exchange(lastAnchorPoint_, now)));
}

void Foe::takeDamage(double damage, bool isSpell) {
  if (invincibleFrames > 0) return;
  Enemy::takeDamage(damage, isSpell);
  const std::shared_ptr<Foe> held = parent.lock();
  if (held && held->invincibleFrames <= 0) {
    held->life =
        std::max(held->life - damage * (isSpell ? parentShares.spells : parentShares.shots) / 100, 0.0);
  }
}

void Foe::update(Stage& /*stage*/) {
  shotsTaken = 0;
  if (anchor_ == Anchor::Parent) followAnchor();
  if (!course.steer(motion_)) motion_.setPosition(stepFrom(position(), motion_.angle(), motion_.speed()));
  if (invincibleFrames > 0) --invincibleFrames;
  hasTimedOut |= attack.timer == 0 && life > 0;
  if (attack.timer > 0) --attack.timer;
  if (hasTimedOut || (attack.rules.isLastSpell && attack.playerDeaths > 0)) life = 0;
}

std::int64_t Rate::bonusOf(const Attack& attack) const {
  const bool shrinks = !attack.rules.isDurable && attack.rules.timer > 0;
  const double full = static_cast<double>(attack.rules.score) * (value() + 2);
  return truncated<std::int64_t>(shrinks ? full * attack.timer / attack.rules.timer : full);
}

}  // namespace tamaya::world::v012m
