#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "world/motion_block.hpp"
#include "world/object.hpp"
#include "world/shapes.hpp"

namespace tamaya::world {

class ObjectPool;

// In place of a pattern's speed or angle: keep the one that the object has when the pattern takes over.
inline constexpr double kNoChange = -16'777'216;

// A number that changes steadily until it reaches a limit.
struct Ramp {
  double value = 0;
  double change = 0;
  double limit = 0;
};

struct Pattern {
  enum class Kind : std::uint8_t {
    None,
    Polar,
    Cartesian,
    Counted,   // Straight for a number of moves.
    Weighted,  // Straight towards a point, slowing down.
    Steered,   // The object sets speed and angle before each move.
  };

  static Pattern polar(Ramp speed, double angle, double turn = 0) {
    return {Kind::Polar, speed, {angle, turn, std::copysign(HUGE_VAL, turn)}};
  }
  static Pattern cartesian(Ramp x, Ramp y) { return {Kind::Cartesian, x, y}; }

  Kind kind = Kind::None;
  Ramp a;
  Ramp b;
  // A shot keeps this graphic for as long as the pattern holds.
  std::optional<int> graphic = std::nullopt;
  // The first move adds the bearing of this object to the angle.
  int target = kNoObject;
  // What that bearing is multiplied by.
  double bearingScale = 1;
  // The angle counts from the one that the object has when the pattern takes over.
  bool addsAngle = false;
};

// An object's position and how it changes. The numbers lie in the object, or in a lane of a MotionBlock,
// where the kernels move it while it sleeps.
class Motion {
 public:
  Motion() = default;
  Motion(const Motion&) = delete;
  Motion& operator=(const Motion&) = delete;

  Point position() const { return {field(kX), field(kY)}; }
  void setX(double x) { field(kX) = x; }
  void setY(double y) { field(kY) = y; }
  void setPosition(Point position) {
    setX(position.x);
    setY(position.y);
  }

  Pattern::Kind kind() const { return kind_; }
  double speed() const {
    return kind_ == Pattern::Kind::Cartesian ? length({field(kA), field(kB)}) : field(kA);
  }
  double angle() const {
    return kind_ == Pattern::Kind::Cartesian ? bearing({field(kA), field(kB)}) : field(kB);
  }
  std::optional<int> graphic() const { return plans_ ? plans_->graphic : std::nullopt; }

  // Each of these first replaces a pattern of another kind with a polar one of zeros.
  void setSpeed(double speed) { polarField(kA) = speed; }
  void setAcceleration(double acceleration) { polarField(kAChange) = acceleration; }
  void setTopSpeed(double speed) { polarField(kALimit) = speed; }
  void setAngle(double angle) { polarField(kB) = angle; }
  void setTurn(double turn) {
    polarField(kBChange) = turn;
    field(kBLimit) = std::copysign(HUGE_VAL, turn);
  }

  void follow(const Pattern& pattern);
  // The pattern takes over after that many moves, or at once.
  void followAfter(int moves, const Pattern& pattern);
  void goInMoves(Point destination, int moves);
  void goAtSpeed(Point destination, double speed);
  void goWeighted(Point destination, double weight, double topSpeed);
  // For a steered pattern.
  void steer(double speed, double angle);

  void move(const ObjectPool& objects);

  // Whether each move rounds the numbers to single precision.
  void setSinglePrecision(bool isSingle) { isSingle_ = isSingle; }

  // From here on, for shots. With a null lane the numbers return into the object.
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
  // What few objects have.
  struct Plans {
    std::map<std::int64_t, Pattern> waiting;  // By the count of moves at which each takes over.
    std::optional<int> graphic;
    int target = kNoObject;
    double bearingScale = 1;
    int movesLeft = 0;
    Point destination;
    double weight = 0;
  };

  double& polarField(MotionField which) {
    if (kind_ != Pattern::Kind::Polar) follow(Pattern::polar({}, 0));
    return field(which);
  }
  Plans& plans();
  void wake();
  void takeOver(Pattern pattern);
  void goStraight(Pattern::Kind kind, Point destination, Ramp speed);
  void prepareMove(const ObjectPool& objects);
  std::int64_t plainMovesAhead() const;

  std::array<double, kMotionFieldCount> own_{};
  double* numbers_ = own_.data();
  std::uint8_t stride_ = 1;
  bool isSingle_ = false;
  Pattern::Kind kind_ = Pattern::Kind::None;
  // Both counts include the updates that the kernels have yet to make.
  std::int64_t moves_ = 0;
  std::int64_t updatesGranted_ = 0;
  std::unique_ptr<Plans> plans_;
};

}  // namespace tamaya::world
