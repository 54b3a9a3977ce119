#include <gmock/gmock.h>

#include <tamaya/draw/colors.hpp>
#include <tamaya/draw/image_file.hpp>

#include "base/error.hpp"
#include "support/played_game.hpp"

namespace tamaya::game {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

// Runs a package, so that script coordinates are the screen's and nothing else is drawn.
class Extensions : public ::testing::Test {
 protected:
  void run(const std::string& task, int frames, const std::string& topLevel = "",
           const std::string& kind = "Package") {
    played.write("script/main.dnh", "#TouhouDanmakufu[" + kind + "]\n#System[\"\"]\n" + topLevel +
                                        "\n@Initialize { Main; }\n@MainLoop { yield; }\ntask Main {\n" +
                                        task + "\n}");
    played.log.clear();
    played.start({"/script/main.dnh", "", 1, false});
    played.play(frames);
  }

  // The colour on the screen, as 0xRRGGBB.
  int at(int x, int y) {
    const draw::Color color = played.picture()(x, y);
    return color.r << 16 | color.g << 8 | color.b;
  }

  testing::PlayedGame played;
};

TEST_F(Extensions, AScriptsOwnNameWinsEvenAtTheTopLevel) {
  run("WriteLog(ObjCircle_Create(2, 3) == 6); OBJ_RIBBON++; WriteLog(OBJ_RIBBON == 8); ObjEmitter_Clear;", 1,
      R"(function ObjCircle_Create(a, b) { return a * b; }
         let OBJ_RIBBON = 7;
         sub ObjEmitter_Clear { WriteLog("mine"); })");
  EXPECT_THAT(played.log, ElementsAre("true", "true", "mine"));
  EXPECT_THAT([&] { run("", 1, "let ObjText_Create = 1;"); },
              ThrowsMessage<Error>(HasSubstr("is a built-in")));
}

TEST_F(Extensions, CirclesAreRenderObjects) {
  run(R"(let disc = ObjCircle_Create(10);
         ObjRender_SetPosition(disc, 50, 50, 0);
         ObjRender_SetScaleX(disc, 2);
         ObjRender_SetColor(disc, 255, 0, 0);
         let arc = ObjCircle_Create(20);
         ObjRender_SetPosition(arc, 150, 50, 0);
         ObjCircle_SetWidth(arc, 4);
         ObjCircle_SetArc(arc, 0, 180);
         ObjRender_SetPosition(ObjCircle_Create(0), 200, 50, 0);
         WriteLog(Obj_GetType(arc) == OBJ_CIRCLE && ObjCircle_GetRadius(arc) == 20);)",
      1);
  EXPECT_THAT(played.log, ElementsAre("true"));
  const int background = at(300, 300);
  EXPECT_EQ(at(68, 50), 0xFF0000);
  EXPECT_EQ(at(50, 62), background);
  EXPECT_EQ(at(150, 70), 0xFFFFFF);
  EXPECT_EQ(at(150, 30), background);
  EXPECT_EQ(at(150, 60), background);
  EXPECT_EQ(at(200, 50), 0xFFFFFF);
}

TEST_F(Extensions, ARibbonTrailsAShotAndRunsOutAfterIt) {
  run(R"(let shot = CreateShotA1(20, 100, 5, 0, 1, 0);
         let tail = ObjRibbon_Create(10);
         ObjRibbon_SetWidths(tail, [8]);
         ObjRibbon_SetColors(tail, [[0, 255, 0]]);
         ObjVisual_Follow(tail, shot);
         loop (30) { yield; }
         WriteLog(ObjRender_GetX(tail) == ObjMove_GetX(shot));
         Obj_Delete(shot);
         loop (5) { yield; }
         WriteLog(Obj_IsDeleted(tail));
         loop (6) { yield; }
         WriteLog(Obj_IsDeleted(tail));)",
      20, "", "Stage");
  // The playing field starts at (32, 16).
  EXPECT_EQ(at(32 + 90, 16 + 102), 0x00FF00);
  EXPECT_NE(at(32 + 55, 16 + 102), 0x00FF00);
  EXPECT_NE(at(32 + 90, 16 + 106), 0x00FF00);
  played.play(30);
  EXPECT_THAT(played.log, ElementsAre("true", "false", "true"));
}

