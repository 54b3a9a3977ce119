#include "world/shot.hpp"

#include "world/laser.hpp"
#include "world/stage.hpp"

namespace tamaya::world {

const ShotExtras Shot::kNoExtras{};

Shot::Shot(Stage& stage, ObjectType type)
    : RenderObject(type),
      stage_(stage),
      motion_(stage.dialect.motion),
      penetration_(stage.dialect.shotPenetration) {
  addClass(kClass);
  expose(&motion_, &contacts_);
  setPriority(stage.shots.priority);
  if (stage.dialect.graphicsResetTheAngle) hasFixedAngle_ = false;
  // Here it means: as the shot data says.
  blend = draw::Blend::None;
}

void Shot::copy(const Shot& other) {
  const int behind = other.updatesBehind();
  motion_.copy(other.motion_);
  std::tie(damage, grazeInterval, delayBlend, countsAsSpell, leavesItems, grazePause_, side_, hasFixedAngle_,
           fadeSpan_) =
      std::tie(other.damage, other.grazeInterval, other.delayBlend, other.countsAsSpell, other.leavesItems,
               other.grazePause_, other.side_, other.hasFixedAngle_, other.fadeSpan_);
  std::tie(graphicId_, delay_, fade_, lifetime_, spin_, age_, penetration_) =
      std::tie(other.graphicId_, other.delay_, other.fade_, other.lifetime_, other.spin_, other.age_,
               other.penetration_);
  autoDeletes_ = other.autoDeletes_;
  collides_ = other.collides_;
  hasScriptShapes_ = other.hasScriptShapes_;
  resistsSpells_ = other.resistsSpells_;
  hasReportedSpent_ = other.hasReportedSpent_;
  setErasing(other.erasesShots_);
  if (other.extras_) editExtras() = *other.extras_;
  updatesCaughtUp_ = -behind;
  catchUp();
}

ShotExtras& Shot::editExtras() {
  motion_.sleep(0, true);
  catchUp();
  if (!extras_) extras_ = std::make_unique<ShotExtras>();
  return *extras_;
}

const assets::ShotGraphic* Shot::graphic() const { return stage_.shots.table(side_).find(graphicId_); }

double Shot::pictureAngle(const assets::ShotGraphic& shown) const {
  const float own = transform.angles.z + spin_ * static_cast<float>(updatesBehind());
  const double angle = hasFixedAngle_.value_or(shown.fixedAngle) ? own : motion_.angle() + 90 + own;
  if (!extras_) return angle;
  if (extras_->pausedAngle) return *extras_->pausedAngle;
  const float delaySpin = delay() > 0 ? extras_->delayLook.spin : 0;
  const double turned = delaySpin != 0 ? delaySpin * static_cast<double>(age()) : angle;
  return extras_->angleStep > 0 ? std::round(turned / extras_->angleStep) * extras_->angleStep : turned;
}

void Shot::catchUp() {
  const int updates = updatesBehind();
  if (updates == 0) return;
  updatesCaughtUp_ += updates;
  if (grazePause_ > 0) grazePause_ -= updates;
  age_ += updates;
  transform.angles.z += spin_ * static_cast<float>(updates);
  if (fade_ >= 0) fade_ -= updates;
  if (delay_ > 0) {
    delay_ -= updates;
  } else {
    lifetime_ -= updates;
    if (extras_) extras_->childClock += updates;
  }
  if (auto* laser = as<Laser>()) laser->settle();
}

int Shot::uneventfulUpdates() const {
  const Laser* laser = as<Laser>();
  const int quiet = laser != nullptr ? laser->quietUpdates() : kLongPause;
  const bool hasStrayGraphic = motion_.graphic().value_or(graphicId_) != graphicId_;
  if (quiet <= 0 || penetration_ <= 0 || delay_ < 0 || hasStrayGraphic || motion_.isPaused()) return 0;
  // Once a fade has begun, a timer that would begin one has no more to say.
  const bool isTimed = fade_ < 0 || !stage_.dialect.timersFade || extras().timerEnding;
  std::int64_t updates = std::min({delay_ > 0 ? delay_ - 1
                                   : isTimed  ? lifetime_
                                              : quiet,
                                   quiet, kLongPause - 1});
  if (fade_ >= 0) updates = std::min<std::int64_t>(updates, fade_ - 1);
  if (extras_) {
    if (extras_->pausedAngle) return 0;
    updates = std::min(updates, extras_->transforms.quietUpdates(age_));
    const auto next = extras_->children.lower_bound(extras_->childClock);
    if (next != extras_->children.end()) updates = std::min(updates, next->first - extras_->childClock);
  }
  return static_cast<int>(std::max<std::int64_t>(updates, 0));
}

bool Shot::isHarmfulInDelay() const { return extras().movesInDelay && as<Laser>() != nullptr; }

double Shot::measureReach() const {
  const assets::ShotGraphic* shown = isHarmful() ? graphic() : nullptr;
  if (shown == nullptr) return std::numeric_limits<double>::quiet_NaN();
  if (const auto* laser = as<Laser>()) return laser->extentOfShapes();
  double farthest = 0;
  for (const assets::HitCircle& circle : shown->circles) {
    farthest = std::max(farthest, std::fabs(circle.radius) + std::fabs(circle.x) + std::fabs(circle.y));
  }
  return extras_ ? farthest * std::abs(extras_->hitboxScale.x + extras_->hitboxScale.y) / 2 : farthest;
}

void Shot::plan() {
  if (lane_ == kNoLane) return;
  catchUp();
  motion_.sleep(uneventfulUpdates(), !isFreeToMove());
  // A loose laser sees to its own leaving.
  motion_.field(kLeash) = autoDeletes_ && type() != ObjectType::LooseLaser ? 0 : HUGE_VAL;
  motion_.field(kReach) = measureReach();
}

void Shot::refreshTransform() {
  catchUp();
  showAt(position());
}

void Shot::takeGraphic(int id) {
  const assets::ShotGraphic* before = graphic();
  const bool isBullet = as<Laser>() == nullptr;
  const bool resets = stage_.dialect.graphicsResetTheAngle;
  const bool keepsSpin = resets && isBullet && id < 0;
  graphicId_ = keepsSpin ? truncated(-static_cast<double>(id)) : id;
  const assets::ShotGraphic* after = graphic();
  if (after == nullptr || after == before || !isBullet) return;
  const auto spin = static_cast<float>(stage_.random.between(after->spinFrom, after->spinTo));
  if (resets) hasFixedAngle_ = after->fixedAngle;
  if (keepsSpin) return;
  if (spin_ != 0 || resets) transform.angles.z = 0;
  spin_ = spin;
}

void Shot::takePatternGraphic() {
  const std::optional<int> held = motion_.graphic();
  if (!held) return;
  const bool isOnce = motion_.rules() == MotionRules::Converting;
  if (isOnce) {
    motion_.forgetGraphic();
    return setGraphic(*held);
  }
  if (type() != ObjectType::LooseLaser && type() != ObjectType::CurvedLaser) takeGraphic(*held);
}

void Shot::setX(double x) { RenderObject::setX(motion_.rules() == MotionRules::Converting ? single(x) : x); }
void Shot::setY(double y) { RenderObject::setY(motion_.rules() == MotionRules::Converting ? single(y) : y); }

void Shot::setSide(Side side) {
  if (lane_ != kNoLane && side != side_) stage_.shots.changeSide(*this);
  side_ = side;
  plan();
}

void Shot::setSpin(float spin) {
  catchUp();
  if (as<Laser>() == nullptr) spin_ = spin;
}

void Shot::setErasing(bool erasesShots) {
  erasesShots_ = erasesShots;
  stage_.shots.mayHaveErasers |= erasesShots;
}

void Shot::setHitboxScale(draw::Vec2 scale) {
  editExtras().hitboxScale = scale;
  plan();
}

void Shot::setGrazePause(int updates) {
  catchUp();
  grazePause_ = updates;
}

void Shot::touchedPlayer() {
  if (canBeGrazed()) setGrazePause(grazeInterval > 0 ? grazeInterval : std::numeric_limits<int>::max());
}

void Shot::setGraphic(int id) {
  catchUp();
  takeGraphic(id);
  plan();
}

void Shot::setDelay(int updates) {
  catchUp();
  delay_ = updates;
  plan();
}

void Shot::setLifetime(int updates) {
  catchUp();
  lifetime_ = updates;
  plan();
}

void Shot::setPenetration(double penetration) {
  const bool wasSpent = penetration_ <= 0;
  penetration_ = penetration;
  if (!stage_.dialect.resistanceIsAFlag) resistsSpells_ = penetration == kSpellResistant;
  if (wasSpent != (penetration <= 0)) plan();
}

void Shot::setSpellResistance(bool resists) {
  resistsSpells_ = resists;
  if (stage_.dialect.resistanceIsAFlag) return;
  setPenetration(resists ? kSpellResistant : std::min(penetration_, stage_.dialect.shotPenetration));
}

void Shot::wearDown(int other, bool isEnemy) {
  if (!stage_.dialect.resistanceIsAFlag) {
    if (!resistsSpells_ && as<Laser>() == nullptr) setPenetration(std::max(penetration_ - 1, 0.0));
    return;
  }
  if (!resistsSpells_ && (isEnemy || extras().wearsOnShots)) setPenetration(penetration_ - 1);
  if (penetration_ == 0) reportSpent(other);
}

bool Shot::beginCooledHit(int enemy) {
  auto& cooldowns = extras_->cooldowns;
  std::erase_if(cooldowns,
                [&](const ShotExtras::Cooldown& each) { return each.endFrame <= stage_.frameCount; });
  if (std::any_of(cooldowns.begin(), cooldowns.end(), [&](const auto& each) { return each.enemy == enemy; }))
    return false;
  if (extras_->cooldownFrames > 0) cooldowns.push_back({enemy, stage_.frameCount + extras_->cooldownFrames});
  return true;
}

void Shot::reportSpent(int other) {
  if (hasReportedSpent_ || !stage_.dialect.reportsEveryEnding) return;
  hasReportedSpent_ = true;
  if (side_ == Side::Player) stage_.listener.playerShotSpent(*this, other);
}

// ph3sx forgets that a shot was touched only when it next tests its shapes.
void Shot::keepContacts() {
  if (!stage_.dialect.touchesActAtOnce) return;
  if (!stage_.collisions.isTouched(*this)) contacts_.count = 0;
  contacts_.staysTouched = !isHarmful();
}

void Shot::setAutoDelete(bool isOn) {
  autoDeletes_ = isOn;
  plan();
}

void Shot::setCollides(bool collides) {
  collides_ = collides;
  keepContacts();
  plan();
}

void Shot::useScriptShapes() {
  if (hasScriptShapes_) return;
  hasScriptShapes_ = true;
  keepContacts();
  contacts_.staysTouched = true;
  plan();
}

void Shot::fadeOut() { fadeOut(stage_.dialect.fadeFrames); }

void Shot::fadeOut(std::uint8_t updates) {
  if (fade_ >= 0 && fadeLeft() <= updates) return;
  catchUp();
  fade_ = fadeSpan_ = updates;
  keepContacts();
  plan();
}

void Shot::addChild(int child, int updates, int distance, int angle) {
  if (Shot* shot = stage_.objects.find<Shot>(child)) stage_.shots.withdraw(*shot);
  editExtras().children.emplace(updates, Child{child, distance, angle});
  plan();
}

void Shot::place(Shot& child, const Child& offset) {
  const Point at =
      position() + child.position() + direction(motion_.angle() + offset.angle) * offset.distance;
  child.setX(at.x);
  child.setY(at.y);
}

void Shot::releaseChildren() {
  const auto [first, last] = extras_->children.equal_range(extras_->childClock++);
  for (auto entry = first; entry != last; ++entry) {
    if (Shot* child = stage_.objects.find<Shot>(entry->second.id)) {
      place(*child, entry->second);
      stage_.shots.fire(*child);
    }
  }
  extras_->children.erase(first, last);
}

void Shot::move() {
  if (isFreeToMove()) motion_.move(stage_.objects);
  if (motion_.rules() == MotionRules::Converting) motion_.setPosition(narrowed(position()));
}

bool Shot::isOutside(const Box& bounds) const {
  return motion_.rules() == MotionRules::Converting ? !bounds.holds(position()) : bounds.excludes(position());
}

void Shot::stayPaused() {
  const assets::ShotGraphic* shown = graphic();
  if (!extras().pausedAngle && shown != nullptr)
    editExtras().pausedAngle = age_ > 0 ? static_cast<float>(pictureAngle(*shown)) : 0;
}

void Shot::update(Stage& /*stage*/) {
  // Nothing below may count as sleep, or be slept through again.
  motion_.sleep(0, true);
  catchUp();
  if (grazePause_ > 0) --grazePause_;
  if (motion_.isPaused()) return stayPaused();
  const Dialect& dialect = stage_.dialect;
  if (dialect.cullsBeforeMoving && autoDeletes_ && isOutside(stage_.shotBounds()))
    return stage_.objects.remove(*this);
  if (extras_) {
    extras_->pausedAngle.reset();
    extras_->transforms.advance(*this, stage_);
  }
  move();
  if (motion_.graphic()) {
    takePatternGraphic();
    motion_.sleep(0, true);
  }
  if (delay_ == 0 && extras_) releaseChildren();
  if (delay_ > 0 || !dialect.negativeDelaysLast) delay_ = std::max(delay_, 1) - 1;
  ++age_;
  transform.angles.z += spin_;
  if (fade_ >= 0) --fade_;
  afterMoving();
  endIfDue();
  plan();
}

void Shot::addShapes(const Circle& region, std::vector<Shape>& shapes) const {
  if (isHarmful()) addBodyShapes(region, shapes);
}

void Shot::addBodyShapes(const Circle& region, std::vector<Shape>& shapes) const {
  if (graphic() != nullptr) addOwnShapes(region, shapes);
}

void Shot::addOwnShapes(const Circle& /*region*/, std::vector<Shape>& shapes) const {
  const assets::ShotGraphic& shown = *graphic();
  const double scale = extras_ ? (extras_->hitboxScale.x + extras_->hitboxScale.y) / 2 : 1;
  if (std::abs(scale) < 0.01) return;
  for (const assets::HitCircle& circle : shown.circles) {
    if (circle.radius <= 0 && stage_.dialect.hasExactShapes) continue;
    Point centre = position();
    if (circle.x != 0 || circle.y != 0) {
      const Direction turn = direction(pictureAngle(shown));
      centre = centre + turn * (circle.x * scale) + Direction{turn.y, -turn.x} * (circle.y * scale);
    }
    shapes.emplace_back() = Shape::circle(centre, circle.radius * scale);
  }
}

}  // namespace tamaya::world
