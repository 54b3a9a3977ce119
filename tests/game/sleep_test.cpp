// Items and lasers sleep through plain moves. A script can keep them awake, which makes that the model.

#include <gmock/gmock.h>

#include "scene/painter.hpp"
#include "support/played_game.hpp"
#include "world/stage.hpp"

namespace tamaya::game {
namespace {

using script::Version;

constexpr const char* kStage = R"(#TouhouDanmakufu[Stage]
#System[""]
#include "script/default_system/Default_ShotConst.txt"
#include "./code.dnh"
let frame = 0.0;
@Initialize { Main; }
@MainLoop {
  ObjMove_SetPosition(GetPlayerObjectID(), 192 + 150 * cos(frame * 1.3), 250 + 190 * sin(frame * 0.9));
  frame++;
  yield;
}
function Note(values) { WriteLog(ToString(frame) ~ ToString(values)); }
)";

constexpr const char* kPlayer = R"(#TouhouDanmakufu[Player]
@Initialize { ObjPlayer_AddIntersectionCircleA2(GetPlayerObjectID(), 0, 0, 20); }
@MainLoop { yield; }
@Event { if (GetEventType() == EV_GET_ITEM) { WriteLog(GetEventArgument(1)); } }
)";

// Names the first line that differs.
void expectSame(const std::vector<std::string>& log, const std::vector<std::string>& model) {
  for (std::size_t line = 0; line < std::min(log.size(), model.size()); ++line)
    ASSERT_EQ(log[line], model[line]);
  EXPECT_EQ(log.size(), model.size());
}

class Sleepers : public ::testing::TestWithParam<Version> {
 protected:
  void start(const std::string& code, bool staysAwake) {
    played.version = GetParam();
    played.log.clear();
    played.write("script/player.dnh", kPlayer);
    played.write("script/main.dnh", kStage);
    played.write("script/code.dnh", std::string("let AWAKE = ") + (staysAwake ? "true;" : "false;") + code);
    played.start({"/script/main.dnh", "/script/player.dnh", 1, false});
  }

  std::vector<std::string> logOf(const std::string& code, bool staysAwake) {
    start(code, staysAwake);
    played.play(500);
    return played.log;
  }

  testing::PlayedGame played;
};
INSTANTIATE_TEST_SUITE_P(InEachDialect, Sleepers, ::testing::Values(Version::Ph3, Version::Ph3sx));

TEST_P(Sleepers, ItemsFlyAndAreCollectedAsIfAwake) {
  const std::string code = R"(
    task Follow(item) {
      if (AWAKE) { ObjMove_AddPatternA1(item, 100000, 0, 0); }
      loop {
        loop (rand(1, 60)) { yield; }
        if (Obj_IsDeleted(item)) { Note([item]); return; }
        Note([ObjMove_GetX(item), ObjRender_GetY(item), ObjMove_GetSpeed(item), ObjMove_GetAngle(item)]);
        let choice = rand(0, 20);
        if (choice < 1) { ObjMove_SetX(item, rand(0, 384)); }
        else if (choice < 2) { ObjItem_SetDefinedMovePatternA1(item, ITEM_MOVE_TOPLAYER); }
        else if (choice < 3) { ObjMove_SetSpeed(item, 1); }
      }
    }
    task Main {
      loop {
        Follow(CreateItemA1(ITEM_POINT, rand(0, 384), rand(0, 448), 10));
        Follow(CreateItemA2(ITEM_POWER, rand(0, 384), 100, rand(-200, 800), 20, 10));
        if (frame % 9 == 0) { Follow(CreateItemScore(5, 100, 100)); }
        if (frame % 70 == 0) { CollectItemsInCircle(100, 300, 90); }
        if (frame == 250) { CollectAllItems(); }
        if (frame == 256) { CancelCollectItems(); }
        if (frame == 400) { SetPlayerAutoItemCollectLine(128); }
        Note([GetScore()]);
        yield;
      }
    })";
  const std::vector<std::string> awake = logOf(code, true);
  EXPECT_GT(awake.size(), 3000);
  expectSame(logOf(code, false), awake);
}

// The target is right below the item after five moves. Its sixth comes after the item's turn.
TEST_P(Sleepers, AnItemAimsAtALaterShotBeforeThatMoves) {
  const std::string lastArguments = GetParam() == Version::Ph3sx ? "1, target" : "target, 1";
  const std::string code = R"(
    task Main {
      CreateShotA1(9, 9, 1, 0, 1, 0);
      let item = CreateItemA1(ITEM_POINT, 100, 20, 10);
      ObjMove_AddPatternA1(item, 0, 0, 0);
      let target = CreateShotA1(80, 120, 4, 0, 1, 0);
      ObjMove_AddPatternA4(item, 5, 0, 0, 0, 0, 0, )" +
                           lastArguments + R"();
      loop (9) { yield; }
      WriteLog(round(ObjMove_GetAngle(item)));
    })";
  EXPECT_THAT(logOf(code, false), ::testing::ElementsAre(::testing::StartsWith("90")));
}

constexpr const char* kLasers = R"(
  task Follow(laser) {
    ObjLaser_SetInvalidLength(laser, trunc(rand(-2, 3)), trunc(rand(-2, 3)));
    while (!Obj_IsDeleted(laser)) {
      let choice = rand(0, 300);
      if (choice < 1) { ObjMove_SetAngle(laser, rand(0, 360)); }
      else if (choice < 2) { ObjMove_SetSpeed(laser, rand(-1, 4)); }
      else if (choice < 3) { ObjLaser_SetLength(laser, rand(0, 200)); }
      else if (choice < 4) { ObjMove_SetY(laser, rand(0, 448)); }
      if (AWAKE) { ObjMove_SetAngularVelocity(laser, 0); }
      if (ObjCol_IsIntersected(laser)) { Note([laser]); }
      yield;
    }
    Note([-laser]);
  }
  task Main {
    loop {
      Follow(CreateLooseLaserA1(rand(0, 384), 200, trunc(rand(1, 5)), rand(0, 360), 120, 12, 1, trunc(rand(0, 9))));
      if (frame % 20 == 0) { Follow(CreateStraightLaserA1(rand(0, 384), 90, rand(0, 360), 300, 16, 200, 1, 20)); }
      Note([GetGraze()]);
      yield;
    }
  })";

TEST_P(Sleepers, LasersTouchAndLeaveAsIfAwake) {
  const std::vector<std::string> awake = logOf(kLasers, true);
  EXPECT_GT(awake.size(), 1000);
  expectSame(logOf(kLasers, false), awake);
}

TEST_P(Sleepers, NoLaserHasAShapeBeyondItsReach) {
  start(kLasers, false);
  std::size_t count = 0;
  for (int frame = 0; frame < 300; ++frame) {
    played.play(1);
    for (const world::Shot* laser : played.game().view().stage->shots.all()) {
      std::vector<world::Shape> shapes;
      if (laser != nullptr) laser->addShapes(world::kEverywhere, shapes);
      for (const world::Shape& shape : shapes) {
        ASSERT_LE(std::max(length(shape.from - laser->position()), length(shape.to - laser->position())) +
                      shape.radius,
                  laser->reach() + 0.001);
      }
      count += shapes.size();
    }
  }
  EXPECT_GT(count, 10'000);
}

}  // namespace
}  // namespace tamaya::game
