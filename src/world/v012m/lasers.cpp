#include "world/v012m/lasers.hpp"

#include "world/stage.hpp"

namespace tamaya::world::v012m {
namespace {

constexpr int kDefaultWidth = 16;
constexpr int kWarmUpFrames = 9;
constexpr int kDyingFrames = 9;
constexpr double kHarmlessShare = 0.125;

// Fitted to recordings, within a pixel. In a short laser the two ends cross, and it hurts between them.
double harmlessEndOf(double length) { return std::clamp(std::abs(length) / 2, 16.0, 18.0); }

void prepare(Laser& laser) {
  laser.grazeInterval = 0;
  setLaserWidth(laser, kDefaultWidth);
}

}  // namespace

void setLaserWidth(Laser& laser, int width) {
  laser.setWidth(width);
  laser.setHitWidth(width / 4);
}

Beam::Beam(Stage& stage) : StraightLaser(stage) {
  addClass(kClass);
  prepare(*this);
}

void Beam::setSpan(double span) {
  span_ = single(span);
  setLength(truncated(span_));
}

void Beam::move() { warmth_ = delay() > 0 ? 0 : std::min(warmth_ + 1, kWarmUpFrames); }

void Beam::afterMoving() {
  beamAngle = pointing();
  widthScale_ = (warmth_ + 1.0) / (kWarmUpFrames + 1);
  grazeClock_.tick(grazePause_);
}

void Beam::place(Shot& child, const Child& offset) {
  const Point at = stepFrom(position(), pointing(), offset.distance) + child.position();
  child.setX(at.x);
  child.setY(at.y);
}

void Beam::addOwnShapes(const Circle& /*region*/, std::vector<Shape>& shapes) const {
  if (warmth_ < kWarmUpFrames) return;
  const double harmless = std::copysign(harmlessEndOf(span_), span_);
  shapes.push_back(Shape::line(stepFrom(position(), pointing(), harmless),
                               stepFrom(position(), pointing(), span_ - harmless), width() / 4.0));
}

PlannedBeam::PlannedBeam(Stage& stage, std::shared_ptr<const Object> holder)
    : Beam(stage), holder_(std::move(holder)) {
  addClass(kClass);
  setAutoDelete(false);
}

void PlannedBeam::take(Change change) {
  if (change.angle.value != kNoChange && change.aim != Aim::Absolute) {
    change.angle.value +=
        change.aim == Aim::Player ? aimAlong(stage_.playerPosition() - position()) : pointing();
  }
  for (const auto ramp : {&Change::angle, &Change::reach, &Change::heading}) {
    if ((change.*ramp).value == kNoChange) (change.*ramp).value = (now_.*ramp).value;
  }
  now_ = change;
}

void PlannedBeam::move() {
  Beam::move();
  if (const auto due = changes_.find(age()); due != changes_.end()) take(due->second);
  const auto advance = [](Ramp& ramp) { ramp.value = single(ramp.value + ramp.change); };
  advance(now_.angle);
  advance(now_.reach);
  setSpan(span() + now_.growth);
  const Point from = isTied() ? holder_->motion()->position() : position();
  motion_.setPosition(stepFrom(from, now_.heading.value, now_.reach.value));
  advance(now_.heading);
}

void PlannedBeam::afterMoving() {
  Beam::afterMoving();
  if (age() - 1 + kDyingFrames >= killAge_ || (isTied() && holder_->isDeleted())) fadeOut(kDyingFrames);
}

Dart::Dart(Stage& stage) : LooseLaser(stage) {
  prepare(*this);
  setSpellResistance(false);
}

void Dart::afterMoving() {
  if (delay() == 0) grazeClock_.tick(grazePause_);
}

void Dart::move() {
  lastTail_ = age() == 0 ? position() : tail_;
  LooseLaser::move();
}

bool Dart::isOutside(const Box& /*bounds*/) const {
  return delay() == 0 && stage_.fieldBounds().excludes(age() == 0 ? position() : lastTail_);
}

void Dart::addOwnShapes(const Circle& /*region*/, std::vector<Shape>& shapes) const {
  const Direction ahead = direction(motion_.angle());
  const double harmless = harmlessEndOf(extent());
  shapes.push_back(Shape::line(position() - ahead * harmless, lastTail_ + ahead * harmless, width() / 4.0));
}

Snake::Snake(Stage& stage) : CurvedLaser(stage) {
  prepare(*this);
  harmlessShare_ = kHarmlessShare;
  tipFade = 0;
}

void Snake::move() {
  if (delay() == 0 && length() >= kFewestNodes) CurvedLaser::move();
}

void Snake::afterMoving() {
  if (delay() == 0) grazeClock_.tick(grazePause_);
}

}  // namespace tamaya::world::v012m
