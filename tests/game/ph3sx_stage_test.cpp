// What no recording covers: ph3sx's pictures, its older versions, and our own setting.

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include "support/played_game.hpp"

namespace tamaya::game {
namespace {

using script::Version;
using ::testing::ElementsAre;

constexpr draw::Color kBlack = draw::kBlack;

class Ph3sxStage : public ::testing::Test {
 protected:
  // Runs the code in a task, with the stock shots loaded and the field at the screen's corner.
  std::vector<std::string> play(const std::string& code, int frames, Version version = Version::Ph3sx) {
    played.version = version;
    played.log.clear();
    played.write("script/player.dnh", "#TouhouDanmakufu[Player]\n@MainLoop { yield; }\n");
    played.write(
        "script/main.dnh",
        "#TouhouDanmakufu[Stage]\n#System[\"\"]\n#include \"script/default_system/Default_ShotConst.txt\"\n"
        "@Initialize { SetStgFrame(0, 0, 384, 448, 20, 80); Main; } @MainLoop { yield; }\n"
        "task Main {" +
            code + "}\n");
    played.start({"/script/main.dnh", "/script/player.dnh", 1, false});
    played.play(frames);
    return played.log;
  }

  draw::Color pixel(int x, int y) {
    draw::Color color = played.picture()(x, y);
    color.a = 255;
    return color;
  }

  // A hash of the first frame.
  std::size_t picture(const std::string& code, Version version = Version::Ph3sx) {
    play(code, 1, version);
    const draw::Image image = played.picture();
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(image.pixels().data()), image.pixels().size_bytes()});
  }

  testing::PlayedGame played;
};

TEST_F(Ph3sxStage, TheGameMayLiftItsLimits) {
  const std::string code =
      "loop (10050) { CreateShotA1(9, 9, 0, 0, 1, 0); CreateItemA1(ITEM_POINT, 9, 9, 1); }"
      "WriteLog([length(GetAllShotID(TARGET_ALL)), length(GetAllItemID())]);";
  EXPECT_THAT(play(code, 1), ElementsAre("[10000,10000]"));
  played.write("th_dnh.def", "shot.limit = 0\nitem.limit = 20\n");
  EXPECT_THAT(play(code, 1), ElementsAre("[10050,20]"));
}

TEST_F(Ph3sxStage, OlderVersionsKeepTheirRules) {
  const std::string code =
      "let enemy = ObjEnemy_Create(OBJ_ENEMY); let timed = CreateShotA1(9, 9, 0, 0, 1, 0);"
      "ObjShot_SetDeleteFrame(timed, 1); let turning = CreateShotA1(99, 99, 0, 0, 1, 0);"
      "ObjMove_AddPatternA2(turning, 0, 0, 0, 9, 3, 2); let early = CreateShotA1(99, 99, 0, 0, 1, 0);"
      "ObjMove_AddPatternA1(early, -1, 1, 0); SetItemAutoDeleteClip(0, 0, 0, 0);"
      "let high = ObjEnemy_Create(OBJ_ENEMY); ObjEnemy_Regist(high); ObjEnemy_SetAutoDelete(high, true);"
      "ObjMove_SetY(high, -99); let item = CreateItemA1(ITEM_POINT, -9, 9, 1); wait(5);"
      "WriteLog([as_int(ObjEnemy_GetInfo(enemy, INFO_DAMAGE_RATE_SHOT)), Obj_IsDeleted(timed),"
      "ObjMove_GetSpeed(turning), ObjMove_GetSpeed(early), Obj_IsDeleted(item), Obj_IsDeleted(high)]);";
  EXPECT_THAT(play(code, 6), ElementsAre("[1,0,3,0,0,1]"));
  EXPECT_THAT(play(code, 6, Version::Ph3sx132), ElementsAre("[100,1,3,1,1,0]"));
  EXPECT_THAT(play(code, 6, Version::Ph3sx131), ElementsAre("[100,1,2,1,1,0]"));
}

TEST_F(Ph3sxStage, DrawsTheEnemysShotsOverItems) {
  play("CreateShotA1(99, 99, 0, 0, DS_BALL_M_RED, 0);", 1);
  const draw::Color alone = pixel(99, 99);
  EXPECT_NE(alone, kBlack);
  play(
      "SetItemRenderPriorityI(50); CreateShotA1(99, 99, 0, 0, DS_BALL_M_RED, 0);"
      "CreateItemA2(ITEM_POINT, 99, 99, 99, 99, 1);",
      1);
  EXPECT_EQ(pixel(99, 99), alone);
}

TEST_F(Ph3sxStage, DrawsADelayAsItsGraphic) {
  play(
      "CreateShotA1(99, 99, 0, 0, 1, 60); let hidden = CreateShotA1(199, 99, 0, 0, 1, 60);"
      "ObjShot_SetDelayGraphic(hidden, 9999); let blue = CreateShotA1(299, 99, 0, 0, 1, 60);"
      "ObjShot_SetDelayColor(blue, 0xff0000ff);",
      1);
  EXPECT_GT(pixel(109, 99).r, pixel(109, 99).b);
  EXPECT_EQ(pixel(199, 99), kBlack);
  EXPECT_EQ(pixel(309, 99).r, 0);
  EXPECT_GT(pixel(309, 99).b, 0);
}

TEST_F(Ph3sxStage, DrawsEachLaserAlongItsBody) {
  play(
      "CreateLooseLaserA1(0, 50, 10, 0, 100, 20, DS_BEAM_RED, 0);"
      "CreateStraightLaserA1(100, 150, 0, 100, 20, 99, DS_BEAM_RED, 0);"
      "CreateCurveLaserA1(0, 250, 10, 0, 11, 20, DS_BEAM_RED, 0);",
      20);
  for (const int y : {50, 150, 250}) {
    EXPECT_NE(pixel(150, y), kBlack) << y;
    for (const int x : {80, 205}) EXPECT_EQ(pixel(x, y), kBlack) << y;
    EXPECT_EQ(pixel(150, y + 12), kBlack) << y;
  }
}

