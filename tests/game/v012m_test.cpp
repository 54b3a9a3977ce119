// What the recorded cases of 0.12m cannot show: keys, pictures, menus, files and faults.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "api/replay.hpp"
#include "api/v012m/data_file.hpp"
#include "api/v012m/library.hpp"
#include "assets/image_file.hpp"
#include "audio/mixer.hpp"
#include "files/bytes.hpp"
#include "files/disk.hpp"
#include "game/recording.hpp"
#include "script/header_012m.hpp"
#include "support/played_game.hpp"
#include "support/sound_files.hpp"

namespace tamaya {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr int kShotKey = 44;
constexpr int kBombKey = 45;
constexpr int kDownKey = 208;
constexpr int kLeftKey = 203;
constexpr int kPauseKey = 1;

class OldGame : public ::testing::Test, public testing::PlayedGame {
 protected:
  OldGame() { copy(testing::kSourceFolder / "tests/cases/harness/012m", "script"); }

  // A stage whose task runs `code`. `members` go into its block, and `blocks` after it.
  void writeStage(const std::string& code, const std::string& members = "", const std::string& blocks = "") {
    write("script/main.txt",
          "#TouhouDanmakufu[Stage]\n#Player[.\\player\\player.dnh]\n#ScriptVersion[2]\n"
          "script_stage_main {\n@Initialize { Main; }\n@MainLoop { yield; }\ntask Main {" +
              code + "}\n" + members + "}\n" + blocks);
  }
  void startStage(const std::string& code, const std::string& members = "", const std::string& blocks = "") {
    writeStage(code, members, blocks);
    start({"/script/main.txt", "", 1, false});
  }
  std::string errorOf(const std::string& code, const std::string& blocks = "") {
    try {
      startStage(code, "", blocks);
      play(3);
    } catch (const Error& error) {
      return error.describe();
    }
    return "no error";
  }
  void tap(int key) {
    play(1, {key});
    play(2);
  }
  // Two white pixels, and two black ones to their right.
  void writeImage() {
    std::string bmp = "BM";
    for (const std::uint32_t word :
         {66U, 0U, 54U, 40U, 4U, 1U, 0x180001U, 0U, 12U, 0U, 0U, 0U, 0U, 0xFFFFFFFFU, 0xFFFFU, 0U})
      files::appendBytes(bmp, word);
    write("script/two.img", bmp);
  }
  draw::Color pixel(int x, int y) {
    draw::Color color = picture().row(y)[x];
    color.a = 255;
    return color;
  }
};

TEST_F(OldGame, IsToldFromItsText) {
  EXPECT_TRUE(script::isWrittenFor012m(u"#ScriptVersion[2]"));
  EXPECT_TRUE(script::isWrittenFor012m(u"#Text[a \" b]\nscript_enemy_main {}"));
  EXPECT_TRUE(script::isWrittenFor012m(u"#ScriptPathData"));
  EXPECT_FALSE(script::isWrittenFor012m(u"#ScriptVersion[3]\nlet script_enemy_main;"));
  EXPECT_FALSE(script::isWrittenFor012m(u"// script_enemy_main\nlet a = \"#ScriptVersion[2]\";"));
}

TEST_F(OldGame, ReadsHeadersAndOffersPlayers) {
  write(
      "script/a.txt",
      "#東方弾幕風(連続再生)\n#Title[A \"b\"]\n#BackGround[User(.\\sky.png, 1, -2)]\n#Player[MARISA, "
      ".\\player\\player.dnh]\n#ScriptPathData\n#ScriptPath[.\\b.txt]\n#ScriptNextStep\n#ScriptPath[c.txt]");
  startStage("");
  const script::Header header = folder().headerOf("/script/a.txt");
  EXPECT_EQ(header.kind, script::ScriptKind::Plural);
  EXPECT_EQ(header.title, "A \"b\"");
  EXPECT_EQ(header.background, "/script/sky.png");
  const script::Header012m extras = script::readHeader012m(folder().files(), "/script/a.txt");
  EXPECT_EQ(extras.scrollY, -2);
  ASSERT_EQ(extras.attacks.size(), 2U);
  EXPECT_EQ(extras.attacks[1].path, "/c.txt");
  EXPECT_EQ(extras.attacks[1].step, 1);
  std::vector<std::string> players;
  for (const auto& player : folder().playersFor(header)) players.push_back(files::fileNameOf(player.path));
  EXPECT_THAT(players, ElementsAre("marisa_a.txt", "marisa_b.txt", "player.dnh"));
}

TEST_F(OldGame, DialogueWaitsForKeysAndTimes) {
  startStage(R"(CreateEventFromScript("Talk"); while (OnEvent) { yield; } WriteLog("over");)", "", R"(
    script_event Talk { @MainLoop {
      TextOut("a"); WriteLog(1); TextOutA("b"); TextOutC(5, "c"); WriteLog(2);
      WriteLog(Select("yes", "no")); TextOutB(5, "d"); Wait(5); End; WriteLog("never");
    } })");
  play(30);
  EXPECT_THAT(log, ElementsAre());
  tap(kShotKey);
  tap(kShotKey);
  tap(kShotKey);
  EXPECT_THAT(log, ElementsAre("1.000000"));
  for (const int key : {kDownKey, kShotKey, kDownKey, kShotKey}) tap(key);
  EXPECT_THAT(log, ElementsAre("1.000000", "2.000000", "2.000000"));
  play(15);
  EXPECT_EQ(log.back(), "over");
}

TEST_F(OldGame, MayDeclareANameTwice) {
  startStage(
      "let a = 1; let a = a + 1; ascent (let i in 0..2) { a += i; } ascent (let i in 0..3) { a += i; } "
      "WriteLog(a);");
  EXPECT_THAT(log, ElementsAre("6.000000"));
}

TEST_F(OldGame, Atan2InvertsTheSineAndCosineAllRound) {
  startStage(R"(
    let worst = 0;
    ascent (i in -1799..1800) {
      let miss = (| atan2(sin(i / 10), cos(i / 10)) - i / 10 |);
      if (miss > worst) { worst = miss; }
    }
    WriteLog(worst < 0.00005);)");
  EXPECT_THAT(log, ElementsAre("true"));
}

TEST_F(OldGame, AScriptedShotHurtsOnlyWhereItSays) {
  startStage(R"(
    ascent (kind in 0..4) {
      let before = GetGraze;
      CreateShotFromScript("S", GetPlayerX - 40, GetPlayerY - 10, 4, 0, 2, kind);
      loop (22) { yield; }
      WriteLog(GetGraze > before);
    }
    DeleteEnemyShotToItem(SHOT);
    yield;
    WriteLog(GetEnemyShotCount);)",
             "", R"(
    script_shot S {
      @Initialize {
        if (GetArgument == 3) { SetLaser(8, 16, BLUE01); } else { SetDefault(RED02); }
        if (GetArgument == 2) { SetBombResist; }
        if (GetArgument == 0 && OnDelay) { WriteLog(GetDelayTime); }
      }
      @MainLoop {
        if (GetArgument == 1) { SetCollisionBDefault; }
        if (GetArgument == 2) { SetCollisionB(GetX, GetY, 5); }
        if (GetArgument == 3) { SetCollisionLaser; }
      }
    })");
  play(95);
  EXPECT_THAT(log, ElementsAre("2.000000", "false", "true", "true", "true", "2.000000"));
}

