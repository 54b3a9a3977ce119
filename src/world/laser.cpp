#include "world/laser.hpp"

#include "world/stage.hpp"

namespace tamaya::world {
namespace {

constexpr std::size_t kMostItemsFromOneLaser = 10'000;

}  // namespace

Laser::Laser(Stage& stage, ObjectType type) : Shot(stage, type) {
  addClass(kClass);
  setPenetration(kSpellResistant);
}

void Laser::setLength(int length) {
  length_ = length;
  if (harmlessStart < 0) harmlessStart = length / 10;
  if (harmlessEnd < 0) harmlessEnd = length / 10;
}

void Laser::setWidth(int width) {
  width_ = width;
  if (hitHalfWidth < 0) hitHalfWidth = width / 4;
}

void Laser::touchedPlayer() {
  if (canBeGrazed()) grazePause_ = grazeInterval > 0 ? grazeInterval : std::numeric_limits<int>::max();
}

void Laser::afterMoving() { grazePause_ = std::max(grazePause_ - 1, 0); }

std::vector<Point> Laser::spotsAlong(double angle, double sign, int distance) const {
  std::vector<Point> spots;
  const Direction along = direction(angle);
  double offset = 0;
  while (offset < distance && spots.size() < kMostItemsFromOneLaser) {
    spots.push_back(whole(position()) + along * (sign * offset));
    offset += itemSpacing;
  }
  return spots;
}

void LooseLaser::setX(double x) {
  Laser::setX(x);
  tail_.x = x;
}

void LooseLaser::setY(double y) {
  Laser::setY(y);
  tail_.y = y;
}

void LooseLaser::move() {
  if (age() == 0) tail_ = position();
  if (delay() == 0) motion_.move(stage_.objects);
  if (delay() <= 0 && extent() > length()) tail_ = tail_ + direction(motion_.angle()) * motion_.speed();
}

void LooseLaser::addOwnShapes(const Circle& /*region*/, std::vector<Shape>& shapes) const {
  const Direction ahead = direction(motion_.angle());
  const int present = truncated(extent());
  shapes.push_back(Shape::line(whole(position() - ahead * std::min(present, harmlessStart)),
                               whole(tail_ + ahead * std::min(present, harmlessEnd)), hitHalfWidth));
}

StraightLaser::StraightLaser(Stage& stage) : Laser(stage, ObjectType::StraightLaser) { addClass(kClass); }

void StraightLaser::place(Shot& child, const Child& offset) {
  const double angle = beamAngle + offset.angle;
  Motion& childMotion = *child.motion();
  childMotion.setPosition(position() + child.position() + direction(angle) * offset.distance);
  childMotion.setAngle(angle + childMotion.angle());
}

void StraightLaser::afterMoving() {
  Laser::afterMoving();
  if (delay() <= 0) widthScale_ = std::min(1.0, widthScale_ + 0.1);
}

bool StraightLaser::isOutside(const Box& bounds) const {
  return bounds.excludes(position(), pointAt(length()));
}

void StraightLaser::addOwnShapes(const Circle& /*region*/, std::vector<Shape>& shapes) const {
  if (widthScale_ < 1 && side() == Side::Enemy) return;
  shapes.push_back(Shape::line(whole(position() + direction(beamAngle) * harmlessStart),
                               pointAt(std::max(static_cast<double>(length()) - harmlessEnd, 0.0)),
                               hitHalfWidth));
}

CurvedLaser::CurvedLaser(Stage& stage) : Laser(stage, ObjectType::CurvedLaser) { addClass(kClass); }

void CurvedLaser::move() {
  motion_.move(stage_.objects);
  if (!trail_.empty()) {
    const double step = world::length(position() - trail_.back());
    longestStep_ = step <= longestStep_ ? longestStep_ : step;
  }
  trail_.push_back(position());
  // One node at most is dropped, so a laser that is made shorter keeps its length.
  if (nodes().size() > std::min(static_cast<std::size_t>(length()), kMostNodes)) ++tailIndex_;
  if (tailIndex_ > nodes().size()) {
    trail_.erase(trail_.begin(), trail_.begin() + static_cast<std::ptrdiff_t>(std::exchange(tailIndex_, 0)));
  }
}

bool CurvedLaser::isOutside(const Box& bounds) const {
  const auto isOut = [&](Point node) { return bounds.excludes(node); };
  return !nodes().empty() && isOut(nodes().back()) && std::all_of(nodes().begin(), nodes().end(), isOut);
}

void CurvedLaser::addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const {
  const auto harmless = static_cast<std::size_t>(static_cast<double>(nodes().size()) * harmlessShare_);
  const std::span<const Point> all = nodes().subspan(harmless, nodes().size() - 2 * harmless);
  const auto comesNear = [&](std::ptrdiff_t node, int steps) {
    const Point gap = all[node] - region.centre;
    const double reach = region.radius + std::fabs(hitHalfWidth) + steps * longestStep_;
    return !(dot(gap, gap) > reach * reach);
  };
  // One node stands for a whole stretch of the ribbon, which is passed over if that node is far enough.
  constexpr int kStretch = 8;
  for (auto first = std::ssize(all) - 1; first > 0; first -= kStretch) {
    const auto last = std::max<std::ptrdiff_t>(first - kStretch, 0);
    if (!comesNear((first + last) / 2, kStretch / 2)) continue;
    for (auto node = first; node > last; --node) {
      if (comesNear(node, 1)) shapes.emplace_back() = Shape::line(all[node], all[node - 1], hitHalfWidth);
    }
  }
}

}  // namespace tamaya::world
