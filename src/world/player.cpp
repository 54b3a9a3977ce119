#include "world/player.hpp"

#include "world/boss_scene.hpp"
#include "world/stage.hpp"

namespace tamaya::world {
namespace {

constexpr double kDiagonal = 1.41421356;

}  // namespace

Player::Player(Stage& stage) : Character(ObjectType::Player, kPriority, stage.dialect.motion), stage_(stage) {
  addClass(kClass);
  clip.right = stage.frame.area.width;
  clip.bottom = stage.frame.area.height;
  Player::goToStart();
}

void Player::goToStart() {
  const draw::Rect area = stage_.frame.area;
  motion_.setPosition({stage_.fieldBounds().left + whole(area.width / 2.0),
                       static_cast<double>(area.y) + area.height - stage_.dialect.playerStartAboveBottom});
  showAt(position());
}

Point Player::heldWay() const {
  const auto held = [&](VirtualKey key) { return isDown(stage_.keys[key]) ? 1.0 : 0.0; };
  return {held(VirtualKey::Right) - held(VirtualKey::Left), held(VirtualKey::Down) - held(VirtualKey::Up)};
}

double Player::heldSpeed() const { return isDown(stage_.keys[VirtualKey::Slow]) ? slowSpeed : fastSpeed; }

void Player::stepBy(Point step) {
  const Point to = position() + step;
  motion_.setPosition(
      {std::min(std::max(clip.left, to.x), clip.right), std::min(std::max(clip.top, to.y), clip.bottom)});
  showAt(position());
}

void Player::moveByKeys() {
  if (state_ != PlayerState::Normal || culprit_ != kNoObject) return;
  const Point way = heldWay();
  const Point step = {heldSpeed() * way.x, heldSpeed() * way.y};
  stepBy(step.x != 0 && step.y != 0 ? Point{step.x / kDiagonal, step.y / kDiagonal} : step);
}

void Player::meet(Object* threat, bool isGraze) {
  if (threat == nullptr) return;
  Shot* shot = threat->as<Shot>();
  if (!isGraze) {
    culprit_ = threat->id();
  } else if (shot->canBeGrazed()) {
    grazed_.push_back(shot);
    Tally::add(stage_.tally.graze, 1);
  }
  if (shot != nullptr) shot->touchedPlayer();
}

bool Player::maySpell() const {
  const Attack* attack = stage_.attack();
  return !isSpellForbidden && (attack == nullptr || !attack->rules.isLastSpell);
}

void Player::castSpell() {
  const bool isAble = state_ == PlayerState::Normal || (state_ == PlayerState::Hit && stateFrames_ > 0);
  if (!isAble || isSpellActive() || !maySpell()) return;
  Object& manager = stage_.objects.createActive<Object>(kNoScript, ObjectType::SpellManager);
  spellManager_ = stage_.objects.share(manager);
  if (!stage_.listener.askForSpell()) {
    spellManager_.reset();
    return stage_.objects.remove(manager);
  }
  if (state_ == PlayerState::Hit) {
    state_ = PlayerState::Normal;
    stock.deathbombFrames =
        std::max(truncated(static_cast<double>(stock.deathbombFrames) - deathbombLoss), 0);
  }
  if (Attack* attack = stage_.attack()) ++attack->playerSpells;
  stage_.listener.announce(StageEvent::PlayerSpell);
}

void Player::castSpellIfPushed() {
  if (stage_.keys[VirtualKey::Spell] == KeyState::Push) castSpell();
}

void Player::takeNotedHit(int frames) {
  state_ = PlayerState::Hit;
  stateFrames_ = std::max(frames, 0);
  stage_.listener.playerHit(culprit_);
}

void Player::updateNormal() {
  if (isHitNoted()) return takeNotedHit(stock.deathbombFrames);
  if (!grazed_.empty()) stage_.listener.playerGrazed(grazed_);
  castSpellIfPushed();
  if (invincibleFrames <= 0) addSensors();
}

void Player::addSensors() {
  for (const Sensor& sensor : sensors)
    stage_.collisions.addPlayerShape(*this, placed(sensor.circle), sensor.isGraze);
}

void Player::loseLife() {
  Attack* attack = stage_.attack();
  if (attack != nullptr) ++attack->playerDeaths;
  if (attack == nullptr || !attack->rules.isLastSpell) --stock.lives;
}

void Player::updateHit() {
  castSpellIfPushed();
  if (state_ != PlayerState::Hit || --stateFrames_ >= 0) return;
  loseLife();
  stage_.listener.announce(StageEvent::PlayerShootDown);
  isVisible = false;
  state_ = stock.lives >= stage_.dialect.fewestLives ? PlayerState::Down : PlayerState::End;
  stateFrames_ = std::max(downFrames, 0);
}

void Player::updateDown() {
  if (--stateFrames_ > 0) return;
  isVisible = true;
  goToStart();
  state_ = PlayerState::Normal;
  stage_.listener.announce(StageEvent::PlayerRebirth);
}

void Player::update(Stage& /*stage*/) {
  if (state_ == PlayerState::Normal) updateNormal();
  if (state_ == PlayerState::Hit) updateHit();
  if (state_ == PlayerState::Down) updateDown();
  if (state_ == PlayerState::End) isVisible = false;
  invincibleFrames = std::max(invincibleFrames, 1) - 1;
  grazed_.clear();
  culprit_ = kNoObject;
}

Spell::Spell(const Dialect& dialect) : Primitive(ObjectType::Primitive2d, false) {
  addClass(kClass);
  expose(nullptr, &contacts_);
  askForUpdates();
  contacts_.staysTouched = true;
  if (dialect.touchesActAtOnce) contacts_.history = std::make_unique<Contacts::History>();
}

void Spell::update(Stage& stage) {
  if (penetration <= 0) stage.objects.remove(*this);
}

}  // namespace tamaya::world
