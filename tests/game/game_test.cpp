#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <set>

#include "support/played_game.hpp"

namespace tamaya::game {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr int kEscape = 1;
constexpr int kBackspace = 14;
constexpr int kZ = 44;
constexpr int kLeft = 203;

class Playing : public ::testing::Test {
 protected:
  void startStage(const std::string& code, bool hasMenus = false) {
    played.write("script/main.dnh", "#TouhouDanmakufu[Stage]\n#System[\"\"]\n" + code);
    played.start({"/script/main.dnh", "", 1, hasMenus});
  }

  testing::PlayedGame played;
};

std::uint64_t hashOfTheBossFight(std::uint32_t seed) {
  testing::PlayedGame played;
  played.copy(testing::kSourceFolder / "content/examples", "script");
  played.start({"/script/kagiya/kagiya.dnh", "", seed, false});
  std::uint64_t hash = 0;
  for (int second = 0; second < 60; ++second) {
    played.play(60, {kZ, second % 7 == 0 ? kLeft : kZ});
    hash = hash * 31 + played.game().stateHash();
  }
  return hash;
}

TEST(Determinism, OneSeedGivesOneStateAtEveryVectorWidth) {
  std::set<std::uint64_t> hashes;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    hashes.insert(hashOfTheBossFight(7));
  }
  hwy::SetSupportedTargetsForTest(0);
  EXPECT_EQ(hashes.size(), 1U);
  EXPECT_FALSE(hashes.contains(hashOfTheBossFight(8)));
}

TEST_F(Playing, EveryExampleRunsAndDrawsWithNoWarning) {
  played.copy(testing::kSourceFolder / "content/examples", "script");
  played.start({"/script/primitives.dnh", "", 1, false});
  const std::vector<ListedScript> scripts = played.folder().scripts();
  ASSERT_GE(scripts.size(), 4U);
  for (const ListedScript& script : scripts) {
    played.start({script.path, "", 1, false});
    played.play(400, {kZ});
    const draw::Image picture = played.picture();
    EXPECT_NE(picture(224, 100), picture(560, 300)) << script.path;
  }
  EXPECT_THAT(played.warnings, ElementsAre());
}

TEST_F(Playing, TheDefinitionSetsTheScreenAndTheMainPackage) {
  played.write("th_dnh.def",
               "// notes\r\npackage.script.main = script\\Main.dnh // "
               "ours\r\n\r\nscreen.width=800\nscreen.height = 9\n");
  startStage("@Initialize { WriteLog([GetScreenWidth, GetScreenHeight]); }");
  EXPECT_THAT(played.log, ElementsAre("[800.000000,480.000000]"));
  EXPECT_EQ(played.picture().width(), 800);
  EXPECT_EQ(played.folder().startScript(), "/script/Main.dnh");
}

TEST_F(Playing, ASizeThatIsNoNumberIsALocatedError) {
  played.write("th_dnh.def", "\nscreen.width = wide\n");
  try {
    startStage("");
    FAIL();
  } catch (const Error& error) {
    EXPECT_THAT(error.describe(), HasSubstr("th_dnh.def:2:16: error: a screen size"));
  }
}

TEST_F(Playing, PauseStopsTheStageAndTellsIt) {
  startStage(
      "@MainLoop { WriteLog(\"turn\"); } @Event { if (GetEventType >= EV_PAUSE_ENTER) { "
      "WriteLog(itoa(GetEventType)); } }",
      true);
  played.play(1);
  played.play(5, {kEscape});
  played.play(5);
  played.play(2, {kEscape});
  EXPECT_THAT(played.log, ElementsAre("turn", "16", "17", "turn"));
}

TEST_F(Playing, ARetryStartsAfresh) {
  startStage(R"(@Initialize { WriteLog(GetCommonData("seen", false)); SetCommonData("seen", true); })", true);
  played.play(1);
  played.play(1, {kBackspace});
  EXPECT_THAT(played.log, ElementsAre("false", "false"));
}

TEST_F(Playing, HoldingTheRetryKeyRetriesOnce) {
  startStage(R"(@Initialize { WriteLog("start"); })", true);
  played.play(1);
  played.play(30, {kBackspace});
  EXPECT_THAT(played.log, ElementsAre("start", "start"));
}

TEST_F(Playing, TheEndMenuDecidesWhatFollows) {
  played.write("script/end.dnh",
               "@MainLoop { if (GetVirtualKeyState(VK_OK) == KEY_PUSH) { SetScriptResult(RESULT_END); } }");
  startStage(R"(@Initialize { SetEndSceneScriptPath("script/end.dnh"); CloseStgScene; })", true);
  played.play(10);
  EXPECT_FALSE(played.game().isOver());
  played.play(1, {kZ});
  EXPECT_TRUE(played.game().isOver());
}

TEST_F(Playing, PathsNameTheDanmakufuFolderAndCanBeRebuilt) {
  startStage(R"(@Initialize {
      let parts = SplitString(GetCurrentScriptDirectory, "/");
      WriteLog(parts);
      WriteLog(GetFilePathList(parts[0] ~ "/" ~ parts[1] ~ "/" ~ parts[2] ~ "/")[0] == GetMainStgScriptPath);
  })");
  EXPECT_THAT(played.log, ElementsAre("[C:,game,script]", "true"));
}

TEST_F(Playing, MissingAssetsAreWarnings) {
  startStage(
      R"(@Initialize { LoadTexture("no.png"); LoadSound("no.wav"); PlaySE("no.wav"); WriteLog("on"); })");
  EXPECT_THAT(played.log, ElementsAre("on"));
  EXPECT_THAT(played.warnings, ElementsAre(HasSubstr("no.png"), HasSubstr("no.wav")));
}

TEST_F(Playing, WhatNobodyReadsBackIsNeverRendered) {
  startStage("@MainLoop { RenderToTextureA1(GetReservedRenderTargetName(0), 0, 100, true); }");
  played.play(1000);
  EXPECT_FALSE(played.hasRendered());
}

TEST_F(Playing, AScriptThatStartsItselfIsStopped) {
  EXPECT_THROW(startStage(R"(@Initialize { StartScript(LoadScript("script/main.dnh")); })"), Error);
}

}  // namespace
}  // namespace tamaya::game
