#pragma once

#include <memory>
#include <vector>

#include "world/character.hpp"
#include "world/dialect.hpp"
#include "world/standing.hpp"

namespace tamaya::world {

class Shot;

enum class PlayerState { Normal, Hit, Down, End };

class Player : public Character {
 public:
  static constexpr auto kClass = kPlayerClass;

  static constexpr int kPriority = 30;

  struct Sensor {
    Circle circle;
    // It only counts grazes.
    bool isGraze;
  };

  explicit Player(Stage& stage);

  PlayerState state() const { return state_; }
  // Whether it may use a bomb at all, whatever its state.
  bool maySpell() const;
  // The object whose life is that of the last bomb; null if there was none.
  Object* spellManager() const { return spellManager_.get(); }
  bool isSpellActive() const { return spellManager_ && !spellManager_->isDeleted(); }

  virtual void moveByKeys();
  void castSpell();
  // Gives a player who has no lives left a new start.
  void revive() { state_ = PlayerState::Down; }
  bool isHitNoted() const { return culprit_ != kNoObject; }
  void noteHit(int culprit) { culprit_ = culprit; }
  // One of its circles has touched a threat, which for a graze circle is a shot. In ph3 it takes effect in
  // its next update.
  virtual void meet(Object* threat, bool isGraze);
  virtual void afterCollisions() {}

  // Lets the noted hit take effect now, with that many frames in which a bomb can cancel it.
  void takeNotedHit(int frames);

  void update(Stage& stage) override;

  PlayerStock stock;
  double fastSpeed = 4;
  double slowSpeed = 1.6;
  Box clip;
  std::vector<Sensor> sensors;
  int invincibleFrames = 0;
  int downFrames = 120;
  // What each deathbomb takes off the window for the next.
  int deathbombLoss = 3;
  // What a death puts it back to, in ph3sx.
  int fullDeathbombFrames = stock.deathbombFrames;
  // Above this height it attracts every item; off while negative.
  int collectLine = -1;
  // In ph3sx it attracts the items within this distance.
  double itemScope = 0;
  bool isShotForbidden = false;
  bool isSpellForbidden = false;

  // In ph3sx, whether running out of lives leads to STATE_END.
  bool mayEnd = true;

 protected:
  virtual void goToStart();
  // Each part is -1, 0 or 1.
  Point heldWay() const;
  double heldSpeed() const;
  void stepBy(Point step);
  void castSpellIfPushed();
  void addSensors();
  void loseLife();
  void updateDown();

  Stage& stage_;
  PlayerState state_ = PlayerState::Normal;
  int stateFrames_ = 0;
  std::vector<const Shot*> grazed_;

 private:
  void updateNormal();
  void updateHit();

  int culprit_ = kNoObject;
  std::shared_ptr<Object> spellManager_;
};

// A part of a bomb, which hurts enemies and erases shots where a script puts its shapes.
class Spell : public Primitive {
 public:
  static constexpr auto kClass = kSpellClass;

  explicit Spell(const Dialect& dialect = {});

  void update(Stage& stage) override;

  double damage = 0;
  double penetration = 16'777'216;
  bool erasesShots = true;

 private:
  Contacts contacts_;
};

}  // namespace tamaya::world
