#include "api/v012m/families.hpp"
#include "world/v012m/shots.hpp"

namespace tamaya::api::v012m {

void addConstants(Library& library) {
  const auto from = [&](int value, std::initializer_list<const char*> names) {
    for (const char* name : names) library.addConstant(name, value++);
  };

  library.setScope(kAll);
  from(-1, {"USER_PLAYER", "REIMU_A", "REIMU_B"});
  from(10, {"MARISA_A", "MARISA_B"});
  from(20, {"SAKUYA_A", "SAKUYA_B"});
  from(10, {"PLAYER_SPEED_HIGH", "PLAYER_SPEED_LOW"});

  library.setScope(kAllButEvents);
  library.addConstant("NULL", kNull);
  int graphic = world::v012m::kFirstBuiltInGraphic;
  for (const char* shape : {"01", "02", "03", "04", "05", "11", "12", "21", "22", "23", "31", "32"}) {
    for (const char* color : {"RED", "GREEN", "BLUE", "YELLOW", "PURPLE", "AQUA", "WHITE", "ORANGE"})
      library.addConstant(std::string(color) + shape, graphic++);
  }
  from(kAllShots, {"ALL", "SHOT"});
  from(1, {"ALPHA", "ADD", "MULTIPLY", "SUBTRACT"});
  from(7, {"MOVE_SLOW", "MOVE_NORMAL"});
  from(1, {"OBJ_ENEMY", "OBJ_SHOT", "OBJ_LASER", "OBJ_SINUATE_LASER", "OBJ_EFFECT"});
  from(7, {"ENEMY_X", "ENEMY_Y", "ENEMY_LIFE"});
  from(4, {"PRIMITIVE_TRIANGLELIST", "PRIMITIVE_TRIANGLESTRIP", "PRIMITIVE_TRIANGLEFAN"});
  from(0, {"KEY_FREE", "KEY_PUSH", "KEY_PULL", "KEY_HOLD"});
  from(0, {"VK_LEFT", "VK_RIGHT", "VK_UP", "VK_DOWN"});
  from(8, {"VK_SHOT", "VK_SLOWMOVE", "VK_BOMB", "VK_SKIP"});
  from(13, {"VK_USER"});

  library.setScope(kAllButEvents & ~kStage);
  from(5, {"KOUMA", "YOUMU"});

  library.setScope(kEnemy | kShot);
  from(0, {"PLAYER", "ABSOLUTE", "SEQUENCE"});

  library.setScope(kEnemy);
  from(kOwnShots, {"CHILD"});
  from(0, {"ITEM_1UP", "ITEM_BOMB", "ITEM_SCORE"});
  from(0, {"COODINATE_TYPE_ABSOLUTE", "COODINATE_TYPE_RELATIVE", "COODINATE_TYPE_PARENT"});

  library.setScope(kSpell);
  from(6, {"OBJ_SPELL"});

  library.setScope(kEvent);
  from(0, {"LEFT", "RIGHT", "FRONT", "BACK"});
  from(2, {"TEXT_RED", "TEXT_GREEN", "TEXT_BLUE", "TEXT_YELLOW", "TEXT_PURPLE", "TEXT_AQUA", "TEXT_WHITE"});
}

}  // namespace tamaya::api::v012m
