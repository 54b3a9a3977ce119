#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "world/motion_block.hpp"
#include "world/pattern.hpp"

namespace tamaya::world {

class ObjectPool;

namespace ph3sx {
class Pilot;
}

// An object's position and how it changes. The numbers lie in the object, or in a lane of a MotionBlock,
// where the kernels move it while it sleeps.
class Motion {
 public:
  explicit Motion(MotionRules rules = MotionRules::Double) : rules_(rules) {}
  Motion(const Motion&) = delete;
  Motion& operator=(const Motion&) = delete;

  // Takes over its position, pattern and plans.
  void copy(const Motion& other);
  MotionRules rules() const { return rules_; }

  Point position() const { return {field(kX), field(kY)}; }
  void setX(double x) { field(kX) = x; }
  void setY(double y) { field(kY) = y; }
  void setPosition(Point position) {
    setX(position.x);
    setY(position.y);
  }

  Pattern::Kind kind() const { return kind_; }
  double speed() const {
    const bool hasAxes = kind_ == Pattern::Kind::Cartesian || kind_ == Pattern::Kind::Turned;
    return hasAxes ? length({field(kA), field(kB)}) : field(kA);
  }
  double angle() const {
    if (kind_ != Pattern::Kind::Polar) return otherAngle();
    return isConverting() ? toDegrees(field(kB)) : field(kB);
  }
  bool hasPlans() const { return plans_ != nullptr; }
  // How many moves it has made.
  std::int64_t moves() const {
    return moves_ - (field(kGait) != kStillGait ? static_cast<std::int64_t>(field(kSleep)) : 0);
  }
  // What its pattern wants a shot to look like. In ph3sx the shot takes it once.
  std::optional<int> graphic() const {
    return graphic_ != kNoGraphic ? std::optional(graphic_) : std::nullopt;
  }
  void forgetGraphic() { graphic_ = kNoGraphic; }

  // In ph3 each of these first replaces a pattern of another kind with a polar one of zeros.
  void setSpeed(double speed) {
    kind_ == Pattern::Kind::Polar && !leadsBeam_ ? void(field(kA) = speed) : setOtherSpeed(speed);
  }
  void setAngle(double angle) {
    kind_ == Pattern::Kind::Polar && !isConverting() && !leadsBeam_ ? void(field(kB) = angle)
                                                                    : setOtherAngle(angle);
  }
  void setAcceleration(double acceleration);
  void setTopSpeed(double speed);
  void setTurn(double turn);

  // Drops the present pattern for one whose angles are in degrees, whatever the rules.
  void start(Pattern pattern);
  void follow(const Pattern& pattern);
  // The pattern takes over after that many moves, or at once.
  void followAfter(int moves, const Pattern& pattern);
  void goInMoves(Point destination, int moves);
  void goAtSpeed(Point destination, double speed);
  void goWeighted(Point destination, double weight, double topSpeed);

  void move(const ObjectPool& objects, Compass* compass = nullptr);
  // Whether it goes straight at an even speed, until another pattern takes over.
  bool isSteady() const {
    return kind_ == Pattern::Kind::Polar && field(kAChange) == 0 && field(kBChange) == 0;
  }
  // It is the head of a loose laser, which has to wake for every change.
  void leadBeam() { leadsBeam_ = true; }

  // In ph3sx, a paused object does not move, and a paused shot does not age.
  bool isPaused() const { return isPaused_; }
  void setPaused(bool isPaused) {
    wake();
    isPaused_ = isPaused;
  }
  // For an object that moves by other means.
  void countMove() { ++moves_; }

  // From here on, for shots and items. With a null lane the numbers return into the object.
  void moveInto(double* lane);
  // The block has moved in memory, numbers and all.
  void pointAt(double* lane) { numbers_ = lane; }
  double& field(MotionField which) { return numbers_[which * stride_]; }
  double field(MotionField which) const { return numbers_[which * stride_]; }

  // Leaves the next updates to the kernels: at most `updates`, and none that needs more than a plain move.
  void sleep(int updates, bool isHeld);
  // How many updates the kernels have made in all.
  std::int64_t updatesAsleep() const { return updatesGranted_ - static_cast<std::int64_t>(field(kSleep)); }

 private:
  friend class ph3sx::Pilot;

  struct Plans;
  struct PlansDeleter {
    void operator()(Plans* plans) const;
  };

  static constexpr int kNoGraphic = static_cast<int>(kNoChange);

  bool isConverting() const { return rules_ == MotionRules::Converting; }
  double otherAngle() const;
  void setOtherSpeed(double speed);
  void setOtherAngle(double angle);
  double& polarField(MotionField which) {
    if (kind_ != Pattern::Kind::Polar) follow(Pattern::polar({}, 0));
    if (leadsBeam_) wake();
    return field(which);
  }
  Plans& plans();
  void wake() {
    const auto unused = static_cast<std::int64_t>(std::exchange(field(kSleep), 0));
    updatesGranted_ -= unused;
    if (field(kGait) != kStillGait) moves_ -= unused;
  }
  void takeOver(Pattern pattern);
  void goStraight(Pattern::Kind kind, Point destination, Ramp speed);
  void prepareMove(const ObjectPool& objects);
  std::int64_t plainMovesAhead() const;

  std::array<double, kMotionFieldCount> own_{};
  double* numbers_ = own_.data();
  std::uint8_t stride_ = 1;
  MotionRules rules_;
  bool leadsBeam_ : 1 = false;
  bool isPaused_ : 1 = false;
  Pattern::Kind kind_ = Pattern::Kind::None;
  int graphic_ = kNoGraphic;
  // Both counts include the updates that the kernels have yet to make.
  std::int64_t moves_ = 0;
  std::int64_t updatesGranted_ = 0;
  std::unique_ptr<Plans, PlansDeleter> plans_;
};

}  // namespace tamaya::world
