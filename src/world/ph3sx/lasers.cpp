#include "world/ph3sx/lasers.hpp"

#include "world/stage.hpp"

namespace tamaya::world::ph3sx {
namespace {

constexpr double kPenetration = 9'999'999;
constexpr float kThinnest = 0.05F;
constexpr float kWidening = 0.1F;
// A hitbox that is scaled to less than this is none.
constexpr float kLeastScale = 0.01F;
constexpr std::int64_t kHandlesOfOneLaser = 1 << 24;

void prepare(Laser& laser) {
  laser.setPenetration(kPenetration);
  laser.setSpellResistance(true);
}

Point between(Point from, Point to, double share) {
  return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

Direction narrowedUnit(Direction unit) {
  const Point rounded = narrowed({unit.x, unit.y});
  return {rounded.x, rounded.y};
}

// ph3sx takes a laser's sine and cosine of an angle in single precision.
double coarse(double degrees) { return toDegrees(single(toRadians(degrees))); }

double halfThicknessOf(const Laser& laser) { return laser.hitWidth() * laser.extras().hitboxScale.x / 2; }

bool hasThickness(const Laser& laser) {
  return laser.hitWidth() > 0 && std::abs(laser.extras().hitboxScale.x) >= kLeastScale;
}

// Whether the endless line through the laser misses the region.
bool passesBy(const Laser& laser, Point way, const Circle& region) {
  const Point gap = region.centre - laser.position();
  const double aside = way.x * gap.y - way.y * gap.x;
  const double reach = region.radius + std::abs(halfThicknessOf(laser)) + 1;
  return aside * aside > reach * reach * dot(way, way);
}

}  // namespace

LooseLaser::LooseLaser(Stage& stage) : world::LooseLaser(stage) { prepare(*this); }

LooseLaser::Body LooseLaser::body() const {
  if (position() == settledAt_) return {tail_, extent_};
  const double distance = world::length(position() - tail_);
  if (distance < length()) return {tail_, distance};
  return {position() - heading_ * length(), std::min(distance, length() + speed_)};
}

void LooseLaser::settle() {
  const Body now = body();
  tail_ = now.tail;
  extent_ = now.extent;
  settledAt_ = position();
}

void LooseLaser::move() {
  if (age() == 0) tail_ = origin_ = position();
  const Compass before = compass_;
  if (isFreeToMove()) motion_.move(stage_.objects, &compass_);
  if (delay() <= 0 || extras().movesInDelay) {
    extent_ = world::length(position() - tail_);
    if (extent_ >= length()) tail_ = position() - heading_ * length();
  }
  if (!before.showed(motion_.angle())) heading_ = narrowedUnit(direction(coarse(motion_.angle())));
  compass_.towards(motion_.angle());
  settledAt_ = position();
  speed_ = motion_.speed();
}

int LooseLaser::quietUpdates() const {
  const Point along = position() - tail_;
  const bool isInLine =
      std::abs(along.x * heading_.y - along.y * heading_.x) < 0.001 && dot(along, heading_ * 1) >= 0;
  return isInLine && world::length(along) <= length() + 0.001 ? world::LooseLaser::quietUpdates() : 0;
}

bool LooseLaser::isOutside(const Box& bounds) const {
  return !bounds.holds(position()) && !bounds.holds(tail_);
}

double LooseLaser::extentOfShapes() const {
  const double stretch =
      1 + std::abs(extras().hitboxScale.y) * (1 + std::abs(harmlessShares_.x) + std::abs(harmlessShares_.y));
  const double longest = std::max<double>(std::abs(length()), world::length(position() - tail_)) + 1;
  const bool isPlain = extras().hitboxScale.y == 1 && std::min(harmlessShares_.x, harmlessShares_.y) >= 0 &&
                       std::max(harmlessShares_.x, harmlessShares_.y) <= 1;
  return longest * (isPlain ? 1 : stretch) + std::abs(halfThicknessOf(*this));
}

void LooseLaser::addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const {
  if (passesBy(*this, position() - tail_, region) || !hasThickness(*this)) return;
  const Point tail = body().tail;
  const auto cut = [&](float share) { return (1 - (1 - share) * extras().hitboxScale.y) / 2; };
  shapes.push_back(Shape::bar(between(position(), tail, cut(harmlessShares_.x)),
                              between(tail, position(), cut(harmlessShares_.y)), halfThicknessOf(*this)));
}

std::vector<Point> LooseLaser::itemSpots() const {
  return spotsAlong(position(), {-heading_.x, -heading_.y}, body().extent);
}

void LooseLaser::copy(const Shot& other) {
  Laser::copy(other);
  const auto& laser = static_cast<const LooseLaser&>(other);
  std::tie(tail_, origin_, settledAt_, extent_, speed_, heading_) =
      std::tie(laser.tail_, laser.origin_, laser.settledAt_, laser.extent_, laser.speed_, laser.heading_);
  settle();
}

StraightLaser::StraightLaser(Stage& stage) : world::StraightLaser(stage) {
  prepare(*this);
  beamAngle = 0;
  widthScale_ = kThinnest;
}

void StraightLaser::setMayExpand(bool mayExpand) {
  mayExpand_ = mayExpand;
  plan();
}

float StraightLaser::nextWidthScale() const {
  const auto present = static_cast<float>(widthScale_);
  return mayExpand_ && delay() <= 0 ? std::min(present + kWidening, 1.0F)
                                    : std::max(present - kWidening, kThinnest);
}

void StraightLaser::move() {
  if (age() == 0 && delay() == 0) widthScale_ = 1;
  Shot::move();  // NOLINT(bugprone-parent-virtual-call)
  widthScale_ = nextWidthScale();
}

int StraightLaser::quietUpdates() const {
  return age() > 0 && nextWidthScale() == widthScale_ ? std::numeric_limits<int>::max() : 0;
}

bool StraightLaser::isOutside(const Box& bounds) const {
  return !bounds.holds(position()) && !bounds.holds(position() + direction(beamAngle) * length());
}

double StraightLaser::extentOfShapes() const {
  const double stretch =
      std::max({1.0F, std::abs(harmlessShares_.x), 1 - harmlessShares_.y, harmlessShares_.y});
  return std::abs(length() * double{extras().hitboxScale.y}) * stretch + std::abs(halfThicknessOf(*this));
}

void StraightLaser::addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const {
  const Direction way = narrowedUnit(compass_.towards(beamAngle));
  if (passesBy(*this, way * 1, region)) return;
  const float reach = static_cast<float>(length()) * extras().hitboxScale.y;
  if ((widthScale_ < 1 && side() == Side::Enemy) || !hasThickness(*this) || std::abs(reach) < kLeastScale)
    return;
  const Point end = position() + way * reach;
  shapes.push_back(Shape::bar(between(position(), end, harmlessShares_.x / 2),
                              between(end, position(), harmlessShares_.y / 2), halfThicknessOf(*this)));
}

std::vector<Point> StraightLaser::itemSpots() const {
  return spotsAlong(position(), age() > 0 ? narrowedUnit(direction(coarse(beamAngle))) : Direction{},
                    length());
}

void StraightLaser::copy(const Shot& other) {
  Laser::copy(other);
  const auto& laser = static_cast<const StraightLaser&>(other);
  std::tie(beamAngle, showsSource, widthScale_, ends, mayExpand_) =
      std::tie(laser.beamAngle, laser.showsSource, laser.widthScale_, laser.ends, laser.mayExpand_);
}

CurvedLaser::CurvedLaser(Stage& stage) : world::CurvedLaser(stage) {
  prepare(*this);
  tipFade = 0;
  harmlessShares_ = {0.02F, 0.02F};
  itemSpacing = 6;
}

std::int64_t CurvedLaser::handleOf(int place) const {
  if (place < 0 || place >= std::ssize(nodes())) return 0;
  return (id() + 1) * kHandlesOfOneLaser + (nodesAdded_ - place) % kHandlesOfOneLaser;
}

std::optional<std::size_t> CurvedLaser::find(std::int64_t handle) const {
  if (handle / kHandlesOfOneLaser != id() + 1) return std::nullopt;
  const std::int64_t place = (nodesAdded_ - handle) & (kHandlesOfOneLaser - 1);
  return place < std::ssize(nodes()) ? std::optional<std::size_t>(nodes().size() - 1 - place) : std::nullopt;
}

void CurvedLaser::moveNode(std::size_t node, Point to) { placeNode(node, narrowed(to)); }

void CurvedLaser::addNode(Point at, const NodeLook& look) {
  pushNode(narrowed(at));
  looks_.push_back(look);
  ++nodesAdded_;
  keepNodes(std::min(nodes().size(), mostNodes()));
  if (looks_.size() > 2 * nodes().size()) looks_.erase(looks_.begin(), looks_.end() - std::ssize(nodes()));
}

void CurvedLaser::move() {
  if (age() == 0) origin_ = position();
  if (isFreeToMove()) motion_.move(stage_.objects, &compass_);
  const Direction heading = compass_.towards(motion_.angle());
  addNode(position(), {{static_cast<float>(heading.x), static_cast<float>(heading.y)}});
}

bool CurvedLaser::isOutside(const Box& bounds) const {
  return std::none_of(nodes().rbegin(), nodes().rend(), [&](Point node) { return bounds.holds(node); });
}

void CurvedLaser::addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const {
  if (nodes().size() < 2 || !hasThickness(*this) || std::abs(extras().hitboxScale.y) < kLeastScale) return;
  // The segments that hurt, counted from the head.
  const auto count = static_cast<int>(nodes().size());
  const auto placeAt = [&](float share) { return truncated(static_cast<float>(count) * share); };
  const int first = std::max(placeAt(harmlessShares_.x / 2), 0);
  const int last = std::min(placeAt(0.5F + (1 - harmlessShares_.y) / 2), count - 2);
  if (first > last) return;
  addSegments(nodes().subspan(count - 2 - last, last - first + 2), Shape::bar({}, {}, halfThicknessOf(*this)),
              region, shapes);
}

std::vector<Point> CurvedLaser::itemSpots() const {
  std::vector<Point> spots;
  const auto spacing = static_cast<float>(itemSpacing);
  float owed = 0;
  for (auto node = std::ssize(nodes()) - 1; node > 0; --node) {
    const auto step = static_cast<float>(world::length(nodes()[node - 1] - nodes()[node]));
    owed += step;
    float along = 0;
    while (owed >= spacing && spots.size() < kMostItems) {
      spots.push_back(
          narrowed(between(nodes()[node], nodes()[node - 1], spacing >= step ? 0 : along / step)));
      along += spacing;
      owed -= spacing;
    }
  }
  return spots;
}

void CurvedLaser::copy(const Shot& other) {
  Laser::copy(other);
  const auto& laser = static_cast<const CurvedLaser&>(other);
  std::tie(tipFade, hasCaps, origin_) = std::tie(laser.tipFade, laser.hasCaps, laser.origin_);
  for (std::size_t node = 0; node < laser.nodes().size(); ++node)
    addNode(laser.nodes()[node], laser.looks()[node]);
}

}  // namespace tamaya::world::ph3sx
