#include "world/ph3sx/pilot.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "world/motion_plans.hpp"
#include "world/object_pool.hpp"

namespace tamaya::world::ph3sx {
namespace {

using Kind = Pattern::Kind;

double radiansUnlessKept(double degrees) { return degrees == kNoChange ? degrees : toRadians(degrees); }

Ramp radiansUnlessKept(Ramp degrees) {
  return {radiansUnlessKept(degrees.value), radiansUnlessKept(degrees.change),
          radiansUnlessKept(degrees.limit)};
}

void setUnlessKept(double& number, double value) {
  if (value != kNoChange) number = value;
}

void advance(double& value, double change, double limit) {
  if (change == 0) return;
  value += change;
  if (limit != kUncapped && (change > 0 ? value > limit : value < limit)) value = limit;
}

bool hasAxes(Kind kind) { return kind == Kind::Cartesian || kind == Kind::Turned; }
bool isTrip(Kind kind) { return kind == Kind::Counted || kind == Kind::Eased || kind == Kind::Weighted; }

// Negative if it points backwards. As on the original, whatever lies on an axis counts as pointing right.
double lengthAlong(Point vector, double heading) {
  const double own = vector.x != 0 && vector.y != 0 ? radiansOf(vector) : 0;
  return unitAt(own - heading).x > 0 ? length(vector) : -length(vector);
}

constexpr auto kIsLater = [](const auto& a, const auto& b) {
  return a.moment != b.moment ? a.moment > b.moment : a.serial > b.serial;
};

}  // namespace

Change Change::polar(Ramp speed, double angle, Ramp turn) {
  return {Kind::Polar, speed, kKeptRamp, radiansUnlessKept(angle), radiansUnlessKept(turn)};
}

Change Change::turned(Ramp x, Ramp y, double angle, Ramp turn) {
  return {Kind::Turned, x, y, radiansUnlessKept(angle), radiansUnlessKept(turn)};
}

double Pilot::angleOf(const Motion& motion) {
  if (motion.kind_ == Kind::Steered) {
    const Point facing = {motion.field(kALimit), motion.field(kBLimit)};
    return facing == Point{0, -1} ? 270 : bearing(facing);
  }
  if (!hasAxes(motion.kind_)) return toDegrees(motion.field(kB));
  const double planned = motion.plans_ ? toDegrees(motion.plans_->angle) : 0;
  const Point speeds = {motion.field(kA), motion.field(kB)};
  if (speeds != Point{}) return bearing(speeds) + (motion.kind_ == Kind::Turned ? planned : 0);
  // At rest it keeps its last heading. If it only passes through rest, that was against the acceleration.
  const Point change = {motion.field(kAChange), motion.field(kBChange)};
  const bool isPassing = change != Point{} && Point{motion.field(kALimit), motion.field(kBLimit)} != Point{};
  return isPassing && planned == 0 && motion.moves() > 0 ? bearing(Point{} - change) : planned;
}

Point Pilot::velocityOf(const Motion& motion) {
  const Point own = {motion.field(kA), motion.field(kB)};
  if (motion.kind_ == Kind::Steered) return {motion.field(kAChange), motion.field(kBChange)};
  if (motion.kind_ == Kind::Turned) return turnedBy(own, unitAt(motion.plans_->angle));
  return motion.kind_ == Kind::Cartesian ? own : unitAt(own.y) * own.x;
}

void Pilot::setAxes(Point speeds) {
  if (speeds == Point{} && motion_.kind_ == Kind::Cartesian && pair(kA, kB) != Point{})
    motion_.plans().angle = radiansOf(pair(kA, kB));
  setPair(kA, kB, speeds);
}

void Pilot::setVelocity(Point velocity) {
  if (motion_.kind_ == Kind::Polar) return setPair(kA, kB, {length(velocity), wrapped(radiansOf(velocity))});
  if (!hasAxes(motion_.kind_)) motion_.follow(Pattern::cartesian({}, {}));
  motion_.wake();
  setAxes(velocity);
}

void Pilot::setVelocityAlong(double Point::*axis, double speed) {
  Point speeds = hasAxes(motion_.kind_) ? pair(kA, kB) : motion_.kind_ == Kind::Polar ? velocity() : Point{};
  speeds.*axis = speed;
  setVelocity(speeds);
}

void Pilot::setRampPart(MotionField first, MotionField second, double value) {
  if (!hasAxes(motion_.kind_)) {
    become(Kind::Polar);
    field(first) = value;
    return;
  }
  motion_.wake();
  const double factor = value / length(pair(first, second));
  setPair(first, second, {field(first) * factor, field(second) * factor});
}

void Pilot::setSpeed(double speed) {
  if (speed == 0 && hasAxes(motion_.kind_) && pair(kA, kB) != Point{}) return setVelocity({});
  setRampPart(kA, kB, speed);
}

void Pilot::setHeading(double radians) {
  if (hasAxes(motion_.kind_)) {
    const double offset = motion_.kind_ == Kind::Turned ? motion_.plans_->angle : 0;
    return setVelocity(unitAt(radians - offset) * length(pair(kA, kB)));
  }
  become(Kind::Polar);
  field(kB) = wrapped(radians);
}

void Pilot::setTurn(double turn) {
  if (motion_.kind_ != Kind::Turned) become(Kind::Polar);
  if (motion_.plans_) motion_.wake();
  (motion_.kind_ == Kind::Turned ? motion_.plans_->turn.value : field(kBChange)) = toRadians(turn);
}

void Pilot::setTurnAcceleration(double acceleration) {
  if (motion_.kind_ != Kind::Turned) become(Kind::Polar);
  motion_.wake();
  motion_.plans().turn.change = toRadians(acceleration);
}

void Pilot::setTopTurn(double turn) {
  // The original sets a turned pattern's acceleration instead.
  if (motion_.kind_ == Kind::Turned) return setTurnAcceleration(turn);
  become(Kind::Polar);
  motion_.wake();
  motion_.plans().turn.limit = toRadians(turn);
}

void Pilot::fly(double speed, double radians) { motion_.follow({Kind::Polar, {speed}, {wrapped(radians)}}); }

void Pilot::becomePolar() {
  Ramp speed = {motion_.kind_ == Kind::Steered ? 0 : motion_.speed()};
  const double heading = motion_.kind_ == Kind::Steered ? 0
                         : hasAxes(motion_.kind_)       ? toRadians(angleOf(motion_))
                                                        : field(kB);
  if (hasAxes(motion_.kind_)) {
    speed.change = lengthAlong(pair(kAChange, kBChange), heading);
    speed.limit = lengthAlong(pair(kALimit, kBLimit), heading);
  }
  motion_.follow({Kind::Polar, speed, {wrapped(heading)}});
}

void Pilot::become(Kind kind) {
  const Kind old = motion_.kind_;
  if (old == kind) return;
  if (kind == Kind::Polar) return becomePolar();
  std::array<Point, 3> parts{};
  if (hasAxes(old)) parts = {pair(kA, kB), pair(kAChange, kBChange), pair(kALimit, kBLimit)};
  if (old == Kind::Turned) {
    // The original swaps the sine and the cosine here.
    const Direction turn = unitAt(motion_.plans_->angle);
    for (Point& part : parts) part = turnedBy(part, {turn.y, turn.x});
  }
  if (old == Kind::Polar || isTrip(old)) parts[0] = velocity();
  if (old == Kind::Polar) {
    const Direction unit = {parts[0].x / field(kA), parts[0].y / field(kA)};
    parts[1] = unit * field(kAChange);
    parts[2] = unit * field(kALimit);
  }
  if (kind == Kind::Turned) motion_.plans();
  motion_.follow({kind, {parts[0].x, parts[1].x, parts[2].x}, {parts[0].y, parts[1].y, parts[2].y}});
}

void Pilot::take(const Change& change, const ObjectPool& objects) {
  become(change.kind);
  motion_.wake();
  setUnlessKept(field(kA), change.a.value);
  setUnlessKept(field(kAChange), change.a.change);
  setUnlessKept(field(kALimit), change.a.limit);
  if (change.graphic != kNoChange) motion_.graphic_ = change.graphic;
  if (change.kind == Kind::Polar) {
    setUnlessKept(field(kB), change.addsAngle ? field(kB) + change.angle : change.angle);
    setUnlessKept(field(kBChange), change.turn.value);
    const Object* target = objects.find(change.target);
    if (target != nullptr && target->motion() != nullptr)
      field(kB) += radiansOf(target->motion()->position() - motion_.position());
    field(kB) = wrapped(field(kB));
    if (change.limitAddsToSpeed) field(kALimit) += field(kA);
  } else {
    setUnlessKept(field(kB), change.b.value);
    setUnlessKept(field(kBChange), change.b.change);
    setUnlessKept(field(kBLimit), change.b.limit);
    if (change.kind == Kind::Cartesian) return;
    setUnlessKept(motion_.plans_->angle, change.angle);
    setUnlessKept(motion_.plans_->turn.value, change.turn.value);
  }
  const auto isNews = [](double number) { return number != 0 && number != kNoChange; };
  if (!motion_.plans_ && !isNews(change.turn.change) && !isNews(change.turn.limit)) return;
  setUnlessKept(motion_.plans().turn.change, change.turn.change);
  setUnlessKept(motion_.plans_->turn.limit, change.turn.limit);
}

void Pilot::begin(const Trip& trip) {
  const Point gap = trip.to - motion_.position();
  motion_.follow({trip.kind, {trip.topSpeed}, {radiansOf(gap)}});
  Motion::Plans& plans = motion_.plans();
  plans.trip = trip;
  plans.start = motion_.position();
  plans.distance = length(gap);
  plans.firstMove = motion_.moves_;
  if (trip.kind == Kind::Eased) field(kA) = easedSlope(trip.easing, 0) * (plans.distance / trip.pace);
  if (trip.kind == Kind::Counted) {
    // From here on the pace is the count of moves, and the speed is the one that arrives with the last.
    plans.trip.pace =
        static_cast<std::uint32_t>(truncated<std::int64_t>(std::floor(plans.distance / trip.pace + 0.001)));
    field(kA) = plans.distance / plans.trip.pace;
  }
}

void Pilot::obey(const Order& order, const ObjectPool& objects) {
  if (const auto* change = std::get_if<Change>(&order)) return take(*change, objects);
  begin(std::get<Trip>(order));
}

void Pilot::file(std::int64_t moves, const Order& order) {
  motion_.wake();
  Motion::Plans& plans = motion_.plans();
  if (plans.orders.size() == kMostOrders)
    throw Error(fmt::format("more than {} movement patterns are waiting for one object", kMostOrders));
  plans.orders.reserve(2);
  plans.orders.push_back({motion_.moves_ + moves, plans.ordersFiled++, order});
  std::push_heap(plans.orders.begin(), plans.orders.end(), kIsLater);
}

void Pilot::moveOnAxes() {
  Point speeds = pair(kA, kB);
  advance(speeds.x, field(kAChange), field(kALimit));
  advance(speeds.y, field(kBChange), field(kBLimit));
  setAxes(speeds);
  if (motion_.kind_ == Kind::Turned) {
    Ramp& turn = motion_.plans_->turn;
    advance(turn.value, turn.change, turn.limit);
    motion_.plans_->angle += turn.value;
  }
  motion_.setPosition(motion_.position() + velocity());
}

void Pilot::moveOnTrip() {
  Motion::Plans& plans = *motion_.plans_;
  const Trip& trip = plans.trip;
  const auto made = static_cast<double>(motion_.moves_ - plans.firstMove);
  if (trip.kind == Kind::Weighted) {
    const bool hasArrived = plans.distance < 0.1;
    field(kA) = hasArrived ? 0 : std::min(plans.distance / trip.pace, trip.topSpeed);
    plans.distance -= field(kA);
    motion_.setPosition(hasArrived ? trip.to : motion_.position() + velocity());
  } else if (made >= (trip.kind == Kind::Eased ? std::max(trip.pace, 1.0) : trip.pace)) {
    field(kA) = 0;
  } else if (trip.kind == Kind::Counted) {
    motion_.setPosition(motion_.position() + velocity());
  } else {
    const double share = (made + 1) / std::max(trip.pace, 1.0);
    const Point gap = trip.to - plans.start;
    const double covered = eased(trip.easing, share);
    field(kA) = easedSlope(trip.easing, share) * (plans.distance / trip.pace);
    motion_.setPosition(plans.start + Point{gap.x * covered, gap.y * covered});
  }
}

void Pilot::move(const ObjectPool& objects, Compass* compass) {
  motion_.wake();
  if (Motion::Plans* plans = motion_.plans_.get()) {
    auto& orders = plans->orders;
    while (!orders.empty() && orders.front().moment <= motion_.moves_) {
      obey(orders.front().order, objects);
      std::pop_heap(orders.begin(), orders.end(), kIsLater);
      orders.pop_back();
    }
    if (!orders.empty() && motion_.kind_ == Kind::None) fly(0, 0);
    if (motion_.kind_ == Kind::Polar) advance(field(kBChange), plans->turn.change, plans->turn.limit);
  }
  if (motion_.kind_ == Kind::Polar) {
    advance(field(kA), field(kAChange), field(kALimit));
    if (field(kBChange) != 0) field(kB) = wrapped(field(kB) + field(kBChange));
    const double heading = toDegrees(field(kB));
    motion_.setPosition(motion_.position() +
                        (compass != nullptr ? compass->towards(heading) : direction(heading)) * field(kA));
  } else if (hasAxes(motion_.kind_)) {
    moveOnAxes();
  } else if (isTrip(motion_.kind_)) {
    moveOnTrip();
  } else if (motion_.kind_ == Kind::Steered) {
    motion_.setPosition(motion_.position() + Direction{field(kAChange), field(kBChange)} * field(kA));
  }
  ++motion_.moves_;
}

std::int64_t Pilot::plainMovesAhead(const Motion& motion) {
  std::int64_t moves = std::numeric_limits<int>::max();
  const auto isZero = [&](MotionField x, MotionField y) {
    return motion.field(x) == 0 && motion.field(y) == 0;
  };
  // The heading with which it comes to rest has to be noted.
  if (motion.kind_ == Kind::Cartesian && isZero(kALimit, kBLimit) && !isZero(kAChange, kBChange) &&
      !isZero(kA, kB))
    return 0;
  const Motion::Plans* plans = motion.plans_.get();
  if (plans == nullptr) return moves;
  const std::int64_t tripLeft =
      plans->firstMove +
      static_cast<std::int64_t>(isTrip(motion.kind_) && motion.kind_ != Kind::Weighted ? plans->trip.pace
                                                                                       : 0) -
      motion.moves_;
  switch (motion.kind_) {
    case Kind::None: return plans->orders.empty() ? moves : 0;
    case Kind::Polar:
      if (plans->turn.change != 0 && motion.field(kBChange) != plans->turn.limit) return 0;
      break;
    case Kind::Cartesian: break;
    case Kind::Counted:
    case Kind::Eased:
      if (tripLeft < 0 && motion.field(kA) == 0) break;
      moves = motion.kind_ == Kind::Counted ? tripLeft : 0;
      break;
    default: return 0;
  }
  if (!plans->orders.empty()) moves = std::min(moves, plans->orders.front().moment - motion.moves_);
  return std::max<std::int64_t>(moves, 0);
}

}  // namespace tamaya::world::ph3sx
