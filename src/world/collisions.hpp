#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/contacts.hpp"
#include "world/hitbox_index.hpp"

namespace tamaya::world {

class Enemy;
class Player;
class Shot;
enum class Side : std::uint8_t;

// Gathers one frame's hitboxes, finds which touch, and lets their owners react.
class Collisions {
 public:
  static constexpr std::size_t kMostShapes = 1'000'000;

  // Where an enemy could be shot.
  struct Mark {
    int enemy;
    Point at;
  };

  enum class Part : std::uint8_t { EnemyTarget, Attack, Threat, Graze, Player };
  struct PartShape {
    Part part;
    Shape shape;
  };

  explicit Collisions(Stage& stage) : stage_(stage) {}

  // Each shape lasts for one frame. Past kMostShapes these throw Error.
  void addPlayerShape(Player& player, const Shape& shape, bool isGraze);
  void addEnemyTarget(Enemy& enemy, const Shape& shape);
  void addEnemyBody(Enemy& enemy, const Shape& shape);
  // The owner is a shot, a spell or null.
  void addShotShape(Side side, Object* owner, const Shape& shape);

  void run();

  // Of the last run.
  std::span<const Mark> marks() const { return marks_; }
  // Those of the last run, and those of the shots that fly now.
  std::vector<PartShape> shapes() const;
  // How many shapes it touched, and the IDs of their owners.
  std::int64_t touchCountOf(const Object& object) const;
  std::vector<int> touchedBy(const Object& object) const;
  // The circles that an enemy has been given in this frame so far.
  std::vector<Shape> circlesOf(const Enemy& enemy, Part part) const;
  bool isTouched(const Object& object) const;

  // A graze shape reaches further, as if this were the other leg of a right triangle.
  double grazeHalo = 0;
  bool areEnemyShotsHarmless = false;
  // Whether the shapes are drawn over the game.
  bool isShown = false;
  // Whether they are drawn within it, and at which priority.
  bool isShownByScript = false;
  int shownPriority = 68;

 private:
  struct Hitboxes {
    std::vector<Hitbox> player;
    std::vector<Hitbox> enemyTargets;
    std::vector<Hitbox> enemyBodies;
    std::vector<Hitbox> enemyShots;
    std::vector<Hitbox> attacks;
    std::vector<Hitbox> erasers;

    auto all() { return std::array{&player, &enemyTargets, &enemyBodies, &enemyShots, &attacks, &erasers}; }
  };

  // One in a chain of the objects that another has touched.
  struct Link {
    int id;
    int previous;
  };

  bool isOnField(const Shape& shape) const;
  void sort(std::vector<Touch>& touches, std::size_t firstCount) const;
  void remember(Contacts::History& history, int id) const;
  void note(Object* own, const Object* other);
  void add(std::vector<Hitbox>& list, const Shape& shape, Object* owner, bool isGraze = false);
  template <class Visit>
  void forEachEnemyShotNear(std::span<const Hitbox> others, Visit visit);
  void note(const Hitbox& first, const Hitbox& second) {
    note(first.owner, second.owner);
    note(second.owner, first.owner);
  }

  void collidePlayer();
  void collideAttacks();
  void strike(Object* attacker, const Hitbox& target);
  void strikeWithShots(std::span<const HitboxIndex::Near> found);
  void collideErasers();

  Stage& stage_;
  Hitboxes hitboxes_;
  // Those that are being tested, or were last. After the run their owners may be gone.
  Hitboxes lastHitboxes_;
  std::uint64_t shapeCount_ = 0;
  std::int64_t pass_ = 0;
  std::vector<Mark> marks_;

  std::vector<Link> links_;

  // Kept for their memory.
  HitboxIndex index_;
  std::vector<Touch> touches_;
  std::vector<std::uint32_t> places_;
  std::vector<Shape> shapes_;
};

}  // namespace tamaya::world
