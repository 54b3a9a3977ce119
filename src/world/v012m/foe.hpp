#pragma once

#include <memory>

#include "world/boss_scene.hpp"
#include "world/v012m/course.hpp"

namespace tamaya::world::v012m {

// The values are those of the COODINATE_TYPE_ constants.
enum class Anchor { Screen, Origin, Parent };

// An enemy of 0.12m, which has its own timer and reward, and may belong to another.
class Foe : public Enemy {
 public:
  enum class Fate { Alive, Dying, Vanished, Removed, Killed };

  // In per cent.
  struct DamageShares {
    double shots = 0;
    double spells = 0;
  };

  Foe(bool isBoss, Point at, double speed, double angle);

  bool isBoss() const { return type() == ObjectType::Boss; }
  void setFullLife(double amount) { life = fullLife = amount; }
  void addLife(double amount) { life = std::min(single(life + amount), fullLife); }
  void setTimer(int seconds);
  // Whether its attack, if it ended now, would pay its bonus.
  bool isCapture() const;

  // What its script's coordinates count from.
  Point anchorPoint() const;
  // It stays where it is on the screen.
  void setAnchor(Anchor anchor, Point origin);
  Anchor anchor() const { return anchor_; }
  Point origin() const { return origin_; }

  void takeDamage(double damage, bool isSpell) override;
  // Moves it and counts its timers down.
  void update(Stage& stage) override;

  Fate fate = Fate::Alive;
  double fullLife = 0;
  Attack attack;
  Course course;
  int invincibleFrames = 0;
  // How long a boss lingers after its last attack.
  int dyingFrames = 120;
  std::weak_ptr<Foe> parent;
  DamageShares parentShares;
  bool isChild = false;
  bool hasChildren = false;
  bool hasTimedOut = false;
  bool wasCaptured = false;
  // The player has been down during its attack, if only from a hit that came before it.
  bool hasSeenMiss = false;
  bool hasParentVanished = false;

 private:
  void followAnchor();

  Anchor anchor_ = Anchor::Screen;
  Point origin_;
  Point lastAnchorPoint_;
};

// The multiplier of the score from kills and spell cards.
class Rate {
 public:
  double value() const { return isOn ? value_ : 1; }
  // What a capture pays at this moment of the attack.
  std::int64_t bonusOf(const Attack& attack) const;

  void noteKill() { value_ = std::min(value_ + 0.02, cap_); }
  void noteCapture() {
    value_ += 2;
    cap_ += 2;
  }
  void noteMiss() { value_ = std::max(value_ * 0.75, 1.0); }
  void noteBomb() { value_ = std::max((value_ - 1) * 0.9, 1.0); }

  bool isOn = true;

 private:
  double value_ = 1;
  double cap_ = 10;
};

}  // namespace tamaya::world::v012m