TEST_F(OldGame, ObjectsTouchOnlyWhatTheyAreLetTouch) {
  startStage(R"(CreateEnemyFromScript("E", 0, 0, 0, 0, 0);)", "", R"(
    script_enemy E {
      function Still(x) {
        let shot = Obj_Create(OBJ_SHOT);
        Obj_SetPosition(shot, x, GetPlayerY);
        ObjShot_SetGraphic(shot, RED02);
        Obj_SetCollisionToPlayer(shot, false);
        return shot;
      }
      task Main {
        let shots = [Still(GetPlayerX), Still(GetPlayerX + 8), Still(GetPlayerX + 23)];
        WriteLog(Collision_Obj_Obj(shots[0], shots[1]));
        ascent (i in 0..3) { Obj_SetCollisionToObject(shots[i], true); ObjShot_ToItem(shots[i], i == 0); }
        WriteLog([Collision_Obj_Obj(shots[0], shots[1]), Collision_Obj_Obj(shots[0], shots[2])]);
        WriteLog([Collision_Line_Circle(0, 0, 99, 0, 12, 50, 8, 3), Collision_Line_Circle(0, 0, 99, 0, 12, 50, 16, 3)]);
        loop (5) { yield; }
        DeleteEnemyShotToItem(ALL);
        loop (5) { yield; }
        WriteLog([OnPlayerMissed, GetScore == 300]);
      }
      @Initialize { SetLife(1); Main; }
      @MainLoop { yield; }
    })");
  play(15);
  EXPECT_THAT(log, ElementsAre("true", "[true,false]", "[true,false]", "[false,true]"));
}

