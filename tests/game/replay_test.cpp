#include <gmock/gmock.h>

#include "api/replay.hpp"
#include "files/disk.hpp"
#include "game/recording.hpp"
#include "support/played_game.hpp"

namespace tamaya::game {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr int kEscape = 1;
constexpr int kLeft = 203;
constexpr int kUp = 200;

// Pausing draws a random number, which is what breaks replays on the original.
constexpr std::string_view kStage = R"(#TouhouDanmakufu[Stage]
#System[""]
@Initialize {
    SetEndSceneScriptPath("script/end.dnh");
    SetPlayerLife(GetPlayerLife + 1);
    if (!IsReplay) { SetPlayerSpell(7); }
    if (IsReplay) { LoadCommonDataAreaFromReplayFile("kept"); }
    else { CreateCommonDataArea("kept"); SetAreaCommonData("kept", "bonus", 7); SaveCommonDataAreaToReplayFile("kept"); }
}
@Event { if (GetEventType == EV_PAUSE_ENTER) { AddScore(rand(1, 1000)); } }
@MainLoop {
    AddScore(GetPlayerX + GetPlayerLife + (GetPlayerSpell - 7) + rand(0, 100) + GetAreaCommonData("kept", "bonus", 0));
    if (GetStageTimeF == 40) { WriteLog(GetScore); CloseStgScene; }
}
)";

constexpr std::string_view kEndMenu = R"(@Initialize {
    SetReplayUserData("mood", ["good"]);
    SaveReplay(2, "Tester");
    LoadReplayList;
    WriteLog([GetReplayInfo(2, REPLAY_USER_NAME), GetReplayInfo(2, REPLAY_DATE_TIME), GetReplayUserData(2, "mood")[0]]);
    WriteLog([IsReplayUserDataExists(2, "mood"), IsReplayUserDataExists(2, "other")]);
    SetScriptResult(RESULT_END);
})";

class Replays : public ::testing::Test {
 protected:
  Replays() {
    played.write("script/main.dnh", kStage);
    played.write("script/end.dnh", kEndMenu);
  }

  void playWithAPause() {
    played.play(10, {kLeft});
    played.play(3, {kEscape});
    played.play(3);
    played.play(1, {kEscape});
    played.play(100, {kUp});
    ASSERT_TRUE(played.game().isOver());
  }

  static std::string contents(const std::filesystem::path& file) {
    return files::readFromDisk(file).value_or("");
  }

  void watch(const std::filesystem::path& file) {
    played.start({"/script/main.dnh", "", 99, true,
                  std::make_shared<api::Replay>(api::Replay::parse(contents(file)))});
  }

  void playBack(const std::string& bytes) {
    played.start(
        {.script = "", .player = "", .playback = std::make_shared<Recording>(Recording::parse(bytes))});
    played.play(1000);
  }

  std::string record() {
    const auto recording = std::make_shared<Recording>();
    played.start({.script = "/script/main.dnh", .player = "", .seed = 5, .recording = recording});
    playWithAPause();
    return recording->serialise();
  }

  void changeTheScriptFromFrame20() const {
    played.write("script/main.dnh", std::string(kStage).insert(kStage.find("    if (GetStageTimeF"),
                                                               "if (GetStageTimeF == 20) { rand(0, 1); }"));
  }

  std::filesystem::path saved() const { return played.root() / "script/replay/main_replay02.dat"; }

  testing::PlayedGame played;
  const std::filesystem::path samples = testing::kSourceFolder / "tests/game/samples";
};

TEST_F(Replays, StayInStepWhoeverPauses) {
  record();
  ASSERT_THAT(played.log, ElementsAre(::testing::_, "[Tester,1970/01/01 00:00,good]", "[true,false]"));
  watch(saved());
  played.play(5);
  playWithAPause();
  ASSERT_EQ(played.log.size(), 4U);
  EXPECT_EQ(played.log[3], played.log[0]);
  EXPECT_THAT(played.warnings, ElementsAre());
}

TEST_F(Replays, OfPh3sxGamesRepeatPrandAndKeepInts) {
  played.version = script::Version::Ph3sx;
  std::string stage(kStage);
  stage.insert(stage.find("    if (GetStageTimeF"),
               "AddScore(prand(0, 1000) + 10 * (GetAreaCommonData(\"kept\", \"bonus\", 0) / 2));");
  played.write("script/main.dnh", stage);
  record();
  watch(saved());
  played.play(100);
  ASSERT_EQ(played.log.size(), 4U);
  EXPECT_EQ(played.log[3], played.log[0]);
  EXPECT_THAT(played.warnings, ElementsAre());
}

TEST_F(Replays, NameTheFirstFrameThatDiffers) {
  record();
  changeTheScriptFromFrame20();
  watch(saved());
  played.play(100);
  EXPECT_THAT(played.warnings, ElementsAre(HasSubstr("frame 20 is the first that differs")));
}

TEST_F(Replays, ARecordingRepeatsTheWholeGame) {
  const std::string bytes = record();
  const std::vector<std::string> first = std::exchange(played.log, {});
  playBack(bytes);
  EXPECT_EQ(played.log, first);
  changeTheScriptFromFrame20();
  EXPECT_THAT([&] { playBack(bytes); }, ::testing::ThrowsMessage<Error>(HasSubstr("frame 27 is the first")));
}

TEST_F(Replays, NoCutFileIsTakenForWhole) {
  const std::string recording = record();
  const std::string replay = contents(saved());
  for (std::size_t size = 0; size < replay.size(); size += 7)
    EXPECT_THROW(api::Replay::parse(replay.substr(0, size)), Error);
  for (std::size_t size = 0; size < recording.size(); size += 7)
    EXPECT_THROW(Recording::parse(recording.substr(0, size)), Error);
}

TEST_F(Replays, TheSamplesOfVersionOneStillPlay) {
  watch(samples / "replay-1.dat");
  played.play(100);
  playBack(contents(samples / "recording-1.dat"));
  EXPECT_THAT(played.log, ElementsAre("9496.000000", "9496.000000", ::testing::_, ::testing::_));
  EXPECT_THAT(played.warnings, ElementsAre());
}

}  // namespace
}  // namespace tamaya::game