TEST_F(Ph3sxStage, EachLookEqualsWhatItStandsFor) {
  struct Look {
    std::string make;
    std::string setting;
    std::string equivalent;
  };
  const std::string knife = "let s = CreateShotA1(99.4, 99.4, 0, 10, DS_KNIFE_KOUMA_RED, 0);";
  const std::string delayed =
      knife + "ObjShot_SetDelay(s, 31); ObjShot_SetDelayGraphic(s, DS_KNIFE_KOUMA_RED);";
  const std::string plain =
      delayed + "ObjShot_SetDelayColor(s, 0xffffffff); ObjShot_SetDelayBlendType(s, BLEND_ALPHA);";
  const std::string undelayed = "ObjShot_SetDelay(s, 0); ObjRender_SetScaleXYZ(s, 2, 2, 1);";
  const std::string beam = "let s = CreateStraightLaserA1(99, 99, 0, 80, 24, 99, 1, 0);";
  const std::vector<Look> looks = {
      {knife, "ObjShot_SetPositionRounding(s, true);", "ObjMove_SetPosition(s, 99, 99);"},
      {knife, "ObjShot_SetAngleRounding(s, 45);", "ObjMove_SetAngle(s, 0);"},
      {knife, "ObjShot_SetFixedAngle(s, true);", "ObjMove_SetAngle(s, 270);"},
      {plain, "ObjShot_SetDelayAlphaParameter(s, 0, 0.4, 1);", undelayed + "ObjRender_SetAlpha(s, 102);"},
      {plain, "ObjShot_SetDelayAngularVelocity(s, 45);", undelayed + "ObjMove_SetAngle(s, -45);"},
      {plain + "ObjRender_SetColor(s, 0, 255, 0);", "ObjShot_SetDelayColoringEnable(s, true);", undelayed},
      {plain + "ObjRender_SetScaleXYZ(s, 0.5, 0.5, 1);", "ObjShot_SetDelayScalingEnable(s, true);",
       "ObjShot_SetDelayScaleParameter(s, 1, 1, 1);"},
      {delayed + "ObjShot_SetDelayScaleParameter(s, 0, 4, 60);",
       "ObjShot_SetDelayMode(s, DELAY_LERP, LERP_DECELERATE, LERP_LINEAR);",
       "ObjShot_SetDelayScaleParameter(s, 1, 1, 1);"},
      {beam, "ObjStLaser_SetDelayScale(s, 0, 1);", "ObjStLaser_SetSource(s, false);"},
      {beam + "ObjRender_SetAlpha(s, 0); ObjStLaser_SetSource(s, false);", "ObjStLaser_SetEnd(s, true);",
       "ObjStLaser_SetSource(s, true); ObjMove_SetX(s, 179);"},
      {"let s = CreateItemA2(ITEM_POINT, 99.4, 99.4, 99.4, 99.4, 1);",
       "ObjItem_SetPositionRounding(s, true);",
       "Obj_Delete(s); CreateItemA2(ITEM_POINT, 99, 99, 99, 99, 1);"},
  };
  for (const auto& [make, setting, equivalent] : looks) {
    EXPECT_NE(picture(make + setting), picture(make)) << setting;
    EXPECT_EQ(picture(make + setting), picture(make + equivalent)) << setting;
  }
  const std::string ribbon =
      "let s = CreateCurveLaserA1(0, 0, 0, 0, 40, 20, DS_KNIFE_KOUMA_RED, 0);"
      "ObjMove_SetProcessMovement(s, false); ascent (i in 0..40) { ObjCrLaser_AddNode(s, i * 5, 99, 0, "
      "0xffffffff); }";
  EXPECT_NE(picture(ribbon + "ObjCrLaser_SetTipCapping(s, true);"), picture(ribbon));
  EXPECT_NE(picture(knife + "SetShotTextureFilter(FILTER_POINT, FILTER_POINT);"), picture(knife));
  EXPECT_NE(picture(looks.back().make + "SetItemTextureFilter(FILTER_POINT, FILTER_POINT);"),
            picture(looks.back().make));
  const std::string ended =
      "let s = CreateStraightLaserA1(99, 99, 0, 80, 24, 99, 1, 0); ObjStLaser_SetEnd(s, true);";
  EXPECT_NE(picture(ended + "ObjStLaser_SetEndGraphic(s, 9);", Version::Ph3sx132),
            picture(ended, Version::Ph3sx132));
}

TEST_F(Ph3sxStage, ShowsHitShapesAtTheirPriority) {
  const std::string code =
      "SetIntersectionVisualization(true); loop { SetShotIntersectionCircle(99, 99, 9); yield; }";
  play(code, 2);
  EXPECT_GT(pixel(99, 99).r, 0);
  play("SetIntersectionVisualizationRenderPriority(-1);" + code, 2);
  EXPECT_EQ(pixel(99, 99), kBlack);
}

TEST_F(Ph3sxStage, IsTheSameAtEveryVectorWidth) {
  const auto hash = [&] {
    play(
        "loop { CreateShotA2(192, 224, 1, rand(0, 360), 0.01, UNCAPPED_MAX, rand(-9, 9), 1, 3);"
        "CreateLooseLaserA1(192, 224, rand(1, 9), rand(0, 360), 90, 9, 1, 3); yield; }",
        200);
    return played.game().stateHash();
  };
  const std::uint64_t usual = hash();
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_EQ(hash(), usual) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace tamaya::game