TEST_F(OldGame, ReportsAVelocityOrOnlyItsSigns) {
  startStage(R"(CreateEnemyFromScript("E", 100, 100, 4, 30, 0);)", "", R"(
    script_enemy E { @Initialize {
      WriteLog(GetSpeedY);
      SetMovePosition03(0, 200, 5, 3);
      WriteLog([GetSpeedX, GetSpeedY]);
    } })");
  EXPECT_THAT(log, ElementsAre("2.000000", "[-1.000000,1.000000]"));
}

TEST_F(OldGame, ACutInShowsOverTheField) {
  const auto pictureAfter = [&](const std::string& call) {
    startStage(R"(CreateEnemyFromScript("E", 0, 0, 0, 0, 0);)", "@BackGround {}",
               "script_enemy E { @Initialize { SetLife(1);" + call + "} }");
    play(40);
    const draw::Image image = picture();
    return std::vector(image.pixels().begin(), image.pixels().end());
  };
  const auto plain = pictureAfter("");
  EXPECT_TRUE(plain == pictureAfter(""));
  EXPECT_FALSE(plain == pictureAfter(R"(CutIn(KOUMA, "A name", "", 0, 0, 0, 0);)"));
}

TEST_F(OldGame, ReadsKeys) {
  startStage("loop { yield; WriteLog([GetKeyState(VK_LEFT), GetKeyState(VK_SHOT), GetPlayerX]); }");
  play(2, {kLeftKey});
  play(1, {kShotKey});
  EXPECT_THAT(log, ElementsAre("[1.000000,0.000000,220.000000]", "[3.000000,0.000000,216.000000]",
                               "[2.000000,1.000000,216.000000]"));
}

TEST_F(OldGame, OffersAContinueAndThenEnds) {
  startStage(
      "ExpertEx(false, 1, 1); loop { ShootDownPlayer; while (!OnPlayerMissed) { yield; }"
      "while (OnPlayerMissed) { yield; } WriteLog([Continued, GetAllowedContinueCount == 0]); }",
      "@Finalize { WriteLog(GetMissCount); }");
  play(200);
  EXPECT_FALSE(game().isOver());
  tap(kShotKey);
  play(200);
  EXPECT_THAT(log, ElementsAre("[true,true]", "2.000000"));
  EXPECT_TRUE(game().isOver());
}

TEST_F(OldGame, RetriesAndPauses) {
  writeStage(R"(WriteLog("start"); loop (5) { yield; } Retry;)");
  start({"/script/main.txt", "", 1, true});
  play(7);
  EXPECT_THAT(log, ElementsAre("start", "start"));
  tap(kPauseKey);
  play(20);
  EXPECT_EQ(log.size(), 2U);
}

TEST_F(OldGame, EveryBuiltInPlayerShootsAndBombsAndReplays) {
  writeStage(R"(CreateEnemyFromScript("Target", 224, 200, 0, 0, 0);)", "", R"(
    script_enemy Target {
      let age = 0;
      @Initialize { SetLife(100000); }
      @MainLoop {
        SetCollisionA(GetX, GetY, 60);
        CreateShot01(GetX, GetY, 3, rand(0, 360), RED01, 0);
        age++;
        if (age == 60) { WriteLog([GetPlayerType, GetBombCount]); WriteLog(GetLife < 100000); }
      }
    })");
  for (const char* player : {"reimu_a", "reimu_b", "marisa_a", "marisa_b"}) {
    const auto recording = std::make_shared<game::Recording>();
    start({"/script/main.txt", std::string("/v012m/player/") + player + ".txt", 5, false, nullptr, nullptr,
           recording});
    play(50, {kShotKey});
    play(150, {kBombKey, kLeftKey});
    const std::uint64_t hash = game().stateHash();
    onLog = [this](const std::string& /*line*/) { log.pop_back(); };
    start({"", "", 0, false, nullptr, recording});
    play(200);
    onLog = nullptr;
    EXPECT_EQ(game().stateHash(), hash);
  }
  EXPECT_THAT(log, ElementsAre("[0.000000,1.000000]", "true", "[1.000000,1.000000]", "true",
                               "[10.000000,1.000000]", "true", "[11.000000,1.000000]", "true"));
  EXPECT_THAT(warnings, ElementsAre());
}

