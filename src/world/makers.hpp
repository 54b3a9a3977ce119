#pragma once

namespace tamaya::world {

class Enemy;
class Item;
class Player;
class Shot;
class Stage;
enum class ObjectType : int;

// Makes a stage's inactive objects, of the classes that a dialect has for them.
struct Makers {
  // Null for a type that is no shot or laser.
  Shot* (*shot)(Stage& stage, int script, ObjectType type);
  Item& (*item)(Stage& stage, int script, int type);
  Enemy& (*enemy)(Stage& stage, int script, ObjectType type);
  Player& (*player)(Stage& stage);
};

extern const Makers kMakers;

namespace ph3sx {
extern const Makers kMakers;
}

}  // namespace tamaya::world
