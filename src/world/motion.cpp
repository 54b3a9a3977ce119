#include "world/motion.hpp"

#include <limits>

#include "world/motion_plans.hpp"
#include "world/object_pool.hpp"
#include "world/ph3sx/pilot.hpp"

namespace tamaya::world {
namespace {

using Kind = Pattern::Kind;
using ph3sx::Pilot;

void advance(double& value, double change, double limit) {
  value += change;
  if ((change > 0 && value > limit) || (change < 0 && value < limit)) value = limit;
}

}  // namespace

void Motion::PlansDeleter::operator()(Plans* plans) const { std::default_delete<Plans>()(plans); }

Motion::Plans& Motion::plans() {
  if (!plans_) plans_.reset(std::make_unique<Plans>().release());
  return *plans_;
}

void Motion::copy(const Motion& other) {
  for (const MotionField which : {kX, kY, kA, kAChange, kALimit, kB, kBChange, kBLimit})
    field(which) = other.field(which);
  isPaused_ = other.isPaused_;
  kind_ = other.kind_;
  moves_ = other.moves();
  if (other.plans_) plans() = *other.plans_;
}

double Motion::otherAngle() const {
  if (isConverting()) return Pilot::angleOf(*this);
  return kind_ == Kind::Cartesian ? bearing({field(kA), field(kB)}) : field(kB);
}

void Motion::setOtherSpeed(double speed) {
  if (isConverting()) return Pilot(*this).setSpeed(speed);
  polarField(kA) = speed;
}

void Motion::setOtherAngle(double angle) {
  if (!isConverting()) {
    polarField(kB) = angle;
  } else if (kind_ == Kind::Polar && !leadsBeam_) {
    field(kB) = ph3sx::wrapped(toRadians(angle));
  } else {
    Pilot(*this).setHeading(toRadians(angle));
  }
}

void Motion::setAcceleration(double acceleration) {
  if (isConverting()) return Pilot(*this).setAcceleration(acceleration);
  polarField(kAChange) = acceleration;
}

void Motion::setTopSpeed(double speed) {
  if (isConverting()) return Pilot(*this).setTopSpeed(speed);
  polarField(kALimit) = speed;
}

void Motion::setTurn(double turn) {
  if (isConverting()) return Pilot(*this).setTurn(turn);
  polarField(kBChange) = turn;
  field(kBLimit) = std::copysign(HUGE_VAL, turn);
}

void Motion::start(Pattern pattern) {
  if (isConverting() && pattern.kind == Kind::Polar)
    pattern.b = {ph3sx::wrapped(toRadians(pattern.b.value)), toRadians(pattern.b.change)};
  follow(pattern);
}

void Motion::follow(const Pattern& pattern) {
  wake();
  kind_ = pattern.kind;
  field(kA) = pattern.a.value;
  field(kAChange) = pattern.a.change;
  field(kALimit) = pattern.a.limit;
  field(kB) = pattern.b.value;
  field(kBChange) = pattern.b.change;
  field(kBLimit) = pattern.b.limit;
  if (!isConverting()) graphic_ = pattern.graphic.value_or(kNoGraphic);
  if (plans_ || pattern.target != kNoObject) {
    plans().target = pattern.target;
    plans_->bearingScale = pattern.bearingScale;
    plans_->angle = 0;
    plans_->turn = {};
  }
}

void Motion::followAfter(int moves, const Pattern& pattern) {
  if (moves == 0) return takeOver(pattern);
  wake();
  plans().waiting[moves_ + moves] = pattern;
}

void Motion::takeOver(Pattern pattern) {
  if (pattern.addsAngle) pattern.b.value += angle();
  if (pattern.a.value == kNoChange || pattern.b.value == kNoChange) {
    const Point kept = pattern.kind == Kind::Polar ? Point{speed(), angle()} : direction(angle()) * speed();
    if (pattern.a.value == kNoChange) pattern.a.value = kept.x;
    if (pattern.b.value == kNoChange) pattern.b.value = kept.y;
  }
  follow(pattern);
}

void Motion::goStraight(Kind kind, Point destination, Ramp speed) {
  follow({kind, speed, {bearing(destination - position())}});
  plans().destination = destination;
}

void Motion::goInMoves(Point destination, int moves) {
  if (isConverting()) return Pilot(*this).begin(ph3sx::Trip::inMoves(destination, moves, Easing::Linear));
  goStraight(Kind::Counted, destination, {length(destination - position()) / moves});
  plans_->movesLeft = moves;
}

void Motion::goAtSpeed(Point destination, double speed) {
  if (isConverting()) return Pilot(*this).begin(ph3sx::Trip::atSpeed(destination, speed));
  goStraight(Kind::Counted, destination, {speed});
  plans_->movesLeft = truncated(length(destination - position()) / speed);
}

void Motion::goWeighted(Point destination, double weight, double topSpeed) {
  if (isConverting()) return Pilot(*this).begin(ph3sx::Trip::weighted(destination, weight, topSpeed));
  goStraight(Kind::Weighted, destination, {topSpeed, 0, topSpeed});
  plans_->weight = weight;
}

void Motion::prepareMove(const ObjectPool& objects) {
  auto& waiting = plans_->waiting;
  if (!waiting.empty() && waiting.begin()->first == moves_)
    takeOver(waiting.extract(waiting.begin()).mapped());
  const Object* target = objects.find(std::exchange(plans_->target, kNoObject));
  if (target != nullptr && target->motion() != nullptr) {
    field(kB) += bearing(target->motion()->position() - position()) * plans_->bearingScale;
  }
  if (kind_ != Kind::Weighted) return;
  const double distance = length(plans_->destination - position());
  if (distance < 1) {
    kind_ = Kind::Counted;
    field(kA) = 0;
  } else {
    field(kA) = std::min(distance / plans_->weight, field(kALimit));
  }
}

void Motion::move(const ObjectPool& objects, Compass* compass) {
  if (isConverting()) {
    if (!isPaused_) Pilot(*this).move(objects, compass);
    return;
  }
  if (kind_ == Kind::None) return;
  wake();
  if (plans_) prepareMove(objects);
  advance(field(kA), field(kAChange), field(kALimit));
  advance(field(kB), field(kBChange), field(kBLimit));
  if (kind_ == Kind::Cartesian) {
    setPosition(position() + Point{field(kA), field(kB)});
  } else {
    setPosition(position() +
                (compass != nullptr ? compass->towards(field(kB)) : direction(field(kB))) * field(kA));
  }
  if (rules_ == MotionRules::Single) {
    for (const MotionField which : {kX, kY, kA, kB}) field(which) = single(field(which));
  }
  ++moves_;
  if (kind_ != Kind::Counted) return;
  if (plans_->movesLeft <= 1) {
    field(kA) = 0;
  } else {
    --plans_->movesLeft;
  }
}

void Motion::moveInto(double* lane) {
  double* const numbers = lane != nullptr ? lane : own_.data();
  const std::uint8_t stride = lane != nullptr ? MotionBlock::kLanes : 1;
  for (std::size_t which = 0; which < kMotionFieldCount; ++which) {
    numbers[which * stride] = numbers_[which * stride_];
  }
  numbers_ = numbers;
  stride_ = stride;
}

std::int64_t Motion::plainMovesAhead() const {
  if (isConverting()) return Pilot::plainMovesAhead(*this);
  constexpr std::int64_t kEndless = std::numeric_limits<int>::max();
  if (!plans_ || kind_ == Kind::None) return kEndless;
  const bool isArriving = kind_ == Kind::Weighted || (kind_ == Kind::Counted && field(kA) != 0);
  if (isArriving || plans_->target != kNoObject) return 0;
  // A pattern whose moment has passed blocks all later ones.
  const auto next = plans_->waiting.begin();
  return next == plans_->waiting.end() || next->first < moves_ ? kEndless : next->first - moves_;
}

void Motion::sleep(int updates, bool isHeld) {
  wake();
  // ph3sx counts the moves of an object without a pattern too.
  const bool isStill = isHeld || (kind_ == Kind::None && !isConverting());
  const std::int64_t granted = isStill ? updates : std::min<std::int64_t>(updates, plainMovesAhead());
  field(kSleep) = static_cast<double>(granted);
  field(kGait) = isStill                        ? kStillGait
                 : kind_ == Kind::Cartesian     ? kCartesianGait
                 : leadsBeam_ && isConverting() ? kBeamGait
                                                : kPolarGait;
  updatesGranted_ += granted;
  if (!isStill) moves_ += granted;
}

}  // namespace tamaya::world