TEST_F(OldGame, DrawsWithBlendsKeysAndTargets) {
  writeImage();
  startStage(R"(LoadGraphic("script\two.img"); CreateRenderTarget("t", 16, 16);)", R"(
    sub White { SetTexture("script\two.img"); SetGraphicRect(0, 0, 4, 2); SetGraphicScale(10, 10); }
    @BackGround { White; SetGraphicScale(1000, 500); SetColor(0, 0, 200); DrawGraphic(1224, 240); }
    @DrawTopObject {
      White;
      SetColor(200, 0, 0); DrawGraphic(100, 100); DrawGraphic(20, 300);
      SetRenderState(ADD); DrawGraphic(100, 130);
      SetRenderState(ALPHA); SetAlpha(128); DrawGraphic(100, 160); SetAlpha(255);
      SetColor(0, 200, 0);
      ClearRenderTarget("t");
      let screen = SetRenderTarget("t");
      DrawGraphic(20, 8);
      SetRenderTarget(screen);
      SetTexture("t"); SetGraphicRect(0, 0, 16, 16); SetGraphicExpansion(1, 1); DrawGraphic(200, 200);
    })");
  play(2);
  EXPECT_EQ(pixel(90, 100).b, 0);
  EXPECT_NEAR(pixel(90, 100).r, 200, 8);
  // The black half is clear.
  EXPECT_NEAR(pixel(110, 100).b, pixel(110, 60).b, 12);
  EXPECT_NEAR(pixel(90, 130).b, pixel(90, 60).b, 2);
  EXPECT_NEAR(pixel(90, 130).r, 200, 8);
  EXPECT_NEAR(pixel(90, 160).r, 100, 8);
  EXPECT_GT(pixel(202, 200).g, 120);
  // The frame covers what lies outside the field.
  EXPECT_LT(pixel(10, 300).r, 150);
}

TEST_F(OldGame, HasTamayasObjectsUnlessAScriptTakesTheirNames) {
  startStage(R"(
    let disc = ObjCircle_Create(8);
    Obj_SetPosition(disc, 100, 300);
    WriteLog(ObjRibbon_Create);)",
             "function ObjRibbon_Create { return \"own\"; }");
  play(3);
  EXPECT_EQ(pixel(105, 300), draw::kWhite);
  EXPECT_NE(pixel(112, 300), draw::kWhite);
  EXPECT_THAT(log, ElementsAre("own"));
}

TEST_F(OldGame, DrawsEffectObjects) {
  writeImage();
  startStage(R"(
    LoadGraphic("script\two.img");
    let e = Obj_Create(OBJ_EFFECT);
    ObjEffect_SetTexture(e, "script\two.img");
    ObjEffect_SetPrimitiveType(e, PRIMITIVE_TRIANGLEFAN);
    ObjEffect_SetRenderState(e, ALPHA);
    ObjEffect_CreateVertex(e, 3);
    ascent (i in 0..4) {
      if (i == 3) { ObjEffect_ResizeVertexCount(e, 4); }
      ObjEffect_SetVertexXY(e, i, [0, 10, 10, 0][i], [0, 0, 10, 10][i]);
      ObjEffect_SetVertexUV(e, i, 1, 0);
      ObjEffect_SetVertexColor(e, i, 255, 0, 255, 0);
    }
    ObjEffect_SetScale(e, 4, 2);
    ObjEffect_SetAngle(e, 0, 0, 90);
    ObjEffect_SetLayer(e, 8);
    Obj_SetPosition(e, 600, 400);)");
  play(1);
  for (const int x : {583, 597}) EXPECT_GT(pixel(x, 418).g, 230) << x;
  EXPECT_LT(pixel(610, 418).g, 200);
}

