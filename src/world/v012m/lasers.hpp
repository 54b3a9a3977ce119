#pragma once

#include <map>
#include <memory>

#include "world/laser.hpp"
#include "world/v012m/angles.hpp"

namespace tamaya::world::v012m {

// A laser can be grazed anew at every twentieth frame of its age, whenever it was last grazed.
class GrazeClock {
 public:
  void tick(int& grazePause) {
    if (ticks_++ % 20 == 0) grazePause = 0;
  }

 private:
  std::int64_t ticks_ = 0;
};

// Also sets the hit width, which is always half of it.
void setLaserWidth(Laser& laser, int width);

// OBJ_LASER: it stays where it is put, and points along its heading, or against it if its length is negative.
class Beam : public StraightLaser {
 public:
  static constexpr auto kClass = kBeamClass;

  explicit Beam(Stage& stage);

  double span() const { return span_; }
  void setSpan(double span);
  Point farEnd() const { return stepFrom(position(), pointing(), span_); }

 protected:
  virtual double pointing() const { return motion_.angle(); }
  void move() override;
  void afterMoving() override;

 private:
  void place(Shot& child, const Child& offset) override;
  int quietUpdates() const override { return 0; }
  double extentOfShapes() const override { return HUGE_VAL; }
  bool isOutside(const Box& bounds) const override { return bounds.excludes(position()); }
  void addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const override;

  double span_ = 0;
  int warmth_ = 0;
  GrazeClock grazeClock_;
};

// CreateLaserA and CreateLaserB: a beam that turns, grows and travels to a plan.
class PlannedBeam : public Beam {
 public:
  static constexpr auto kClass = kPlannedBeamClass;

  // A value of kNoChange keeps the present one.
  struct Change {
    Aim aim = Aim::Absolute;
    double growth = 0;
    Ramp angle;
    // The speed and heading of its base; or, if it is tied, its distance and bearing from its holder.
    Ramp reach;
    Ramp heading;
  };

  // With a holder, its base is tied to that.
  PlannedBeam(Stage& stage, std::shared_ptr<const Object> holder);

  bool isTied() const { return holder_ != nullptr; }
  // Ages count from its firing, delay and all.
  void addChange(int age, const Change& change) { changes_[age] = change; }
  void setKillAge(int age) { killAge_ = age; }

 private:
  double pointing() const override { return now_.angle.value; }
  void move() override;
  void afterMoving() override;
  void take(Change change);

  std::shared_ptr<const Object> holder_;
  std::map<std::int64_t, Change> changes_;
  Change now_;
  std::int64_t killAge_ = std::numeric_limits<std::int64_t>::max();
};

// CreateLaser01.
class Dart : public LooseLaser {
 public:
  explicit Dart(Stage& stage);

 private:
  void move() override;
  void afterMoving() override;
  int quietUpdates() const override { return 0; }
  double extentOfShapes() const override { return HUGE_VAL; }
  bool isOutside(const Box& bounds) const override;
  void addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const override;

  // In 0.12m the tail is a frame behind.
  Point lastTail_;
  GrazeClock grazeClock_;
};

// OBJ_SINUATE_LASER, CreateLaserC and SetLaser.
class Snake : public CurvedLaser {
 public:
  static constexpr int kFewestNodes = 8;

  explicit Snake(Stage& stage);

 private:
  void move() override;
  void afterMoving() override;

  GrazeClock grazeClock_;
};

}  // namespace tamaya::world::v012m
