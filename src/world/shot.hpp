#pragma once

#include <limits>
#include <map>
#include <memory>
#include <vector>

#include "assets/sheet_data.hpp"
#include "world/contacts.hpp"
#include "world/motion.hpp"
#include "world/render_object.hpp"
#include "world/stage_listener.hpp"

namespace tamaya::world {

enum class Side : std::uint8_t { Player, Enemy };

// A penetration of exactly this never wears down, and resists bombs.
inline constexpr double kSpellResistant = 16'777'216;
inline constexpr double kDefaultPenetration = 5;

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
  bool resistsSpells() const { return penetration_ == kSpellResistant; }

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
    for (std::size_t at = 0; at < sizeof(Shot); at += kCacheLine)
      __builtin_prefetch(reinterpret_cast<const char*>(shot) + at);
  }

  // Before it is fired.
  void setSide(Side side) { side_ = side; }
  void setGraphic(int id);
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

  // Its own hit shapes, though perhaps not those that lie outside `region`.
  void addShapes(const Circle& region, std::vector<Shape>& shapes) const;
  // While it flies: none of those lies farther from its position. NaN if it has none.
  double reach() const { return motion_.field(kReach); }
  // Its own hit shapes, even while it is harmless.
  void addBodyShapes(const Circle& region, std::vector<Shape>& shapes) const;
  bool canBeGrazed() const { return grazePause_ <= 0; }
  virtual void touchedPlayer() { grazePause_ = std::numeric_limits<int>::max(); }
  // It has hit an enemy or erased a shot.
  virtual void wearDown();

  void update(Stage& stage) override;
  void refreshTransform() override;

  double damage = 1;
  draw::Blend delayBlend = draw::Blend::None;
  bool erasesShots = false;
  bool countsAsSpell = false;
  bool leavesItems = true;
  // Whether a script may ask if it touches another shot.
  bool meetsShots = false;

 protected:
  struct Child {
    int id;
    int distance;
    int angle;
  };

  virtual void move();
  virtual void place(Shot& child, const Child& offset);
  virtual void afterMoving() {}
  virtual bool isOutside(const Box& bounds) const { return bounds.excludes(position()); }
  virtual void expire() { end(ShotEnding::Immediate); }
  virtual void addOwnShapes(const Circle& region, std::vector<Shape>& shapes) const;
  virtual std::vector<Point> itemSpots() const { return {whole(position())}; }

  void catchUp();
  // Works out the sleep and the reach anew.
  void plan();

  Stage& stage_;
  Motion motion_;
  int grazePause_ = 0;

 private:
  friend class ShotField;

  struct Brood {
    std::multimap<std::int64_t, Child> waiting;
    std::int64_t clock = 0;
  };

  static constexpr std::uint32_t kNoLane = ~std::uint32_t{0};

  int updatesBehind() const { return static_cast<int>(motion_.updatesAsleep() - updatesCaughtUp_); }
  bool isHarmful() const {
    return delay() <= 0 && fade_ < 0 && collides_ && !hasScriptShapes_ && !isDeleted();
  }
  int uneventfulUpdates() const;
  double measureReach() const;
  void takeGraphic(int id);
  void releaseChildren();
  void onDelete() override;

  Side side_ = Side::Enemy;
  bool autoDeletes_ = true;
  bool collides_ = true;
  bool hasScriptShapes_ = false;
  std::uint8_t fadeSpan_ = 1;
  std::uint32_t lane_ = kNoLane;
  int graphicId_ = 0;
  int delay_ = 0;
  int fade_ = -1;
  int lifetime_ = std::numeric_limits<int>::max();
  float spin_ = 0;
  std::int64_t age_ = 0;
  std::int64_t updatesCaughtUp_ = 0;
  double penetration_ = kDefaultPenetration;
  std::unique_ptr<Brood> brood_;
  Contacts contacts_;
};

}  // namespace tamaya::world