TEST_F(OldGame, DrawsShotsThatScriptsShowAndTint) {
  startStage(R"(
    SetShotColor(0, 255, 0);
    CreateShot01(100, 100, 0, 0, WHITE02, 0);
    ascent (i in 0..3) { CreateShotFromScript("S", 200 + 50 * i, 100, 3 * (i == 2), 90, 0, i); })",
             "@BackGround {}", R"(
    script_shot S {
      @Initialize { if (GetArgument == 2) { SetLaser(20, 16, WHITE02); } else { SetDefault(WHITE02); } }
      @DrawLoop { if (GetArgument == 1) { DrawGraphicDefault; } if (GetArgument == 2) { DrawLaser; } }
    })");
  play(16);
  EXPECT_EQ(pixel(100, 100).r, 0);
  EXPECT_GT(pixel(100, 100).g, 200);
  EXPECT_LT(pixel(200, 100).g, 50);
  EXPECT_GT(pixel(250, 100).g, 200);
  EXPECT_GT(pixel(300, 124).g, 150);
}

TEST_F(OldGame, PlaysStopsAndFadesSounds) {
  audio::Mixer speakers;
  mixer = &speakers;
  testing::writeSound(root() / "script/tone.wav", testing::chirp(4410), SF_FORMAT_WAV | SF_FORMAT_PCM_16);
  // The peak in the quarter second that follows a pause, in which a sound that plays once has ended.
  const auto loudness = [&](const std::string& code, int pause) {
    startStage(R"(let s = "script\tone.wav"; )" + code);
    std::vector<assets::StereoSample> samples(735);
    float peak = 0;
    for (int frame = 0; frame < pause + 15; ++frame) {
      play(1);
      speakers.mix(samples);
      for (const auto& sample : samples) peak = frame < pause ? 0 : std::max(peak, sample.left);
    }
    return peak;
  };
  EXPECT_EQ(loudness("LoadSE(s); LoadMusic(s);", 0), 0);
  EXPECT_GT(loudness("PlaySE(s);", 0), 0.1);
  EXPECT_EQ(loudness("PlaySE(s);", 10), 0);
  EXPECT_EQ(loudness("PlaySE(s); yield; yield; StopSE(s);", 3), 0);
  EXPECT_EQ(loudness("PlaySE(s); yield; yield; DeleteSE(s);", 3), 0);
  EXPECT_GT(loudness("PlayMusic(s);", 30), 0.1);
  EXPECT_EQ(loudness("PlayMusic(s); yield; yield; DeleteMusic(s);", 3), 0);
  EXPECT_LT(loudness("PlayMusic(s); yield; yield; FadeOutMusic(s, 500);", 30), 0.01);
  EXPECT_GT(loudness(R"(PlaySE("se\seScore.wav");)", 0), 0.01);
  mixer = nullptr;
  startStage("");
  EXPECT_THAT(warnings, ElementsAre());
}

TEST_F(OldGame, ShowsTextStockEffectsAndTrails) {
  // The sum of each channel over the upper field, when an enemy at (224, 150) has run `code`.
  const auto light = [&](const std::string& code, const std::string& drawing = "") {
    startStage(R"(CreateEnemyFromScript("E", 224, 150, 0, 0, 0);)", "@BackGround {}",
               "script_enemy E { @Initialize { SetLife(1); " + code + " } @DrawLoop {" + drawing + "} }");
    play(20);
    const draw::Image screen = picture();
    std::pair<int, int> redAndGreen;
    for (int y = 20; y < 300; ++y) {
      for (int x = 36; x < 412; ++x) {
        redAndGreen.first += screen.row(y)[x].r;
        redAndGreen.second += screen.row(y)[x].g;
      }
    }
    return redAndGreen;
  };
  using ::testing::Gt;
  using ::testing::Pair;
  EXPECT_THAT(light(""), Pair(0, 0));
  EXPECT_THAT(light("SetColor(255, 0, 0); SetEffectLayer(5); Concentration01(60);"), Pair(Gt(0), 0));
  EXPECT_THAT(light("Concentration02(60);"), Pair(Gt(0), Gt(0)));
  EXPECT_THAT(light("SetColor(0, 255, 0); Explosion01(GetX, GetY, 3, 0.1, 60);"), Pair(0, Gt(0)));
  EXPECT_THAT(light("", R"(SetFontColor(0, 255, 0, 0, 255, 0); DrawText("Text", 100, 100, 32, 255);)"),
              Pair(0, Gt(0)));

  writeImage();
  const std::string image =
      R"(SetTexture("script\two.img"); SetGraphicRect(0, 0, 2, 2); DrawGraphic(GetX, GetY);)";
  EXPECT_GT(light(R"(LoadGraphic("script\two.img");)", image).first, 0);
  EXPECT_EQ(light(R"(LoadGraphic("script\two.img"); DeleteGraphic("script\two.img");)", image).first, 0);

  const std::string shot = "CreateShot01(100, 50, 8, 90, RED01, 0);";
  const int plain = light(shot).first;
  EXPECT_GT(light("MotionBlur(SHOT, 8, 200);" + shot).first, plain);
  EXPECT_GT(light("MotionBlurEx(SHOT, 8, 200, ALPHA);" + shot).first, plain);
}

