#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <tamaya/draw/geometry.hpp>
#include <vector>

#include "base/work.hpp"
#include "world/collisions.hpp"
#include "world/dialect.hpp"
#include "world/item_field.hpp"
#include "world/keys.hpp"
#include "world/object_pool.hpp"
#include "world/player.hpp"
#include "world/random.hpp"
#include "world/shot_field.hpp"
#include "world/stage_listener.hpp"
#include "world/standing.hpp"

namespace tamaya::world {

class BossScene;
class Enemy;
struct Attack;

inline constexpr int kFramesPerSecond = 60;

// Where the playing field lies on the screen, and which priorities are drawn in it.
struct Frame {
  // The 2D camera acts up to this priority, unless a script of ph3sx sets another.
  static constexpr int kLastCameraPriority = 69;

  draw::Rect area = {32, 16, 384, 448};
  int firstPriority = 20;
  int lastPriority = 80;
  int lastCameraPriority = kLastCameraPriority;
};

// The simulation of one stage. It runs no script by itself: it tells its listener what happens.
class Stage {
 public:
  Stage(StageListener& stageListener, const Keys& heldKeys, assets::Assets& assets, draw::Rect screenArea,
        std::uint32_t seed, const Dialect& rules = {});
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage();

  Player& createPlayer();
  // Null before the player is created, and once a script has deleted it.
  Player* player() const { return player_ && !player_->isDeleted() ? player_.get() : nullptr; }
  int playerId() const { return player_ ? player_->id() : kNoObject; }
  Point playerPosition() const { return player() != nullptr ? player_->position() : Point{}; }
  bool isPlayerAlive() const { return player() != nullptr && player_->state() == PlayerState::Normal; }

  void enlist(Enemy& enemy);
  // May hold enemies that were deleted in this frame.
  const std::vector<Enemy*>& enemies() const { return enemies_; }

  // Throws Error if another is running.
  void beginBossScene(BossScene& scene);
  // Both are null outside a boss fight.
  BossScene* bossScene() const;
  Attack* attack() const;

  // The playing field, in the coordinates of the objects.
  Box fieldBounds() const {
    const double left = dialect.usesScreenCoordinates ? frame.area.x : 0;
    const double top = dialect.usesScreenCoordinates ? frame.area.y : 0;
    return {left, top, left + frame.area.width, top + frame.area.height};
  }
  // Shots that leave this are deleted.
  Box shotBounds() const { return fieldBounds().widened(shots.margins); }
  // A coordinate or a radius as a script's shapes and items have it.
  double snapped(double number) const { return dialect.hasExactShapes ? single(number) : whole(number); }
  Point snapped(Point point) const { return dialect.hasExactShapes ? narrowed(point) : whole(point); }

  // Gives every active object its turn, in order of activation.
  void updateObjects();
  // Collects items, tests collisions, and counts the frame.
  void finishFrame();

  // Of everything that moves, to tell whether two runs are in step.
  std::uint64_t stateHash() const;
  // The same of the counts, the player and the enemies alone, which is cheap enough for every frame.
  // Replays store it, so what goes into it must not change.
  std::uint64_t quickHash() const;

  const Dialect dialect;
  Work& work;
  StageListener& listener;
  const Keys& keys;
  const draw::Rect screen;
  Random random;
  ObjectPool objects;
  ShotField shots;
  ItemField items;
  Collisions collisions;
  Frame frame;
  // How far beyond the field ph3sx's items, and the enemies that delete themselves, may go.
  Box enemyMargins = {64, 64, 64, 64};
  // That of a boss who fights outside any boss scene.
  Attack* loneAttack = nullptr;
  Tally tally;
  std::int64_t frameCount = 0;
  // The frame rate that each side's scripts have asked for.
  std::array<int, 2> slowRates = {kFramesPerSecond, kFramesPerSecond};

 private:
  std::shared_ptr<Player> player_;
  std::shared_ptr<BossScene> bossScene_;
  std::vector<Enemy*> enemies_;
};

}  // namespace tamaya::world
