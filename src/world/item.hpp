#pragma once

#include <cstdint>

#include "world/item_course.hpp"
#include "world/motion.hpp"
#include "world/render_object.hpp"

namespace tamaya::world {

// The values are ph3's. Each built-in kind has a small twin one above it.
enum ItemType : int {
  kLifeItem = -65536,
  kSpellItem = -65534,
  kPowerItem = -65532,
  kPointItem = -65530,
  kScorePopUp = -65528,
  kBonusItem = -65527,
  kUserItem = 0,
};

// While it keeps to its course it sleeps, and its field moves it. Its transform and colour catch up when
// asked to.
class Item : public RenderObject {
 public:
  static constexpr auto kClass = kItemClass;

  Item(Stage& stage, int type);

  // As made. A user item's data may give it another for scripts to see.
  int itemType() const { return type_; }
  Point position() const { return motion_.position(); }
  int age() const {
    return age_ + static_cast<int>(motion_.updatesAsleep() - updatesCaughtUp_) * agePerUpdate_;
  }
  int graphicId() const { return graphicId_; }
  void setGraphic(int id);

  // Still, once a script has given it a pattern.
  ItemFlight flight() const {
    return motion_.kind() == Pattern::Kind::Steered ? course_->flight : ItemFlight::Still;
  }
  virtual void fly(ItemFlight flight);
  void toss(Point from, Point to);
  // The player has touched it.
  void collect();

  // Once a frame: it is collected, attracted or let go.
  virtual void meetPlayer(Point player);
  void update(Stage& stage) override;
  void refreshTransform() override;

  ItemCourse& course() {
    if (motion_.field(kGait) == kFallGait) motion_.field(kGait) = kPolarGait;
    return *course_;
  }
  const ItemCourse& course() const { return *course_; }

  std::int64_t score = 0;
  bool showsScore = true;
  // What EV_GET_ITEM reports, and CollectItemsByType asks for.
  int reportedType;

 protected:
  // For one that has no course: its part of an update.
  virtual void chase(Point player);
  virtual bool isOutside(const Box& bounds) const { return bounds.excludes(position()); }
  // How near the player has to come to collect it.
  virtual double reach() const;

  void noteReach();

  Stage& stage_;
  Motion motion_;
  int graphicId_ = -1;
  int age_ = 0;
  int agePerUpdate_ = 1;

 private:
  friend class ItemField;

  void wake();
  void grow(int updates);
  void plan();
  void pay();
  bool isPulled() const;
  void onDelete() override;

  int type_;
  std::uint32_t lane_ = kNoLane;
  std::int64_t updatesCaughtUp_ = 0;
  // While it has a lane, its field holds the course.
  ItemCourse* course_ = &ownCourse_;
  ItemCourse ownCourse_;
};

}  // namespace tamaya::world