TEST_F(OldGame, SlowsDownAndPrintsDebugRows) {
  startStage(R"(
    OutputDebugString(0, "unseen", 1); CreateDebugWindow; loop (2) { OutputDebugString(3, "row", true); }
    Slow(2); WriteLog(IsRenderFrame); SetRenderFrame(false); WriteLog(IsRenderFrame);)");
  play(1);
  EXPECT_THAT(log, ElementsAre("[3] row: true", "true", "false"));
  EXPECT_EQ(game().framesPerSecond(), 20);
}

TEST_F(OldGame, ADialogueCanClearTheStage) {
  startStage(R"(CreateEventFromScript("Talk");)", "@Finalize { WriteLog(IsClear); }",
             R"(script_event Talk { @MainLoop { StageClear; TextOut("a"); } })");
  play(200);
  EXPECT_TRUE(game().isOver());
  EXPECT_THAT(log, ElementsAre("true"));
}

// The stock stage calls CreateEnemyBossFromSingleScriptFile.
TEST_F(OldGame, TheEndMenuSavesAReplayWithItsCommonData) {
  write("script/main.txt", R"(#TouhouDanmakufu
    #ScriptVersion[2]
    script_enemy_main { @Initialize {
      if (IsReplay) { LoadCommonDataFromReplayFile; } else { SetCommonData("k", "kept"); SaveCommonDataInReplayFile; }
      WriteLog(GetCommonData("k"));
      SetLife(1);
      VanishEnemy;
    } })");
  start({"/script/main.txt", "", 1, true});
  play(220);
  // Save replay, the first slot, and no name.
  for (const int key : {kDownKey, kShotKey, kShotKey, kShotKey}) {
    tap(key);
    play(5);
  }
  EXPECT_TRUE(game().isOver());
  const auto saved = files::readFromDisk(root() / "script/replay/main_replay01.dat");
  start({"/script/main.txt", "", 2, true,
         std::make_shared<api::Replay>(api::Replay::parse(saved.value_or("")))});
  play(70);
  EXPECT_THAT(log, ElementsAre("kept", "kept"));
}

TEST_F(OldGame, DrawsInSpace) {
  writeImage();
  // The middle of the field, when a white panel is drawn at the origin after `code`.
  const auto middle = [&](const std::string& code) {
    startStage(R"(LoadGraphic("script\two.img");)", R"(@BackGround {
      SetTexture("script\two.img"); SetGraphicRect(0, 0, 2, 2); SetGraphicScale(100, 100); SetViewFrom(500, 90, 0);
      )" + code + "DrawGraphic3D(0, 0, 0); }");
    play(2);
    return std::max(pixel(204, 240).g, pixel(244, 240).g);
  };
  EXPECT_GT(middle(""), 100);
  EXPECT_EQ(middle("SetViewTo(0, 400, 0);"), 0);
  EXPECT_EQ(middle("SetGraphicAngle(0, 90, 0);"), 0);
  EXPECT_EQ(middle("SetPerspectiveClip(10, 400);"), 0);
  EXPECT_EQ(middle("SetFog(10, 400, 255, 0, 0);"), 0);
  const std::string nearer = "SetColor(255, 0, 0); DrawGraphic3D(0, 0, 50); SetColor(255, 255, 255);";
  EXPECT_GT(middle(nearer), 100);
  EXPECT_EQ(middle("UseZBuffer(true); WriteZBuffer(true);" + nearer), 0);
}

