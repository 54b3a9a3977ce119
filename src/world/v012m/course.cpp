#include "world/v012m/course.hpp"

#include "world/random.hpp"
#include "world/v012m/angles.hpp"

namespace tamaya::world::v012m {
namespace {

constexpr double kHopWeight = 15;

double distanceTo(Point destination, const Motion& motion) {
  return single(length(narrowed(destination - motion.position())));
}

double hopAlong(Random& random, double from, double offset, double least, double most) {
  if (random.between(0, 1) < 0.5) offset = -offset;
  const double to = from + offset < least || from + offset > most ? from - offset : from + offset;
  return std::min(std::max(to, least), most);
}

}  // namespace

void Course::goAtSpeed(Motion& motion, Point destination, double speed) {
  kind_ = Kind::Counted;
  movesLeft_ = truncated(single(distanceTo(destination, motion) / speed));
  motion.setSpeed(single(speed));
  motion.setAngle(engineBearing(destination - motion.position()));
}

void Course::goInMoves(Motion& motion, Point destination, int moves) {
  goAtSpeed(motion, destination, distanceTo(destination, motion) / std::max(moves, 1));
  movesLeft_ = moves;
}

void Course::goWeighted(Motion& motion, Point destination, double weight, double topSpeed) {
  kind_ = Kind::Weighted;
  destination_ = destination;
  weight_ = weight;
  topSpeed_ = single(topSpeed);
  motion.setAngle(engineBearing(destination - motion.position()));
}

void Course::goCurved(const Motion& motion, Point destination, Point leaving, Point arriving, int moves) {
  kind_ = Kind::Curved;
  start_ = motion.position();
  destination_ = destination;
  leaving_ = leaving;
  arriving_ = arriving;
  curveFrames_ = std::max(moves, 1);
  movesLeft_ = curveFrames_ - 1;
}

void Course::hop(Motion& motion, Random& random, Point offset, double topSpeed, const Box& box) {
  const double x = hopAlong(random, motion.position().x, offset.x, box.left, box.right);
  const double y = hopAlong(random, motion.position().y, offset.y, box.top, box.bottom);
  goWeighted(motion, {x, y}, kHopWeight, topSpeed);
}

void Course::followCurve(Motion& motion) {
  const float t = static_cast<float>(curveFrames_ - movesLeft_ - 2) / static_cast<float>(curveFrames_);
  // In this order, the rounding is that of the original.
  const auto blend = [&](double Point::*axis) {
    const auto along = [&](Point point) { return static_cast<float>(point.*axis); };
    return (2 * t * t * t - 3 * t * t + 1) * along(start_) + (t * t * t - 2 * t * t + t) * along(leaving_) +
           (3 - 2 * t) * t * t * along(destination_) + t * t * (t - 1) * along(arriving_);
  };
  const Point to = narrowed({blend(&Point::x), blend(&Point::y)});
  motion.setSpeed(distanceTo(to, motion));
  motion.setAngle(engineBearing(to - motion.position()));
  motion.setPosition(to);
}

bool Course::steer(Motion& motion) {
  if (kind_ == Kind::Free) return false;
  const double distance = distanceTo(destination_, motion);
  if (kind_ == Kind::Weighted ? distance < 1 : movesLeft_ <= 0) {
    kind_ = Kind::Free;
    motion.setSpeed(0);
  } else if (kind_ == Kind::Weighted) {
    motion.setSpeed(std::min(single(distance / weight_), topSpeed_));
  } else {
    --movesLeft_;
    if (kind_ == Kind::Curved) followCurve(motion);
  }
  return kind_ == Kind::Curved;
}

Point Course::reportedVelocity(const Motion& motion) const {
  const Point velocity = stepFrom({}, motion.angle(), motion.speed());
  if (kind_ == Kind::Free || kind_ == Kind::Counted) return velocity;
  const auto sign = [](double x) { return x > 0 ? 1.0 : x < 0 ? -1.0 : 0.0; };
  return {sign(velocity.x), sign(velocity.y)};
}

}  // namespace tamaya::world::v012m
