#pragma once

#include "world/motion.hpp"

namespace tamaya::world {
class Random;
}

namespace tamaya::world::v012m {

// The SetMovePosition family: it steers an enemy or a scripted shot before each move.
class Course {
 public:
  void goAtSpeed(Motion& motion, Point destination, double speed);
  void goInMoves(Motion& motion, Point destination, int moves);
  void goWeighted(Motion& motion, Point destination, double weight, double topSpeed);
  // Along a cubic Hermite curve with these tangents.
  void goCurved(const Motion& motion, Point destination, Point leaving, Point arriving, int moves);
  // By the offset, with a random sign on each axis, and within the box.
  void hop(Motion& motion, Random& random, Point offset, double topSpeed, const Box& box);

  // Sets the speed for the next move. On a curve it makes the move too, and then returns true.
  bool steer(Motion& motion);
  // What GetSpeedX and GetSpeedY give, which on some courses is only a sign.
  Point reportedVelocity(const Motion& motion) const;

 private:
  enum class Kind { Free, Counted, Weighted, Curved };

  void followCurve(Motion& motion);

  Kind kind_ = Kind::Free;
  Point destination_;
  int movesLeft_ = 0;
  double weight_ = 1;
  double topSpeed_ = 0;
  Point start_;
  Point leaving_;
  Point arriving_;
  int curveFrames_ = 1;
};

}  // namespace tamaya::world::v012m