TEST_F(OldGame, SavesASnapshot) {
  startStage(R"(yield; SaveSnapShot("script\shot.bmp", 32, 16, 72, 46);)");
  play(2);
  EXPECT_EQ(assets::decodeImage(files::readFromDisk(root() / "script/shot.bmp").value_or("")).bounds(),
            (draw::Rect{0, 0, 40, 30}));
}

TEST_F(OldGame, ReadsItsArchives) {
  const std::string enemy = "script_enemy_main { @Initialize { WriteLog(\"packed\"); } }";
  std::string pack("PACK_FILE\0", 10);
  files::appendBytes(pack, 1U);
  files::appendCounted(pack, std::string_view("e.txt\0", 6));
  files::appendBytes(pack, static_cast<std::uint32_t>(pack.size() + 8));
  files::appendCounted(pack, enemy);
  write("script/p.dat", pack);
  startStage(R"(AddArchiveFile("script\p.dat"); CreateEnemyFromFile("any\e.txt", 0, 0, 0, 0, 0);)");
  EXPECT_THAT(log, ElementsAre("packed"));
}

TEST_F(OldGame, RefusesEveryCutOfASave) {
  const script::Value key(u"鍵");
  api::ValueTable area;
  area[key] = script::Value::array(std::vector<std::string>{"a", "bc"});
  const std::string bytes = api::v012m::encodeArea(area);
  EXPECT_EQ(api::v012m::decodeArea(bytes).size(), 1);
  EXPECT_EQ(api::v012m::decodeArea(bytes)[key], area[key]);
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_THROW(api::v012m::decodeArea(bytes.substr(0, size)), Error);
}

TEST_F(OldGame, NamesThePlaceAndCauseOfAFault) {
  EXPECT_THAT(errorOf("GetX;"),
              HasSubstr("main.txt:7:12: error: the built-in 'GetX' belongs to another kind"));
  EXPECT_THAT(errorOf(R"(CreateEnemyFromScript("No", 0, 0, 0, 0, 0);)"),
              HasSubstr("has no block 'script_enemy No'"));
  EXPECT_THAT(errorOf("CreateShotA(1, 0, 0, 0); SetLaserDataC(1, 0, 0, 0, 0, 0, 0);"),
              HasSubstr("was made by CreateShotA"));
  EXPECT_THAT(errorOf(R"(integral(0, 1, 4, "x +");)"), HasSubstr("main.txt:7:12: error: in the formula"));
  EXPECT_THAT(errorOf(R"(RaiseError("why", "Caption");)"), HasSubstr("Caption: why"));
  const std::string spawn = R"(CreateEnemyFromScript("E", 0, 0, 0, 0, 0);)";
  EXPECT_THAT(errorOf(spawn, "script_enemy E { @Initialize {" + spawn + "} }"),
              HasSubstr("more than 100 deep"));
  EXPECT_THAT(errorOf(spawn, "script_enemy E { @MainLoop { SetLife(1);" + spawn + "} }"),
              HasSubstr("enemies exist at once"));
}

TEST_F(OldGame, EveryBuiltInIsNamedByATest) {
  std::string tests = files::readFromDisk(testing::kSourceFolder / "tests/game/v012m_test.cpp").value_or("");
  for (const char* cases : {"tests/cases/012m", "tests/cases/harness/012m"}) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(testing::kSourceFolder / cases)) {
      if (file.path().extension() == ".dnh") tests += files::readFromDisk(file).value_or("");
    }
  }
  std::replace_if(
      tests.begin(), tests.end(), [](unsigned char unit) { return std::isalnum(unit) == 0 && unit != '_'; },
      ' ');
  std::vector<std::string> untested;
  for (const script::Builtin& builtin : api::v012m::library().entries()) {
    if (builtin.kind == script::Builtin::Kind::Function && !builtin.isExtension &&
        tests.find(" " + builtin.name + " ") == std::string::npos)
      untested.push_back(builtin.name);
  }
  EXPECT_THAT(untested, ElementsAre());
}

}  // namespace
}  // namespace tamaya
