#pragma once

#include "world/item.hpp"

namespace tamaya::world::ph3sx {

// What ph3sx adds to an item, as one value.
struct ItemRules {
  // The values are those of the ITEM_AUTOCOLLECT_ constants.
  enum Attraction { kByScope = 1, kByAll = 2, kByLine = 4, kByCircle = 8, kByAny = 15 };

  int attractions = kByAny;
  int radius = 16;
  bool isCollectable = true;
  bool autoDeletes = true;
  // Otherwise being attracted does not move it.
  bool homes = true;
  bool isDrawnOnPixels = false;
};

class Item : public world::Item {
 public:
  Item(Stage& stage, int type);

  void copy(const Item& other);
  // Tells the item script too.
  void setAttracted(bool isOn);

  void setX(double x) override { world::Item::setX(single(x)); }
  void setY(double y) override { world::Item::setY(single(y)); }
  void fly(ItemFlight flight) override;
  void meetPlayer(Point player) override;
  void update(Stage& stage) override;

  ItemRules rules;

 private:
  void steer();
  void attract(int cause, double measure);
  void letGo(int cause);
  void attractIfPulled(Point player, int squaredDistance);

  Direction way_;
};

}  // namespace tamaya::world::ph3sx
