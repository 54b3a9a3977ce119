// Bad scripts and bad files in a whole game. tests/cases has more, as fault-*.

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <zlib.h>
#include <tamaya/draw/image_file.hpp>

#include "assets/image_file.hpp"
#include "audio/mixer.hpp"
#include "files/bytes.hpp"
#include "files/disk.hpp"
#include "support/played_game.hpp"
#include "support/sound_files.hpp"

namespace tamaya::game {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr int kRate = audio::Mixer::kDefaultSampleRate;

class Faults : public ::testing::Test {
 protected:
  Faults() { played.copy(testing::kSourceFolder / "tests/cases/harness/ph3", "script"); }

  // The error that ends a stage with this @Initialize, or "".
  std::string run(const std::string& code, const std::string& after = "") {
    played.write("script/main.dnh", "#TouhouDanmakufu[Stage]\n#System[\"\"]\n@Initialize {\n" + code +
                                        "\n}\n@MainLoop { yield; } " + after);
    return start("/script/player/player.dnh");
  }

  std::string start(const std::string& player) {
    try {
      played.start({"/script/main.dnh", player, 1, true});
      played.play(3);
      return "";
    } catch (const Error& error) {
      return error.describe();
    }
  }

  std::string contents(const std::string& name) const {
    return files::readFromDisk(played.root() / name).value_or("(missing)");
  }

  std::vector<assets::StereoSample> listen(int count) {
    std::vector<assets::StereoSample> samples(count);
    mixer.mix(samples);
    return samples;
  }

  audio::Mixer mixer;
  testing::PlayedGame played;
};

TEST_F(Faults, ALoopWithNoYieldEndsAfterFewCallsOfACostlyBuiltIn) {
  played.stepsInAFrame = 20'000'000;
  const std::string world = R"(loop (5000) { CreateShotA1(9, 9, 0, 0, 1, 0); } CreateRenderTarget("target");
    let big = ObjPrim_Create(OBJ_PRIMITIVE_2D); ObjPrim_SetVertexCount(big, 9000); let text = ObjText_Create;
    let long = "ab"; loop (12) { long = long ~ long; } let n = 0;)";
  for (const std::string call :
       {"GetShotIdInCircleA2(400, 400, 1, TARGET_ALL)", R"(SetCommonData("n", n); SaveCommonDataAreaA1(""))",
        R"(RenderToTextureA1("target", 0, 100, false))", R"(GetFilePathList("script/"))",
        "ObjRender_SetAlpha(big, 1)", "ObjPrim_SetVertexCount(big, 9000)",
        "ObjText_SetText(text, long); ObjText_GetTotalWidth(text)", "SplitString(long, long)"}) {
    played.log.clear();
    EXPECT_THAT(run(fmt::format("{}\nloop {{ n++; WriteLog(n); {}; }}", world, call)),
                AllOf(HasSubstr("main.dnh:7:"), HasSubstr("'yield'")));
    EXPECT_LT(played.log.size(), 3000U) << call;
  }
}

TEST_F(Faults, AllScriptsShareTheWorkOfAFrameAndTheNextFrameStartsAfresh) {
  played.stepsInAFrame = 20'000'000;
  played.write("script/busy.dnh", "@Initialize {} @MainLoop { loop (1000000) {} }");
  EXPECT_EQ(run(R"(StartScript(LoadScript("script/busy.dnh"));)"), "");
  played.play(20);
  EXPECT_THAT(run(R"(loop (20) { StartScript(LoadScript("script/busy.dnh")); })"), HasSubstr("too long"));
}

TEST_F(Faults, AnEventThatIsPassedOnAndOnIsStopped) {
  played.write("script/relay.dnh", "@Event { NotifyEvent(GetOwnScriptID + 1, EV_USER, 0); }");
  EXPECT_THAT(
      run(R"(let first = LoadScript("script/relay.dnh"); loop (5000) { LoadScript("script/relay.dnh"); }
                     NotifyEvent(first, EV_USER, 0);)"),
      AllOf(HasSubstr("relay.dnh:1:"), HasSubstr("events are nested")));
}

