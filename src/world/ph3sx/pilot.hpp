#pragma once

#include "world/motion.hpp"
#include "world/ph3sx/order.hpp"

namespace tamaya::world::ph3sx {

inline constexpr double kFullTurn = 2 * std::numbers::pi;

inline double wrapped(double radians) {
  if (radians >= 0 && radians < kFullTurn) return radians;
  const double rest = radians > -kFullTurn && radians < 0 ? radians : std::fmod(radians, kFullTurn);
  return rest < 0 ? rest + kFullTurn : rest;
}
inline Direction unitAt(double radians) { return direction(toDegrees(radians)); }
inline double radiansOf(Point gap) { return toRadians(bearing(gap)); }
inline Point turnedBy(Point point, Direction by) {
  return {point.x * by.x - point.y * by.y, point.x * by.y + point.y * by.x};
}

// Works a Motion by ph3sx's rules: angles are kept in radians within one turn, and a new pattern takes over
// what it can of the old.
class Pilot {
 public:
  static constexpr std::size_t kMostOrders = 100'000;

  explicit Pilot(Motion& motion) : motion_(motion) {
    if (motion.leadsBeam_) motion.wake();
  }

  // In degrees, for a pattern that is not polar.
  static double angleOf(const Motion& motion);
  static std::int64_t plainMovesAhead(const Motion& motion);

  static Point velocityOf(const Motion& motion);

  void setVelocity(Point velocity);
  void setVelocityAlong(double Point::*axis, double speed);
  void setSpeed(double speed);
  void setHeading(double radians);
  void setAcceleration(double acceleration) { setRampPart(kAChange, kBChange, acceleration); }
  void setTopSpeed(double speed) { setRampPart(kALimit, kBLimit, speed); }
  // These take degrees.
  void setTurn(double turn);
  void setTurnAcceleration(double acceleration);
  void setTopTurn(double turn);
  // Drops the present pattern for a polar one without changes.
  void fly(double speed, double radians);
  // For a steered pattern, which need not go the way that it faces. Its angle is worked out when it is asked
  // for.
  void steer(double speed, Point facing, Direction way) {
    field(kA) = speed;
    setPair(kALimit, kBLimit, facing);
    setPair(kAChange, kBChange, {way.x, way.y});
  }
  void stop() { motion_.follow({}); }

  void obey(const Order& order, const ObjectPool& objects);
  void begin(const Trip& trip);
  // The order is obeyed after that many moves, at the start of the next. Throws Error past kMostOrders.
  void file(std::int64_t moves, const Order& order);
  void move(const ObjectPool& objects, Compass* compass);

 private:
  double& field(MotionField which) const { return motion_.field(which); }
  Point pair(MotionField x, MotionField y) const { return {field(x), field(y)}; }
  Point velocity() const { return velocityOf(motion_); }
  void setPair(MotionField x, MotionField y, Point value) const {
    field(x) = value.x;
    field(y) = value.y;
  }
  void setRampPart(MotionField first, MotionField second, double value);
  void setAxes(Point speeds);
  void become(Pattern::Kind kind);
  void becomePolar();
  void take(const Change& change, const ObjectPool& objects);
  void moveOnAxes();
  void moveOnTrip();

  Motion& motion_;
};

}  // namespace tamaya::world::ph3sx
