#pragma once

#include <span>
#include <vector>

#include "world/shot.hpp"

namespace tamaya::world {

class Laser : public Shot {
 public:
  static constexpr auto kClass = kLaserClass;

  int length() const { return length_; }
  int width() const { return width_; }
  // The first length fixes the harmless ends, and the first width the hit width, unless a script has.
  void setLength(int length);
  void setWidth(int width);

  void touchedPlayer() override;
  void wearDown() override {}

  int hitHalfWidth = -1;
  int harmlessStart = -1;
  int harmlessEnd = -1;
  // The updates from one graze to the next; with none, it is grazed only once.
  int grazeInterval = 20;
  double itemSpacing = 24;

 protected:
  Laser(Stage& stage, ObjectType type);

  void afterMoving() override;
  std::vector<Point> spotsAlong(double angle, double sign, int distance) const;

 private:
  int length_ = 0;
  int width_ = 0;
};

// A flying beam: the position is its head, and its tail follows.
class LooseLaser : public Laser {
 public:
  explicit LooseLaser(Stage& stage) : Laser(stage, ObjectType::LooseLaser) {}

  double extent() const { return world::length(position() - tail_); }
  void setX(double x) override;
  void setY(double y) override;

 protected:
  void move() override;
  bool isOutside(const Box& bounds) const override { return bounds.excludes(position(), tail_); }
  void addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const override;
  std::vector<Point> itemSpots() const override {
    return spotsAlong(motion_.angle(), -1, truncated(extent()));
  }

  Point tail_;
};

// A beam that stands out from its position at full length.
class StraightLaser : public Laser {
 public:
  static constexpr auto kClass = kStraightLaserClass;

  explicit StraightLaser(Stage& stage);

  // From a thread during the delay up to 1.
  double widthScale() const { return widthScale_; }

  double beamAngle = 270;
  bool showsSource = true;

 protected:
  void place(Shot& child, const Child& offset) override;
  void afterMoving() override;
  bool isOutside(const Box& bounds) const override;
  void expire() override { fadeOut(); }
  void addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const override;
  std::vector<Point> itemSpots() const override { return spotsAlong(beamAngle, 1, length()); }
  Point pointAt(double distance) const { return whole(position() + whole(direction(beamAngle) * distance)); }

  double widthScale_ = 0.05;
};

// A ribbon along the last positions of its head.
class CurvedLaser : public Laser {
 public:
  static constexpr auto kClass = kCurvedLaserClass;
  static constexpr std::size_t kMostNodes = 16384;

  explicit CurvedLaser(Stage& stage);

  // From the tail to the head.
  std::span<const Point> nodes() const { return std::span(trail_).subspan(tailIndex_); }

  // How far the ends fade, from 0 to 1.
  double tipFade = 1;

 protected:
  void move() override;

  // The part of its nodes at each end that hurts nobody.
  double harmlessShare_ = 0;

 private:
  bool isOutside(const Box& bounds) const override;
  void addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const override;
  std::vector<Point> itemSpots() const override { return {nodes().rbegin(), nodes().rend()}; }

  std::vector<Point> trail_;
  std::size_t tailIndex_ = 0;
  // No segment is longer than this.
  double longestStep_ = 0;
};

}  // namespace tamaya::world
