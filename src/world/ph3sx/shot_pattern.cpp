#include "world/ph3sx/shot_pattern.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "world/laser.hpp"
#include "world/ph3sx/pilot.hpp"
#include "world/stage.hpp"

namespace tamaya::world::ph3sx {
namespace {

// The values are those of the PATTERN_ constants. All but the scatters have an aimed twin one above them.
enum Figure {
  kFan = 0,
  kRing = 2,
  kArrow = 4,
  kPolygon = 6,
  kEllipse = 8,
  kScatterAngle = 10,
  kScatterSpeed,
  kScatter,
  kLine,
  kRose = 15,
};

bool isAimed(int figure) {
  return figure < kScatterAngle ? figure % 2 == 1 : figure == kLine + 1 || figure == kRose + 1;
}

Point between(Direction from, Direction to, double share) {
  return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

// One firing.
class Gunner {
 public:
  Gunner(const Volley& volley, Stage& stage, int script, std::vector<int>* fired)
      : volley_(volley),
        stage_(stage),
        script_(script),
        fired_(fired),
        angle_(volley.angle),
        step_(volley.otherAngle) {
    draw::Vec2 base = volley.base;
    if (const auto parent = volley.parent.lock();
        parent && stage.objects.find(parent->id()) == parent.get()) {
      const Point at = parent->motion()->position();
      if (base.x == Volley::kOfParent) base.x = static_cast<float>(at.x);
      if (base.y == Volley::kOfParent) base.y = static_cast<float>(at.y);
    }
    base = base + volley.offset;
    base_ = {base.x, base.y};
    if (isAimed(volley.figure) && stage.player() != nullptr)
      angle_ += radiansOf(stage.playerPosition() - base_);
  }

  void fire() {
    const int ways = volley_.ways;
    const int stacks = volley_.stacks;
    switch (const int figure = volley_.figure - (isAimed(volley_.figure) ? 1 : 0)) {
      case kFan:
        return forEach(ways, stacks, [&](double way, double stack) {
          shoot(speedAt(shareOf(stack)), angle_ + (way - (ways - 1) / 2.0) * step_);
        });
      case kRing:
        return forEach(ways, stacks, [&](double way, double stack) {
          shoot(speedAt(shareOf(stack)), angle_ + around(way) + stack * step_);
        });
      case kArrow: return forEach(stacks, ways, [&](double stack, double way) { shootArrow(way, stack); });
      case kPolygon:
        return forEach(ways, stacks, [&](double edge, double place) { shootPolygon(edge, place); });
      case kEllipse: return forEach(ways, 1, [&](double way, double /*stack*/) { shootEllipse(way); });
      case kScatterAngle:
      case kScatterSpeed:
      case kScatter:
        return forEach(ways, stacks, [&](double way, double stack) { shootScattered(figure, way, stack); });
      case kLine: return forEach(ways, stacks, [&](double way, double stack) { shootLine(way, stack); });
      case kRose: return forEach(stacks, ways, [&](double place, double petal) { shootRose(petal, place); });
      default: return;
    }
  }

 private:
  template <class Shoot>
  void forEach(int outerCount, int innerCount, Shoot shootOne) {
    for (int outer = 0; outer < outerCount; ++outer) {
      for (int inner = 0; inner < innerCount; ++inner) {
        if (stage_.shots.isFull()) return;
        shootOne(outer, inner);
      }
    }
  }

  double around(double way) const { return kFullTurn / volley_.ways * way; }
  double shareOf(double stack) const { return volley_.stacks > 1 ? stack / (volley_.stacks - 1) : 0; }
  double speedAt(double share) const {
    return volley_.speed + (double{volley_.otherSpeed} - volley_.speed) * share;
  }
  // For a polygon and a rose, the second angle is a count of corners.
  double skip() const { return std::round(toDegrees(step_)); }

  void shootArrow(double way, double stack) {
    const int stacks = volley_.stacks;
    const double fromMiddle = stack - (stacks - 1) / 2.0;
    const int farthest = stacks / 2 - 1;
    const double share = stacks > 2 ? std::floor(std::abs(fromMiddle)) / std::max(farthest, 1) : 0;
    shoot(speedAt(share), angle_ + around(way) + fromMiddle * step_);
  }

  void shootPolygon(double edge, double place) {
    const Point onEdge = between(unitAt(around(edge)), unitAt(around(edge + skip())), place / volley_.stacks);
    shootAlong(turnedBy({onEdge.x, -onEdge.y}, unitAt(angle_)), volley_.speed);
  }

  void shootEllipse(double way) {
    const Direction onCircle = unitAt(around(way) + step_);
    const double flatness = double{volley_.otherSpeed} / volley_.speed;
    shootAlong(turnedBy({onCircle.x, flatness * onCircle.y}, unitAt(angle_)), volley_.speed);
  }

  void shootScattered(int figure, double way, double stack) {
    const bool hasEvenSpeeds = figure == kScatterAngle && volley_.stacks > 1;
    const double speed = speedAt(hasEvenSpeeds ? shareOf(stack) : stage_.random.between(0, 1));
    shoot(speed, angle_ + (figure == kScatterSpeed ? around(way) + step_ * stack
                                                   : stage_.random.between(-step_, step_)));
  }

  void shootLine(double way, double stack) {
    const double share = volley_.ways > 1 ? way / (volley_.ways - 1) : 0.5;
    shootAlong(between(unitAt(angle_ + step_ / 2), unitAt(angle_ - step_ / 2), share),
               speedAt(shareOf(stack)));
  }

  void shootRose(double petal, double place) {
    const double gap = kFullTurn / (static_cast<double>(volley_.ways) * volley_.stacks) * skip();
    shoot(speedAt(unitAt(std::numbers::pi / volley_.stacks * place).y), angle_ + around(petal) + place * gap);
  }

  void shoot(double speed, double angle) {
    release(volley_.radius != 0 ? unitAt(angle) * volley_.radius : Point{}, speed, angle);
  }

  // The way's length scales both the radius and the speed.
  void shootAlong(Point way, double speed) {
    release({way.x * volley_.radius, way.y * volley_.radius}, length(way) * speed, radiansOf(way));
  }

  void release(Point offset, double speed, double angle) {
    Shot& shot = *stage_.dialect.makers->shot(stage_, script_, volley_.shotType);
    if (auto* laser = shot.as<Laser>()) {
      laser->setLength(volley_.laserLength);
      laser->setWidth(volley_.laserWidth);
    }
    shot.setX(base_.x + offset.x);
    shot.setY(base_.y + offset.y);
    Pilot(*shot.motion()).fly(speed, angle);
    shot.setGraphic(volley_.graphic);
    shot.setDelay(volley_.delay);
    shot.setSide(volley_.side);
    shot.blend = volley_.blend;
    if (volley_.transforms) shot.editExtras().transforms = TransformRun(volley_.transforms);
    stage_.shots.fire(shot);
    if (fired_ != nullptr) fired_->push_back(shot.id());
  }

  const Volley& volley_;
  Stage& stage_;
  int script_;
  std::vector<int>* fired_;
  Point base_;
  double angle_;
  double step_;
};

}  // namespace

void Volley::setTransform(std::size_t slot, const Transform& transform) {
  if (slot >= kMostTransforms)
    throw Error(fmt::format("a pattern's transforms are numbered from 0 to {}", kMostTransforms - 1));
  // Shots that were fired keep the list that they had.
  auto changed = transforms ? std::make_shared<std::vector<Transform>>(*transforms)
                            : std::make_shared<std::vector<Transform>>();
  changed->resize(std::max(changed->size(), slot + 1));
  (*changed)[slot] = transform;
  transforms = std::move(changed);
}

void ShotPattern::fire(Stage& stage, int script, std::vector<int>* fired) const {
  const bool isShot = volley.shotType >= ObjectType::Shot && volley.shotType <= ObjectType::CurvedLaser;
  if (isShot && volley.graphic >= 0 && volley.ways > 0 && volley.stacks > 0)
    Gunner(volley, stage, script, fired).fire();
}

}  // namespace tamaya::world::ph3sx