TEST_F(Extensions, AnEmitterCountsInFramesAndDegrees) {
  run(R"(let jet = ObjEmitter_Create(100);
         ObjRender_SetPosition(jet, 100, 20, 0);
         ObjEmitter_SetAngle(jet, 90, 0);
         ObjEmitter_SetSpeed(jet, 3, 3);
         ObjEmitter_SetGravity(jet, 0.2, 0);
         ObjEmitter_SetColors(jet, [[0, 0, 255]]);
         ObjEmitter_Burst(jet, 1);
         let steady = ObjEmitter_Create(100);
         ObjEmitter_SetRate(steady, 2.5);
         ObjEmitter_SetLifetime(steady, 12, 12);
         loop (30) { yield; }
         WriteLog(absolute(ObjEmitter_GetCount(steady) - 30) <= 2);
         ObjVisual_Finish(steady);
         loop (13) { yield; }
         WriteLog(Obj_IsDeleted(steady));)",
      20);
  EXPECT_EQ(at(100 + 42, 20 + 60), 0x0000FF);
  played.play(30);
  EXPECT_THAT(played.log, ElementsAre("true", "true"));
}

TEST_F(Extensions, ParticlesShowTheirPartOfAnImageInItsOwnShape) {
  draw::Image image(24, 5, draw::kRed);
  image.paste(draw::Image(12, 5, draw::kBlue), 12, 0);
  played.write("script/cells.png", draw::encodePng(image));
  run(R"(let sprites = ObjEmitter_Create(1);
         ObjRender_SetPosition(sprites, 100, 100, 0);
         ObjEmitter_SetTexture(sprites, GetCurrentScriptDirectory() ~ "cells.png");
         ObjEmitter_SetSourceRects(sprites, [[12, 0, 24, 5]]);
         ObjEmitter_SetSize(sprites, 120, 120);
         ObjEmitter_Burst(sprites, 1);)",
      1);
  EXPECT_EQ(at(60, 124), 0x0000FF);
  EXPECT_EQ(at(60, 126), at(300, 300));
}

TEST_F(Extensions, EmittersLeaveTheScriptsRandomNumbersAlone) {
  const std::string print = "yield; WriteLog(rand(0, 1));";
  run(print, 3);
  const std::vector<std::string> without = played.log;
  ASSERT_EQ(without.size(), 1U);
  run("ObjEmitter_Burst(ObjEmitter_Create(50), 50);" + print, 3);
  EXPECT_EQ(played.log, without);
}

TEST_F(Extensions, WrongArgumentsAreErrorsAndWrongObjectsAreSkipped) {
  for (const auto& [code, message] : std::initializer_list<std::pair<std::string, std::string>>{
           {"ObjEmitter_Create(-1);", "capacity must be 0 or more"},
           {"ObjEmitter_CreateTrails(0, 10 ^ 30);", "more than 256 MB"},
           {"loop { Obj_Delete(ObjRibbon_Create(1000000)); }", "more than 256 MB"},
           {"ObjRibbon_SetWidths(ObjRibbon_Create(5), 3);", "1 to 64 numbers, but got no array"},
           {"ObjRibbon_SetColors(ObjRibbon_Create(5), [[1, 2]]);", "but got an array of 2"},
           {"let e = ObjEmitter_Create(5); loop { ObjEmitter_AddOrbit(e, 0, 0, 1); }",
            "at most 64 orbits"}}) {
    const std::string& task = code;
    EXPECT_THAT([&] { run(task, 1); }, ThrowsMessage<Error>(HasSubstr(message))) << code;
  }
  run(R"(ObjEmitter_Burst(ObjCircle_Create(0 / 0), 5);
         ObjEmitter_MoveOrbit(ObjEmitter_Create(0), -1, 0, 0);
         loop (20) { Obj_Delete(ObjRibbon_Create(1000000)); yield; }
         WriteLog("fine");)",
      25);
  EXPECT_THAT(played.log, ElementsAre("fine"));
}

}  // namespace
}  // namespace tamaya::game
