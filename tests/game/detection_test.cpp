#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/played_game.hpp"

namespace tamaya::game {
namespace {

using script::Version;
using ::testing::HasSubstr;

constexpr const char* kEither = "@Initialize { let x = 1; }";
constexpr const char* kOnlyPh3 = "function wait(n) { loop (n) { yield; } } @Initialize { wait(1); }";
constexpr const char* kOnlyPh3sx = "@Initialize { for (int i = 0; i < 2; i++) { WriteLog(i); } }";
constexpr const char* kOnlyOlderPh3sx = "const real kHalf = as_real(0.5); @Initialize { WriteLog(kHalf); }";

class Detection : public ::testing::Test {
 protected:
  void SetUp() override { played_.write("th_dnh.def", ""); }

  void stage(const std::string& name, const std::string& code) const {
    played_.write("script/" + name, "#TouhouDanmakufu[Stage]\n#ScriptVersion[3]\n" + code);
  }

  void program(const std::string& name, std::u16string_view title) const {
    played_.write(name, "MZ" + std::string(reinterpret_cast<const char*>(title.data()), 2 * title.size()));
  }

  DialectChoice choice(const std::string& name) const {
    const GameFolder folder(files::locateGame(played_.root()), testing::kSourceFolder / "content/stock", {});
    return folder.dialectFor("/script/" + name);
  }

  testing::PlayedGame played_;
};

TEST_F(Detection, GoesByTheScriptsOwnCodeFirst) {
  program("th_dnh.exe", u"東方弾幕風 ph3 [.1 pre6a]");
  stage("old.dnh", kOnlyPh3);
  stage("new.dnh", kOnlyPh3sx);
  stage("between.dnh", kOnlyOlderPh3sx);
  played_.write("script/oldest.txt", "#TouhouDanmakufu\n#ScriptVersion[2]\nscript_enemy_main {}");
  EXPECT_EQ(choice("old.dnh").version, Version::Ph3);
  EXPECT_EQ(choice("new.dnh").version, Version::Ph3sx);
  EXPECT_EQ(choice("between.dnh").version, Version::Ph3sx131);
  EXPECT_EQ(choice("oldest.txt").version, Version::V012m);
}

TEST_F(Detection, ReadsTheVersionFromARenamedEngine) {
  stage("a.dnh", kEither);
  EXPECT_EQ(choice("a.dnh").version, Version::Ph3);
  program("config.exe", u"Config ph3sx v1.33a");
  EXPECT_EQ(choice("a.dnh").version, Version::Ph3sx);
  program("Play Now.EXE", u"ph3sx v1.32b");
  EXPECT_EQ(choice("a.dnh").version, Version::Ph3sx132);
  EXPECT_THAT(choice("a.dnh").reason, HasSubstr("Play Now.EXE"));
}

TEST_F(Detection, ReadsTheVersionFromTheSettings) {
  stage("a.dnh", kEither);
  played_.write("config.dat", std::string_view("DNHCNFG\0\1\0\0\4\0\1\xD0\x26", 16));
  EXPECT_EQ(choice("a.dnh").version, Version::Ph3sx);
  played_.write("config.dat", std::string_view("DNHCNFG\0\2\2\0\3\0\1\xD0\x26", 16));
  EXPECT_EQ(choice("a.dnh").version, Version::Ph3sx132);
}

TEST_F(Detection, AsksTheNearestNeighbourThatCanTell) {
  stage("old/attack.dnh", kOnlyPh3);
  stage("old/main.dnh", kEither);
  stage("new/attacks/first.dnh", kOnlyPh3sx);
  stage("new/main.dnh", kEither);
  EXPECT_EQ(choice("old/main.dnh").version, Version::Ph3);
  EXPECT_EQ(choice("new/main.dnh").version, Version::Ph3sx);
  EXPECT_THAT(choice("new/main.dnh").reason, HasSubstr("first.dnh"));
}

TEST_F(Detection, LetsTheSystemScriptOverruleAStrayName) {
  played_.write("script/default_system/Default_System.txt", kOnlyPh3);
  stage("a.dnh", "@Initialize { WriteLog(clamp(1, 2, 3)); }");
  EXPECT_EQ(choice("a.dnh").version, Version::Ph3);
}

TEST_F(Detection, NoticesAGameThatNeedsWholeLiteralsToBeFloats) {
  program("config.exe", u"Config ph3sx v1.33a");
  std::string lossy;
  std::string sound;
  for (int index = 0; index < 20; ++index) {
    lossy += "local { let alpha = 0; alpha = alpha * 0.8 + 1; }\n";
    sound +=
        "local { let a = 0.0; a += 0.5; float b = 0; b += 0.5; let c = 0; c += 2.0; if (c == 0.5) {} }\n";
  }
  for (const std::string game : {"old", "new"}) {
    stage(game + "/main.dnh", kOnlyPh3sx);
    played_.write("script/" + game + "/lib/effects.txt", game == "old" ? lossy : sound);
  }
  EXPECT_EQ(choice("old/main.dnh").version, Version::Ph3sx132);
  EXPECT_EQ(choice("new/main.dnh").version, Version::Ph3sx);
}

TEST_F(Detection, IsNotMisledByAMistake) {
  stage("old.dnh", std::string(kOnlyPh3) + "@MainLoop { Mispelt(); }");
  stage("new.dnh", std::string(kOnlyPh3sx) + "@MainLoop { Mispelt(); }");
  EXPECT_EQ(choice("old.dnh").version, Version::Ph3);
  EXPECT_EQ(choice("new.dnh").version, Version::Ph3sx);
}

TEST_F(Detection, SaysWhenAScriptCompilesInAnotherDialect) {
  stage("a.dnh", kOnlyPh3sx);
  played_.version = Version::Ph3;
  EXPECT_THAT(
      [&] {
        played_.start({"/script/a.dnh", "", 1, false});
      },
      ::testing::ThrowsMessage<Error>(HasSubstr("compiles as ph3sx")));
}

}  // namespace
}  // namespace tamaya::game
