#include "world/laser.hpp"

#include "world/stage.hpp"

namespace tamaya::world {

namespace {

// More than the rounding to whole pixels can move any point of a line.
constexpr double kSlack = 3;

// Adds a line between whole pixels, unless it passes the region by.
void addLine(Point from, Point to, int halfWidth, const Circle& region, std::vector<Shape>& shapes) {
  const double reach = region.radius + std::abs(halfWidth) + kSlack;
  const Point way = to - from;
  const Point gap = region.centre - from;
  const double aside = way.x * gap.y - way.y * gap.x;
  if (aside * aside > reach * reach * dot(way, way)) return;
  shapes.push_back(Shape::line(whole(from), whole(to), halfWidth));
}

// How far a point can go that way and stay in the box.
double wayOut(Point from, Direction way, const Box& box) {
  if (!box.holds(from)) return 0;
  return std::min(way.x == 0 ? HUGE_VAL : ((way.x > 0 ? box.right : box.left) - from.x) / way.x,
                  way.y == 0 ? HUGE_VAL : ((way.y > 0 ? box.bottom : box.top) - from.y) / way.y);
}

}  // namespace

Laser::Laser(Stage& stage, ObjectType type) : Shot(stage, type) {
  addClass(kClass);
  setPenetration(kSpellResistant);
  grazeInterval = 20;
}

void Laser::setLength(int length) {
  catchUp();
  length_ = length;
  if (harmlessStart_ < 0) harmlessStart_ = length / 10;
  if (harmlessEnd_ < 0) harmlessEnd_ = length / 10;
  plan();
}

void Laser::setWidth(int width) {
  width_ = stage_.dialect.hasExactShapes ? std::max(width, 0) : width;
  if (hitWidth_ < 0) setHitWidth(width_ / 4);
}

void Laser::setHitWidth(int width) {
  hitWidth_ = stage_.dialect.hasExactShapes ? std::max(width, 0) : width;
  plan();
}

void Laser::setHarmlessEnds(double start, double end) {
  harmlessStart_ = truncated(start);
  harmlessEnd_ = truncated(end);
  harmlessShares_ = {static_cast<float>(start), static_cast<float>(end)};
  plan();
}

void Laser::copy(const Shot& other) {
  Shot::copy(other);
  const auto& laser = static_cast<const Laser&>(other);
  std::tie(length_, width_, hitWidth_, harmlessShares_, itemSpacing) =
      std::tie(laser.length_, laser.width_, laser.hitWidth_, laser.harmlessShares_, laser.itemSpacing);
}

std::vector<Point> Laser::spotsAlong(Point from, Direction way, double distance) const {
  std::vector<Point> spots;
  double offset = 0;
  while (offset < distance && spots.size() < kMostItems) {
    spots.push_back(from + way * offset);
    offset += itemSpacing;
  }
  return spots;
}

LooseLaser::LooseLaser(Stage& stage) : Laser(stage, ObjectType::LooseLaser) { motion_.leadBeam(); }

void LooseLaser::setX(double x) {
  catchUp();
  Laser::setX(x);
  settledAt_.x = tail_.x = position().x;
  plan();
}

void LooseLaser::setY(double y) {
  catchUp();
  Laser::setY(y);
  settledAt_.y = tail_.y = position().y;
  plan();
}

// Move by move, because a length is often a multiple of the speed, and then each rounding counts.
Point LooseLaser::tail() const {
  const Point step = heading_ * speed_;
  Point head = settledAt_;
  Point end = tail_;
  for (auto left = motion_.moves() - std::exchange(movesFollowed_, motion_.moves()); left > 0; --left) {
    head = head + step;
    if (world::length(head - end) > length()) end = end + step;
  }
  settledAt_ = head;
  return tail_ = end;
}

void LooseLaser::move() {
  if (age() == 0) tail_ = position();
  if (delay() == 0) motion_.move(stage_.objects, &compass_);
  movesFollowed_ = motion_.moves();
  settledAt_ = position();
  speed_ = motion_.speed();
  heading_ = compass_.towards(motion_.angle());
  if (delay() <= 0 && extent() > length()) tail_ = tail_ + heading_ * speed_;
}

// The kernels know nothing of its tail, so it wakes before both ends can have left.
int LooseLaser::quietUpdates() const {
  if (age() == 0 || !motion_.isSteady() || motion_.speed() != speed_ || !(speed_ > 0) ||
      !compass_.showed(motion_.angle()))
    return 0;
  const Box bounds = stage_.shotBounds();
  const double room = std::max(wayOut(position(), heading_, bounds), wayOut(tail_, heading_, bounds));
  return truncated(std::min(room / speed_ * 0.999, 1e6));
}

double LooseLaser::extentOfShapes() const {
  const double longest = std::max(length() + std::abs(speed_), extent());
  return longest + std::fabs(harmlessEnd_) + std::fabs(std::min(harmlessStart_, 0)) + std::fabs(hitWidth()) +
         kSlack;
}

void LooseLaser::addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const {
  const Direction ahead = compass_.showed(motion_.angle()) ? heading_ : direction(motion_.angle());
  const int present = truncated(extent());
  addLine(position() - ahead * std::min(present, harmlessStart_),
          tail_ + ahead * std::min(present, harmlessEnd_), hitWidth(), region, shapes);
}

StraightLaser::StraightLaser(Stage& stage) : Laser(stage, ObjectType::StraightLaser) { addClass(kClass); }

void StraightLaser::place(Shot& child, const Child& offset) {
  const double angle = beamAngle + offset.angle;
  Motion& childMotion = *child.motion();
  childMotion.setPosition(position() + child.position() + direction(angle) * offset.distance);
  childMotion.setAngle(angle + childMotion.angle());
}

void StraightLaser::afterMoving() {
  if (delay() <= 0) widthScale_ = std::min(1.0, widthScale_ + 0.1);
}

int StraightLaser::quietUpdates() const {
  return delay() > 0 || widthScale_ == 1 ? std::numeric_limits<int>::max() : 0;
}

double StraightLaser::extentOfShapes() const {
  return std::max(std::fabs(harmlessStart_), static_cast<double>(length()) - harmlessEnd_) +
         std::fabs(hitWidth()) + kSlack;
}

bool StraightLaser::isOutside(const Box& bounds) const {
  return bounds.excludes(position()) && bounds.excludes(position(), pointAt(length()));
}

void StraightLaser::addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const {
  if (widthScale_ < 1 && side() == Side::Enemy) return;
  const Direction way = compass_.towards(beamAngle);
  const double harmful = std::max(static_cast<double>(length()) - harmlessEnd_, 0.0);
  addLine(position() + way * harmlessStart_, position() + whole(way * harmful), hitWidth(), region, shapes);
}

CurvedLaser::CurvedLaser(Stage& stage) : Laser(stage, ObjectType::CurvedLaser) { addClass(kClass); }

void CurvedLaser::noteStep(Point from, Point to) {
  const Point gap = to - from;
  if (!(dot(gap, gap) <= longestStep_ * longestStep_)) longestStep_ = world::length(gap);
}

void CurvedLaser::pushNode(Point at) {
  if (!trail_.empty()) noteStep(trail_.back(), at);
  trail_.push_back(at);
}

void CurvedLaser::placeNode(std::size_t node, Point at) {
  trail_[tailIndex_ + node] = at;
  if (node > 0) noteStep(nodes()[node - 1], at);
  if (node + 1 < nodes().size()) noteStep(nodes()[node + 1], at);
}

void CurvedLaser::move() {
  motion_.move(stage_.objects);
  pushNode(position());
  // One node at most is dropped, so a laser that is made shorter keeps its length.
  if (nodes().size() > mostNodes()) keepNodes(nodes().size() - 1);
}

void CurvedLaser::keepNodes(std::size_t count) {
  tailIndex_ = trail_.size() - count;
  if (tailIndex_ > count) {
    trail_.erase(trail_.begin(), trail_.begin() + static_cast<std::ptrdiff_t>(std::exchange(tailIndex_, 0)));
  }
}

bool CurvedLaser::isOutside(const Box& bounds) const {
  const auto isOut = [&](Point node) { return bounds.excludes(node); };
  return !nodes().empty() && isOut(nodes().back()) && std::all_of(nodes().begin(), nodes().end(), isOut);
}

void CurvedLaser::addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const {
  const auto harmless = static_cast<std::size_t>(static_cast<double>(nodes().size()) * harmlessShare_);
  addSegments(nodes().subspan(harmless, nodes().size() - 2 * harmless), Shape::line({}, {}, hitWidth()),
              region, shapes);
}

void CurvedLaser::addSegments(std::span<const Point> all, Shape model, const Circle& region,
                              std::vector<Shape>& shapes) const {
  const auto comesNear = [&](std::ptrdiff_t node, int steps) {
    const Point gap = all[node] - region.centre;
    const double reach = region.radius + std::fabs(model.radius) + steps * longestStep_;
    return !(dot(gap, gap) > reach * reach);
  };
  // One node stands for a whole stretch of the ribbon, which is passed over if that node is far enough.
  constexpr int kStretch = 8;
  const auto middle = std::ssize(all) / 2;
  if (all.empty() || !comesNear(middle, static_cast<int>(middle) + 1)) return;
  for (auto first = std::ssize(all) - 1; first > 0; first -= kStretch) {
    const auto last = std::max<std::ptrdiff_t>(first - kStretch, 0);
    if (!comesNear((first + last) / 2, kStretch / 2)) continue;
    for (auto node = first; node > last; --node) {
      if (!comesNear(node, 1)) continue;
      Shape& segment = shapes.emplace_back(model);
      segment.from = all[node];
      segment.to = all[node - 1];
    }
  }
}

}  // namespace tamaya::world
