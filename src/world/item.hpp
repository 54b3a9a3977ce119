#pragma once

#include <cstdint>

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

enum class ItemFlight { Still, Toss, Fall, Home, Rise };

class Item : public RenderObject {
 public:
  static constexpr auto kClass = kItemClass;

  Item(Stage& stage, int type);

  // As made. A user item's data may give it another for scripts to see.
  int itemType() const { return type_; }
  Point position() const { return motion_.position(); }
  int age() const { return age_; }
  int graphicId() const { return graphicId_; }
  void setGraphic(int id);

  // Still, once a script has given it a pattern.
  ItemFlight flight() const { return motion_.kind() == Pattern::Kind::Steered ? flight_ : ItemFlight::Still; }
  virtual void fly(ItemFlight flight);
  void toss(Point from, Point to);
  // The player has touched it.
  void collect();

  // Once a frame: it is collected, attracted or let go.
  virtual void meetPlayer(Point player);
  void update(Stage& stage) override;

  std::int64_t score = 0;
  bool showsScore = true;
  bool mayBeAttracted = true;
  bool isAttracted = false;
  // What EV_GET_ITEM reports, and CollectItemsByType asks for.
  int reportedType;

 protected:
  static constexpr double kHomingSpeed = 8;
  static constexpr double kTopFallSpeed = 2.5;
  static constexpr int kTossFrames = 60;

  // Ends an update.
  void grow(bool hasLeft);

  Stage& stage_;
  Motion motion_;
  int graphicId_ = -1;
  int age_ = 0;
  ItemFlight flight_ = ItemFlight::Fall;
  int flightAge_ = 0;
  Point tossTarget_;

 private:
  void steer();
  void pay();
  bool isPulled() const;

  int type_;
  Compass compass_;
};

}  // namespace tamaya::world
