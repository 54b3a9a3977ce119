#pragma once

#include "world/item.hpp"

namespace tamaya::world::ph3sx {

// What ph3sx adds to an item, as one value.
struct ItemRules {
  // The values are those of the ITEM_AUTOCOLLECT_ constants.
  enum Attraction { kByScope = 1, kByAll = 2, kByLine = 4, kByCircle = 8, kByAny = 15 };

  int attractions = kByAny;
  bool isCollectable = true;
  bool autoDeletes = true;
  bool isDrawnOnPixels = false;
};

class Item : public world::Item {
 public:
  Item(Stage& stage, int type);

  void copy(const Item& other);
  // Tells the item script too.
  void setAttracted(bool isOn);
  void setRadius(int radius) {
    radius_ = radius;
    noteReach();
  }

  void setX(double x) override { world::Item::setX(single(x)); }
  void setY(double y) override { world::Item::setY(single(y)); }
  void fly(ItemFlight flight) override;
  void meetPlayer(Point player) override;

  ItemRules rules;

 private:
  void chase(Point player) override;
  bool isOutside(const Box& bounds) const override { return rules.autoDeletes && !bounds.holds(position()); }
  double reach() const override { return std::fabs(radius_); }
  void attract(int cause, double measure);
  void letGo(int cause);
  void attractIfPulled(Point player, int squaredDistance);

  int radius_ = 16;
};

}  // namespace tamaya::world::ph3sx
