#pragma once

#include <limits>
#include <memory>
#include <vector>

#include "assets/sheet_data.hpp"
#include "world/contacts.hpp"
#include "world/motion.hpp"
#include "world/render_object.hpp"
#include "world/shot_extras.hpp"

namespace tamaya::world {

enum class Side : std::uint8_t { Player, Enemy };

// In ph3, a penetration of exactly this never wears down, and resists bombs.
inline constexpr double kSpellResistant = 16'777'216;

// A bullet, and the base of the lasers.
//
// update() holds all the rules. Most updates are a bare move, so a shot works out how many of those lie
// ahead and sleeps through them while the kernels move it. Its counters catch up when they are needed.
class Shot : public RenderObject {
 public:
  static constexpr auto kClass = kShotClass;
  static constexpr std::size_t kPrefetchDistance = 8;

  explicit Shot(Stage& stage, ObjectType type = ObjectType::Shot);

  Point position() const { return motion_.position(); }
  Side side() const { return side_; }
  int graphicId() const { return graphicId_; }
  // Null if no shot data defines it.
  const assets::ShotGraphic* graphic() const;
  double penetration() const { return penetration_; }
  bool resistsSpells() const { return resistsSpells_; }
  bool collides() const { return collides_; }
  bool erasesShots() const { return erasesShots_; }
  bool hasExtras() const { return extras_ != nullptr; }
  const ShotExtras& extras() const { return extras_ ? *extras_ : kNoExtras; }
  // Its next update takes the changes in.
  ShotExtras& editExtras();

  int delay() const { return delay_ > 0 ? delay_ - updatesBehind() : delay_; }
  // The updates until a fading shot is gone; negative if it is not fading.
  int fadeLeft() const { return fade_ >= 0 ? fade_ - updatesBehind() : fade_; }
  // From 1 down to 0, for a shot that is fading.
  double fadeShare() const { return static_cast<double>(fadeLeft()) / fadeSpan_; }
  std::int64_t age() const { return age_ + updatesBehind(); }
  // The angle about Z that its picture and its circles are turned by.
  double pictureAngle(const assets::ShotGraphic& shown) const;

  // For a loop over many shots, which lie far apart in memory.
  static void prefetch(const Shot* shot) {
    constexpr std::size_t kCacheLine = 64;
    if (shot == nullptr) return;
    for (std::size_t at = 0; at < sizeof(Shot); at += kCacheLine)
      __builtin_prefetch(reinterpret_cast<const char*>(shot) + at);
  }

  // Takes over all that makes the other, of the same type, a shot.
  virtual void copy(const Shot& other);
  void setX(double x) override;
  void setY(double y) override;
  void setSide(Side side);
  void setGraphic(int id);
  // With none of the consequences.
  void swapGraphic(int id) { graphicId_ = id; }
  // In degrees a frame, for a bullet.
  void setSpin(float spin);
  void setFixedAngle(bool isFixed) { hasFixedAngle_ = isFixed; }
  void setErasing(bool erasesShots);
  void setHitboxScale(draw::Vec2 scale);
  // It cannot be grazed for that many updates.
  void setGrazePause(int updates);
  // Changes its graphic if its pattern says so.
  void takePatternGraphic();
  void setDelay(int updates);
  void setLifetime(int updates);
  void setPenetration(double penetration);
  void setSpellResistance(bool resists);
  void setAutoDelete(bool isOn);
  void setCollides(bool collides);
  // From now on it has only the shapes that a script gives it in each frame.
  void useScriptShapes();
  // The child waits, inactive, for that many of this shot's updates.
  void addChild(int child, int updates, int distance, int angle);

  // Over the dialect's time, or in that many updates if it is not gone sooner.
  void fadeOut();
  void fadeOut(std::uint8_t updates);
  void dropItems();
  void end(ShotEnding how);
  // The same, but a fade only begins.
  void endAs(ShotEnding how) { how == ShotEnding::Fade ? fadeOut() : end(how); }

  // Its own hit shapes, though perhaps not those that lie outside `region`.
  void addShapes(const Circle& region, std::vector<Shape>& shapes) const;
  // While it flies: none of those lies farther from its position. NaN if it has none.
  double reach() const { return motion_.field(kReach); }
  // Its own hit shapes, even while it is harmless.
  void addBodyShapes(const Circle& region, std::vector<Shape>& shapes) const;
  bool canBeGrazed() const {
    return grazePause_ <= 0 || (grazePause_ < kLongPause && grazePause_ <= updatesBehind());
  }
  void touchedPlayer();
  // It has hit an enemy, or else erased a shot. The other may have no ID.
  void wearDown(int other, bool isEnemy);
  // Whether it may hit that enemy now. If so, its cooldown begins.
  bool beginHit(int enemy) { return !extras_ || beginCooledHit(enemy); }

  void update(Stage& stage) override;
  void refreshTransform() override;

  double damage = 1;
  // The updates from one graze to the next; with none, it is grazed only once.
  int grazeInterval = 0;
  draw::Blend delayBlend = draw::Blend::None;
  bool countsAsSpell = false;
  bool leavesItems = true;
  // Whether a script may ask if it touches another shot.
  bool meetsShots = false;

 protected:
  using Child = ShotExtras::Child;

  bool isFreeToMove() const { return delay_ == 0 || extras().movesInDelay; }
  virtual void move();
  virtual void place(Shot& child, const Child& offset);
  virtual void afterMoving() {}
  virtual bool isOutside(const Box& bounds) const;
  virtual void expire();
  virtual void addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const;
  virtual std::vector<Point> itemSpots() const;

  void catchUp();
  // Works out the sleep and the reach anew.
  void plan();

  Stage& stage_;
  Motion motion_;
  int grazePause_ = 0;

 private:
  friend class ShotField;

  static const ShotExtras kNoExtras;
  // No shot sleeps this long at a stretch.
  static constexpr int kLongPause = 1 << 30;

  int updatesBehind() const { return static_cast<int>(motion_.updatesAsleep() - updatesCaughtUp_); }
  bool isHarmful() const {
    return (delay() <= 0 || isHarmfulInDelay()) && fade_ < 0 && collides_ && !hasScriptShapes_ &&
           !isDeleted();
  }
  bool isHarmfulInDelay() const;
  bool beginCooledHit(int enemy);
  void keepContacts();
  void reportSpent(int other);
  void reportEnding(ShotEnding how);
  void stayPaused();
  void endIfDue();
  int uneventfulUpdates() const;
  double measureReach() const;
  void takeGraphic(int id);
  void releaseChildren();
  void onDelete() override;

  Side side_ = Side::Enemy;
  bool autoDeletes_ : 1 = true;
  bool collides_ : 1 = true;
  bool hasScriptShapes_ : 1 = false;
  bool resistsSpells_ : 1 = false;
  bool erasesShots_ : 1 = false;
  bool hasReportedSpent_ : 1 = false;
  // With none, as the shot data says.
  std::optional<bool> hasFixedAngle_;
  std::uint8_t fadeSpan_ = 1;
  std::uint32_t lane_ = kNoLane;
  int graphicId_ = 0;
  int delay_ = 0;
  int fade_ = -1;
  int lifetime_ = std::numeric_limits<int>::max();
  float spin_ = 0;
  std::int64_t age_ = 0;
  std::int64_t updatesCaughtUp_ = 0;
  double penetration_;
  std::unique_ptr<ShotExtras> extras_;
  Contacts contacts_;
};

}  // namespace tamaya::world
