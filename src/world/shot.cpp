#include "world/shot.hpp"

#include "world/laser.hpp"
#include "world/stage.hpp"

namespace tamaya::world {

Shot::Shot(Stage& stage, ObjectType type) : RenderObject(type), stage_(stage) {
  addClass(kClass);
  expose(&motion_, &contacts_);
  setPriority(stage.shots.priority);
  motion_.setSinglePrecision(stage.dialect.singlePrecision);
  // Here it means: as the shot data says.
  blend = draw::Blend::None;
}

const assets::ShotGraphic* Shot::graphic() const { return stage_.shots.table(side_).find(graphicId_); }

double Shot::pictureAngle(const assets::ShotGraphic& shown) const {
  const float own = transform.angles.z + spin_ * static_cast<float>(updatesBehind());
  return shown.fixedAngle ? own : motion_.angle() + 90 + own;
}

void Shot::catchUp() {
  const int updates = updatesBehind();
  updatesCaughtUp_ += updates;
  age_ += updates;
  transform.angles.z += spin_ * static_cast<float>(updates);
  if (fade_ >= 0) fade_ -= updates;
  if (delay_ > 0) {
    delay_ -= updates;
  } else {
    lifetime_ -= updates;
    if (brood_) brood_->clock += updates;
  }
}

int Shot::uneventfulUpdates() const {
  const bool hasStrayGraphic = motion_.graphic().value_or(graphicId_) != graphicId_;
  if (as<Laser>() != nullptr || penetration_ <= 0 || delay_ < 0 || hasStrayGraphic) return 0;
  std::int64_t updates = delay_ > 0 ? delay_ - 1 : lifetime_;
  if (fade_ >= 0) updates = std::min<std::int64_t>(updates, fade_ - 1);
  if (brood_) {
    const auto next = brood_->waiting.lower_bound(brood_->clock);
    if (next != brood_->waiting.end()) updates = std::min(updates, next->first - brood_->clock);
  }
  return static_cast<int>(std::max<std::int64_t>(updates, 0));
}

double Shot::measureReach() const {
  const assets::ShotGraphic* shown = isHarmful() ? graphic() : nullptr;
  if (shown == nullptr) return std::numeric_limits<double>::quiet_NaN();
  if (as<Laser>() != nullptr) return HUGE_VAL;
  double farthest = 0;
  for (const assets::HitCircle& circle : shown->circles) {
    farthest = std::max(farthest, std::fabs(circle.radius) + std::fabs(circle.x) + std::fabs(circle.y));
  }
  return farthest;
}

void Shot::plan() {
  if (lane_ == kNoLane) return;
  catchUp();
  motion_.sleep(uneventfulUpdates(), delay_ != 0);
  motion_.field(kLeash) = autoDeletes_ ? 0 : HUGE_VAL;
  motion_.field(kReach) = measureReach();
}

void Shot::refreshTransform() {
  catchUp();
  showMotion();
}

void Shot::takeGraphic(int id) {
  const assets::ShotGraphic* before = graphic();
  graphicId_ = id;
  const assets::ShotGraphic* after = graphic();
  if (after == nullptr || after == before || as<Laser>() != nullptr) return;
  if (spin_ != 0) transform.angles.z = 0;
  spin_ = static_cast<float>(stage_.random.between(after->spinFrom, after->spinTo));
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
  if (wasSpent != (penetration <= 0)) plan();
}

void Shot::setSpellResistance(bool resists) {
  setPenetration(resists ? kSpellResistant : std::min(penetration_, kDefaultPenetration));
}

void Shot::wearDown() {
  if (!resistsSpells()) setPenetration(std::max(penetration_ - 1, 0.0));
}

void Shot::setAutoDelete(bool isOn) {
  autoDeletes_ = isOn;
  plan();
}

void Shot::setCollides(bool collides) {
  collides_ = collides;
  plan();
}

void Shot::useScriptShapes() {
  if (std::exchange(hasScriptShapes_, true)) return;
  contacts_.staysTouched = true;
  plan();
}

void Shot::fadeOut() { fadeOut(stage_.dialect.fadeFrames); }

void Shot::fadeOut(std::uint8_t updates) {
  if (fade_ >= 0 && fadeLeft() <= updates) return;
  catchUp();
  fade_ = fadeSpan_ = updates;
  plan();
}

void Shot::addChild(int child, int updates, int distance, int angle) {
  if (Shot* shot = stage_.objects.find<Shot>(child)) stage_.shots.withdraw(*shot);
  catchUp();
  if (!brood_) brood_ = std::make_unique<Brood>();
  brood_->waiting.emplace(updates, Child{child, distance, angle});
  plan();
}

void Shot::place(Shot& child, const Child& offset) {
  const Point at =
      position() + child.position() + direction(motion_.angle() + offset.angle) * offset.distance;
  child.setX(at.x);
  child.setY(at.y);
}

void Shot::releaseChildren() {
  const auto [first, last] = brood_->waiting.equal_range(brood_->clock++);
  for (auto entry = first; entry != last; ++entry) {
    if (Shot* child = stage_.objects.find<Shot>(entry->second.id)) {
      place(*child, entry->second);
      stage_.shots.fire(*child);
    }
  }
  brood_->waiting.erase(first, last);
}

void Shot::move() {
  if (delay_ == 0) motion_.move(stage_.objects);
  if (const std::optional<int> held = motion_.graphic()) takeGraphic(*held);
}

void Shot::update(Stage& /*stage*/) {
  // Nothing below may count as sleep, or be slept through again.
  motion_.sleep(0, true);
  catchUp();
  const auto isCulled = [&] { return autoDeletes_ && isOutside(stage_.shotBounds()); };
  if (stage_.dialect.cullsBeforeMoving && isCulled()) return stage_.objects.remove(*this);
  move();
  if (delay_ == 0 && brood_) releaseChildren();
  delay_ = delay_ > 0 ? delay_ - 1 : 0;
  ++age_;
  transform.angles.z += spin_;
  if (fade_ >= 0) --fade_;
  afterMoving();

  if (!stage_.dialect.cullsBeforeMoving && isCulled()) return stage_.objects.remove(*this);
  if (penetration_ <= 0) return end(ShotEnding::Immediate);
  if (fade_ == 0) return end(ShotEnding::Fade);
  if (delay_ == 0) {
    if (lifetime_ > 0) {
      --lifetime_;
    } else {
      expire();
    }
  }
  plan();
}

void Shot::dropItems() {
  if (!leavesItems) return;
  for (const Point spot : itemSpots()) {
    stage_.listener.shotLeavesItem(id(), spot);
    if (as<Laser>() == nullptr || delay() == 0) stage_.items.dropBonus(spot);
  }
}

void Shot::end(ShotEnding how) {
  if (isDeleted()) return;
  const bool isToItem = how == ShotEnding::ToItem;
  if (isToItem) dropItems();
  if (side_ == Side::Enemy && (!isToItem || leavesItems)) {
    stage_.listener.enemyShotEnded(id(), whole(position()), how);
  }
  stage_.objects.remove(*this);
}

void Shot::onDelete() {
  stage_.shots.withdraw(*this);
  if (!brood_) return;
  for (const auto& [updates, child] : brood_->waiting) stage_.shots.orphan(child.id);
}

void Shot::addShapes(const Circle& region, std::vector<Shape>& shapes) const {
  if (isHarmful()) addBodyShapes(region, shapes);
}

void Shot::addBodyShapes(const Circle& region, std::vector<Shape>& shapes) const {
  if (graphic() != nullptr) addOwnShapes(region, shapes);
}

void Shot::addOwnShapes(const Circle& /*region*/, std::vector<Shape>& shapes) const {
  const assets::ShotGraphic& shown = *graphic();
  for (const assets::HitCircle& circle : shown.circles) {
    Point centre = position();
    if (circle.x != 0 || circle.y != 0) {
      const Direction turn = direction(pictureAngle(shown));
      centre = centre + turn * circle.x + Direction{turn.y, -turn.x} * circle.y;
    }
    shapes.push_back(Shape::circle(centre, circle.radius));
  }
}

}  // namespace tamaya::world
