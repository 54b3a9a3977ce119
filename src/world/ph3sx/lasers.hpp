#pragma once

#include "world/laser.hpp"

namespace tamaya::world::ph3sx {

// Its tail is pinned at its length behind its head.
class LooseLaser : public world::LooseLaser {
 public:
  struct Body {
    Point tail;
    // From the head to where the tail was before the last move.
    double extent = 0;
  };

  explicit LooseLaser(Stage& stage);

  Body body() const;
  // Where it was at its first update.
  Point origin() const { return age() > 0 ? origin_ : position(); }
  void copy(const Shot& other) override;

 private:
  void move() override;
  void settle() override;
  int quietUpdates() const override;
  bool isOutside(const Box& bounds) const override;
  double extentOfShapes() const override;
  void addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const override;
  std::vector<Point> itemSpots() const override;

  Point origin_;
  // As it was when the head was at `settledAt_`.
  double extent_ = 0;
};

// The glows at the ends of a straight laser.
struct BeamEnds {
  bool showsFarEnd = false;
  // Negative for the delay's graphic.
  int farGraphic = -1;
  float baseScale = 1;
  float farScale = 1;
};

class StraightLaser : public world::StraightLaser {
 public:
  explicit StraightLaser(Stage& stage);

  bool mayExpand() const { return mayExpand_; }
  void setMayExpand(bool mayExpand);
  void copy(const Shot& other) override;

  BeamEnds ends;

 private:
  void move() override;
  void afterMoving() override {}
  void expire() override { endAs(extras().timerEnding.value_or(ShotEnding::Fade)); }
  int quietUpdates() const override;
  bool isOutside(const Box& bounds) const override;
  double extentOfShapes() const override;
  void addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const override;
  std::vector<Point> itemSpots() const override;
  float nextWidthScale() const;

  bool mayExpand_ = true;
};

// Scripts can reach its nodes, and give each a heading, a colour and a width.
class CurvedLaser : public world::CurvedLaser {
 public:
  struct NodeLook {
    draw::Vec2 heading = {1, 0};
    draw::Color color = draw::kWhite;
    float widthScale = 1;
  };

  explicit CurvedLaser(Stage& stage);

  // In the order of nodes().
  std::span<const NodeLook> looks() const {
    return std::span(looks_).subspan(looks_.size() - nodes().size());
  }
  Point origin() const { return age() > 0 ? origin_ : position(); }

  // A number that names a node for as long as it lasts, by its place from the head; 0 if there is none.
  std::int64_t handleOf(int place) const;
  // Its index in nodes().
  std::optional<std::size_t> find(std::int64_t handle) const;
  NodeLook& lookAt(std::size_t node) { return looks_[looks_.size() - nodes().size() + node]; }
  void moveNode(std::size_t node, Point to);
  void addNode(Point at, const NodeLook& look);
  void copy(const Shot& other) override;

  // The picture's halves keep their proportions at the ends, and the middle is stretched.
  bool hasCaps = false;

 private:
  void move() override;
  bool isOutside(const Box& bounds) const override;
  void addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const override;
  std::vector<Point> itemSpots() const override;

  std::vector<NodeLook> looks_;
  std::int64_t nodesAdded_ = 0;
  Point origin_;
};

}  // namespace tamaya::world::ph3sx
