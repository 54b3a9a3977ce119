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

  // Half the thickness that hits, or in ph3sx all of it.
  int hitWidth() const { return hitWidth_; }
  void setHitWidth(int width);
  // Lengths, or in ph3sx shares of each half.
  void setHarmlessEnds(double start, double end);
  void copy(const Shot& other) override;

  double itemSpacing = 24;

 protected:
  static constexpr std::size_t kMostItems = 10'000;

  Laser(Stage& stage, ObjectType type);

  std::vector<Point> spotsAlong(Point from, Direction way, double distance) const;

  int harmlessStart_ = -1;
  int harmlessEnd_ = -1;
  draw::Vec2 harmlessShares_ = {0.1F, 0.1F};
  mutable Compass compass_;

  // How many updates it could sleep through, as far as its body goes.
  virtual int quietUpdates() const { return 0; }
  // It has slept through some.
  virtual void settle() {}
  // None of its shapes lies farther from its position until its next update.
  virtual double extentOfShapes() const { return HUGE_VAL; }

 private:
  friend class Shot;

  int length_ = 0;
  int width_ = 0;
  int hitWidth_ = -1;
};

// A flying beam: the position is its head, and its tail follows. While it flies straight, it sleeps.
class LooseLaser : public Laser {
 public:
  explicit LooseLaser(Stage& stage);

  double extent() const { return world::length(position() - tail()); }
  void setX(double x) override;
  void setY(double y) override;

 protected:
  void move() override;
  void settle() override { tail(); }
  int quietUpdates() const override;
  double extentOfShapes() const override;
  bool isOutside(const Box& bounds) const override { return bounds.excludes(position(), tail()); }
  void addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const override;
  std::vector<Point> itemSpots() const override {
    const Direction ahead = direction(motion_.angle());
    return spotsAlong(whole(position()), {-ahead.x, -ahead.y}, truncated(extent()));
  }

  // Where the tail was when the head was at `settledAt_`.
  mutable Point tail_;
  mutable Point settledAt_;
  // As of its last update.
  double speed_ = 0;
  Direction heading_;

 private:
  // First makes the tail's share of the moves that it has slept through.
  Point tail() const;

  mutable std::int64_t movesFollowed_ = 0;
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
  int quietUpdates() const override;
  double extentOfShapes() const override;
  bool isOutside(const Box& bounds) const override;
  void expire() override { fadeOut(); }
  void addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const override;
  std::vector<Point> itemSpots() const override {
    return spotsAlong(whole(position()), direction(beamAngle), length());
  }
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

  std::size_t mostNodes() const { return std::min(static_cast<std::size_t>(length()), kMostNodes); }
  void pushNode(Point at);
  void placeNode(std::size_t node, Point at);
  // Drops nodes at the tail.
  void keepNodes(std::size_t count);
  // Lines like `model` between the nodes of `all`, from the head on, though perhaps not those outside
  // `region`.
  void addSegments(std::span<const Point> all, Shape model, const Circle& region,
                   std::vector<Shape>& shapes) const;

  // The part of its nodes at each end that hurts nobody.
  double harmlessShare_ = 0;

 private:
  bool isOutside(const Box& bounds) const override;
  void addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const override;
  std::vector<Point> itemSpots() const override { return {nodes().rbegin(), nodes().rend()}; }

  void noteStep(Point from, Point to);

  std::vector<Point> trail_;
  std::size_t tailIndex_ = 0;
  // No segment is longer than this.
  double longestStep_ = 0;
};

}  // namespace tamaya::world