TEST_F(Faults, AGameThatTakesEverMoreMemoryIsStopped) {
  EXPECT_THAT(run("loop { ObjPrim_SetVertexCount(ObjPrim_Create(OBJ_PRIMITIVE_2D), 1000000); }"),
              AllOf(HasSubstr("main.dnh:4:"), HasSubstr("more memory than the limit")));
}

TEST_F(Faults, AScriptMayEndInALineCommentAndListASpareComma) {
  EXPECT_EQ(run("WriteLog(Sum(1, 2));", "function Sum(a, b,) { return a + b; } // the end"), "");
  EXPECT_THAT(played.log, ElementsAre("3.000000"));
  EXPECT_THAT(run("", "function Sum(a,, b) {}"), HasSubstr("main.dnh:6:"));
}

TEST_F(Faults, AMissingObjectValueIsNoValue) {
  EXPECT_THAT(run(R"(let o = ObjText_Create; WriteLog(Obj_GetValue(o, "k"));
                     WriteLog(Obj_GetValue(o, "k") + 1);)"),
              HasSubstr("main.dnh:5:"));
  EXPECT_THAT(played.log, ElementsAre("(VOID)"));
}

TEST_F(Faults, AMalformedListInShotDataIsFilledWithZerosOrNamesItsPlace) {
  const auto load = [&](const std::string& list) {
    played.write("script/bad.txt", "shot_image = \"./sheet.png\"\nShotData { id = 1 rect = " + list + " }");
    EXPECT_EQ(run(R"(if (LoadEnemyShotData("script/bad.txt")) {
                       WriteLog(GetShotDataInfoA1(1, TARGET_ENEMY, INFO_RECT)); })"),
              "");
  };
  load("(1,, x, 16)");
  load("(0, 0, 16");
  EXPECT_THAT(played.log, ElementsAre("[1.000000,0.000000,16.000000,0.000000]"));
  EXPECT_THAT(played.warnings, Contains(HasSubstr("bad.txt:2:")));
}

TEST_F(Faults, FilesWorkWithOtherLineEndsAndSpaces) {
  played.write("th_dnh.def", "// size\rSCREEN.WIDTH\t=\t800\r");
  played.write("script/a.txt", "shot_image\u00A0=\u3000\".\\SHEET.PNG\" // sheet\rShotData {\u00A0id = 1 }");
  played.write("script/a.fx",
               "float4\u00A0Main() : COLOR { return 1; } // white\r"
               "technique\u3000T { pass { PixelShader = compile ps_2_0 Main(); } }");
  EXPECT_EQ(run(R"(WriteLog([GetScreenWidth == 800, LoadEnemyShotData("script/a.txt"),
                             ObjShader_SetShaderF(ObjShader_Create, "script/a.fx")]);)"),
            "");
  EXPECT_THAT(played.log, ElementsAre("[true,true,true]"));
}

TEST_F(Faults, AScriptThatIsClosedWhileItRunsFinishesItsEvent) {
  played.write("script/child.dnh", R"(let own = ObjText_Create; @Initialize { SetAutoDeleteObject(true); }
    @Event { NotifyEvent(GetEventArgument(0), EV_USER, GetOwnScriptID); WriteLog(Obj_IsDeleted(own)); }
    @MainLoop { WriteLog("still running"); } @Finalize { WriteLog("finalised"); })");
  EXPECT_EQ(run(R"(let child = LoadScript("script/child.dnh"); StartScript(child);
                   NotifyEvent(child, EV_USER, GetOwnScriptID);)",
                "@Event { if (GetEventType == EV_USER) { CloseScript(GetEventArgument(0)); } }"),
            "");
  EXPECT_THAT(played.log, ElementsAre("true", "finalised"));
}

