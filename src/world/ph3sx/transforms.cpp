#include "world/ph3sx/transforms.hpp"

#include "world/ph3sx/pilot.hpp"
#include "world/stage.hpp"

namespace tamaya::world::ph3sx {
namespace {

using Act = Transform::Act;
using Numbers = decltype(Transform::numbers);

// In place of an angle: towards the player.
constexpr double kToPlayer = 16'777'216;

// How a shot that has stopped picks its next heading.
enum Restart { kAbsolute, kRelative, kScatteredAim, kAimed, kAnywhere };

class Transformer {
 public:
  Transformer(Shot& shot, Stage& stage) : shot_(shot), stage_(stage), motion_(*shot.motion()) {}

  // Returns how long the next transform waits.
  std::int64_t apply(const Transform& transform) {
    const Numbers& n = transform.numbers;
    const int first = truncated(n[0]);
    switch (transform.act) {
      case Act::Wait: return std::max(first, 0);
      case Act::AddSpeedAndAngle: addSpeedAndAngle(first, truncated(n[1]), n[2], n[3]); break;
      case Act::Turn:
        shot_.setSpin(static_cast<float>(n[2]));
        file(0, changing(kNoChange, n[1]));
        file(first, changing(kNoChange, 0));
        break;
      case Act::StopAndGo:
        stopAndGo(first, truncated(n[1]), truncated(n[2]), n[3], wrapped(toRadians(n[4])));
        return std::int64_t{first} * truncated(n[1]);
      case Act::Graphic: shot_.swapGraphic(first); break;
      case Act::Blend: shot_.blend = stage_.shots.blendNumbered(first); break;
      case Act::ReachSpeedAndAngle: reach(first, n[1], n[2]); break;
      default:
        if (const std::optional<Change> change = patternOf(transform.act, n)) file(first, *change);
    }
    return 0;
  }

 private:
  static Change changing(double acceleration, double turn, double topSpeed = kNoChange) {
    return Change::polar({kNoChange, acceleration, topSpeed}, kNoChange, {turn, kNoChange, kNoChange});
  }

  static std::optional<Change> patternOf(Act act, const Numbers& n) {
    const Ramp x = {n[1], n[3], n[5]};
    const Ramp y = {n[2], n[4], n[6]};
    switch (act) {
      case Act::PatternA1: return Change::polar({n[1]}, n[2], {});
      case Act::PatternA2:
        return Change::polar({n[1], n[3], n[4]}, n[2], {n[5], kNoChange, kNoChange})
            .withGraphic(truncated(n[6]))
            .aimedAt(truncated(n[7]));
      case Act::PatternB1: return Change::cartesian({n[1]}, {n[2]});
      case Act::PatternB2: return Change::cartesian(x, y).withGraphic(truncated(n[7]));
      case Act::PatternC1: return Change::turned(n[1], n[2], n[3]);
      case Act::PatternC2:
        return Change::turned(x, y, n[7], {n[8], kNoChange, kNoChange}).withGraphic(truncated(n[9]));
      default: return std::nullopt;
    }
  }

  void file(std::int64_t moves, const Change& change) {
    if (motion_.moves() + moves >= 0 || !stage_.dialect.dropsEarlyPatterns)
      Pilot(motion_).file(moves, change);
  }

  void addSpeedAndAngle(int duration, int delay, double acceleration, double turn) {
    Change start = changing(acceleration, turn, acceleration * duration);
    start.limitAddsToSpeed = true;
    file(delay, start);
    file(std::int64_t{delay} + duration, changing(0, 0));
  }

  void stopAndGo(int duration, int times, int restart, double speed, double angle) {
    const double present = motion_.speed();
    for (std::int64_t round = 0; round < times; ++round) {
      // Not through file(), so that the count of orders bounds this loop.
      Pilot(motion_).file(round * duration,
                          Change::polar({present, -present / duration, 0}, kNoChange, kKeptRamp));
      Change go = Change::polar({speed}, kNoChange, kKeptRamp);
      if (restart >= kAbsolute && restart <= kAimed) go.angle = angle;
      if (restart == kScatteredAim) go.angle = stage_.random.between(-angle, angle);
      if (restart == kAnywhere) go.angle = stage_.random.between(0, kFullTurn);
      if (restart == kScatteredAim || restart == kAimed) go.target = stage_.playerId();
      go.addsAngle = restart == kRelative;
      file((round + 1) * duration, go);
    }
  }

  void reach(int duration, double speed, double angle) {
    const double present = toRadians(motion_.angle());
    const double wanted = angle == kToPlayer   ? radiansOf(stage_.playerPosition() - shot_.position())
                          : angle == kNoChange ? present
                                               : toRadians(angle);
    const double gap = wrapped(wanted - present);
    Change start = changing(speed == kNoChange ? speed : (speed - motion_.speed()) / duration, 0, speed);
    start.turn.value = (gap > std::numbers::pi ? gap - kFullTurn : gap) / duration;
    file(0, start);
    file(duration, changing(0, 0));
  }

  Shot& shot_;
  Stage& stage_;
  Motion& motion_;
};

}  // namespace

void TransformRun::advance(Shot& shot, Stage& stage) {
  if (!transforms_) return;
  if (next_ == 0 && dueAge_ == 0) dueAge_ = shot.delay();
  Transformer transformer(shot, stage);
  while (dueAge_ == shot.age() && next_ < transforms_->size())
    dueAge_ += transformer.apply((*transforms_)[next_++]);
  if (next_ == transforms_->size() || dueAge_ < shot.age()) transforms_.reset();
}

std::int64_t TransformRun::quietUpdates(std::int64_t age) const {
  return transforms_ ? dueAge_ - age : std::numeric_limits<int>::max();
}

}  // namespace tamaya::world::ph3sx