TEST_F(Faults, AStereoSoundOf22KilohertzKeepsItsSidesAndPlaysToItsEnd) {
  played.mixer = &mixer;
  std::vector<float> samples;
  for (int frame = 0; frame < 22'050; ++frame) samples.insert(samples.end(), {0.5F, -0.25F});
  testing::writeSound(played.root() / "a.wav", samples, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 22'050, 2);
  ASSERT_EQ(
      run(R"(let sound = ObjSound_Create; ObjSound_Load(sound, "a.wav"); ObjSound_Play(sound); Watch(sound);)",
          R"(task Watch(sound) { yield; yield; while (ObjSound_IsPlaying(sound)) { yield; } WriteLog("over"); })"),
      "");
  const std::vector<assets::StereoSample> heard = listen(kRate + 100);
  EXPECT_NEAR(heard[kRate - 100].left, 0.5, 0.001);
  EXPECT_NEAR(heard[kRate - 100].right, -0.25, 0.001);
  EXPECT_EQ(heard.back().left, 0);
  played.play(50);
  EXPECT_THAT(played.log, IsEmpty());
  played.play(15);
  EXPECT_THAT(played.log, ElementsAre("over"));
}

TEST_F(Faults, MusicWithLoopPointsPastItsEndLoopsAtItsEnd) {
  played.mixer = &mixer;
  const std::vector<float> music = testing::chirp(7 * kRate);
  testing::writeSound(played.root() / "a.wav", music, SF_FORMAT_WAV | SF_FORMAT_FLOAT);
  for (const auto& [start, resumesAt] : {std::pair{"1", kRate}, {"50", 0}}) {
    ASSERT_EQ(run(R"(LoadSound("a.wav"); PlayBGM("a.wav", )" + std::string(start) + ", 99);"), "");
    EXPECT_EQ(listen(7 * kRate + 100).back().left, music[resumesAt + 99]);
  }
}

TEST_F(Faults, ADamagedReplayIsKeptBeforeItIsReplaced) {
  played.write("script/replay/main_replay01.dat", "REPLAY cut");
  played.write("script/end.dnh",
               R"(@Initialize { SaveReplay(1, "Me"); LoadReplayList; WriteLog(GetValidReplayIndices); })");
  EXPECT_EQ(run(R"(SetEndSceneScriptPath("script/end.dnh"); CloseStgScene;)"), "");
  EXPECT_EQ(contents("script/replay/main_replay01.dat.damaged"), "REPLAY cut");
  EXPECT_THAT(played.log, ElementsAre("[1.000000]"));
}

TEST_F(Faults, ADamagedSaveOf012mChangesNothingAndIsKeptBeforeItIsReplaced) {
  played.write("script/main_save.dat", "COMMON_DATA cut");
  played.write("script/main.dnh", R"(#TouhouDanmakufu[Stage]
#ScriptVersion[2]
script_stage_main { @Initialize { SetCommonData("a", "old"); LoadCommonData; SaveCommonData; ClearCommonData;
  LoadCommonData; WriteLog(GetCommonData("a")); } })");
  EXPECT_EQ(start(""), "");
  EXPECT_THAT(played.log, ElementsAre("old"));
  EXPECT_EQ(contents("script/main_save.dat.damaged"), "COMMON_DATA cut");
}

TEST(DamagedImages, ThatAreCutShortAreRefusedInEveryFormat) {
  const std::string tga("\0\0\2\0\0\0\0\0\0\0\0\0\2\0\2\0\x18\0", 18);
  std::string tgaWithRuns = tga + "\x81rgb\1rgbrgb";
  tgaWithRuns[2] = 10;
  const draw::Image picture(8, 8);
  for (const std::string& whole : {assets::encodeBmp(picture), tga + std::string(12, 'x'), tgaWithRuns}) {
    EXPECT_NO_THROW(assets::decodeImage(whole));
    for (std::size_t size = 0; size < whole.size(); ++size)
      EXPECT_THROW(assets::decodeImage(whole.substr(0, size)), Error) << size;
  }
}

TEST(DamagedImages, ThatUnpackFarPastTheirPixelsAreRefused) {
  const std::string zeros(std::size_t{1} << 20, '\0');
  std::string stream(2 * zeros.size(), '\0');
  uLongf size = stream.size();
  compress2(reinterpret_cast<Bytef*>(stream.data()), &size, reinterpret_cast<const Bytef*>(zeros.data()),
            zeros.size(), 0);
  const std::string png = draw::encodePng(draw::Image(8, 8));
  std::string bomb = png.substr(0, png.find("IDAT") - 4);
  files::appendBytes(bomb, __builtin_bswap32(size));
  bomb += "IDAT" + stream.substr(0, size) + png.substr(png.size() - 16);
  EXPECT_THAT([&] { assets::decodeImage(bomb); },
              ::testing::ThrowsMessage<Error>(HasSubstr("far more than its pixels")));
}

}  // namespace
}  // namespace tamaya::game
