#include <gmock/gmock.h>

#include <cstdlib>

#include "app/devices/audio_device.hpp"
#include "app/devices/scan_codes.hpp"
#include "app/studio/timeline.hpp"
#include "app/user/folders.hpp"
#include "app/user/recent_games.hpp"
#include "app/user/settings.hpp"
#include "app/window_session.hpp"
#include "files/disk.hpp"
#include "scene/painter.hpp"
#include "support/sound_files.hpp"
#include "support/temporary_folder.hpp"

namespace tamaya::app {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Pair;

const fs::path kSamples = TAMAYA_SOURCE_DIR "/tests/app/samples";

std::string textOf(const fs::path& file) { return files::readFromDisk(file).value_or("(none)"); }

class Studio : public ::testing::Test {
 protected:
  void open(const std::string& text, bool watches = false) {
    Command command;
    command.paths = {write(text)};
    command.saveFolder = folder.path() / "saves";
    launch = openGame(command);
    game::Host host;
    host.log = [this](const std::string& line) { printed.push_back(line); };
    timeline.emplace(launch, gameOptions(command, launch, launch.startScript(), ""), host, profiler, watches);
    catchUp();
  }

  fs::path write(const std::string& text) {
    return folder.write("game/a.dnh", "#TouhouDanmakufu[Stage]\n" + text);
  }
  void catchUp() { timeline->catchUp(Timeline::Clock::time_point::max()); }
  void seek(std::size_t frame) {
    timeline->seek(frame);
    catchUp();
  }
  void play(int frames, SDL_Scancode key = SDL_SCANCODE_LEFT) {
    world::Controls controls;
    controls.keys.set(directInputCode(key));
    for (int frame = 0; frame < frames; ++frame) timeline->advance(controls, 16ms, 60);
  }
  std::uint64_t hash() const { return timeline->game()->stateHash(); }

  testing::TemporaryFolder folder;
  Profiler profiler;
  Launch launch;
  std::optional<Timeline> timeline;
  std::vector<std::string> printed;
};

TEST_F(Studio, GoingBackGivesTheSameFramesUntilThePlayerTakesOver) {
  open("@MainLoop { CreateShotA1(190, 90, rand(1, 2), rand(0, 360), 1, 0); WriteLog(1); }");
  play(10);
  const std::uint64_t early = hash();
  play(10, SDL_SCANCODE_UP);
  const std::uint64_t late = hash();
  seek(10);
  EXPECT_EQ(hash(), early);
  play(10, SDL_SCANCODE_RIGHT);
  EXPECT_EQ(hash(), late);
  EXPECT_EQ(printed.size(), 20);

  seek(10);
  timeline->dropFuture();
  play(10, SDL_SCANCODE_RIGHT);
  EXPECT_NE(hash(), late);
  EXPECT_EQ(printed.size(), 30);
}

TEST_F(Studio, AReplayedGameNeitherSeesNorHarmsItsLaterSaves) {
  open(R"(let frame = 0;
          @Initialize { LoadCommonDataAreaA1("a"); WriteLog(itoa(GetAreaCommonData("a", "frame", 0))); }
          @MainLoop {
            frame++;
            CreateCommonDataArea("a"); SetAreaCommonData("a", "frame", frame); SaveCommonDataAreaA1("a");
          })");
  play(3);
  const Saves saved = readSaves(folder.path() / "saves");
  ASSERT_EQ(saved.size(), 1);
  seek(1);
  EXPECT_EQ(timeline->log().back().text, "0");
  EXPECT_EQ(readSaves(folder.path() / "saves"), saved);
}

TEST_F(Studio, AnErrorKeepsItsFrameForTheNextReload) {
  open("let n = 0; @MainLoop { n++; if (n == 5) { RaiseError(\"five\"); } }");
  play(9);
  ASSERT_TRUE(timeline->error());
  write("@MainLoop {");
  timeline->reload();
  catchUp();
  ASSERT_TRUE(timeline->error());
  write("let n = 0; @MainLoop { n++; if (n >= 5) { WriteLog(itoa(n)); } }");
  timeline->reload();
  catchUp();
  EXPECT_FALSE(timeline->error());
  EXPECT_THAT(printed, ElementsAre("5"));
}

TEST_F(Studio, OnlyTheFilesThatAGameAsksForAreWatched) {
  folder.write("game/used.txt", "a");
  FileWatcher watcher({{"/", folder.path() / "game"}});
  watcher.watch("/USED.txt");
  watcher.watch("/missing.png");
  FileWatcher::Clock::time_point now;
  const auto changes = [&] {
    std::vector<std::string> paths;
    for (int poll = 0; poll < 8; ++poll) {
      if (const auto path = watcher.poll(now += 1s)) paths.push_back(*path);
    }
    return paths;
  };
  folder.write("game/.used.txt.swp", "");
  EXPECT_THAT(changes(), IsEmpty());
  folder.write("game/used.txt", "ab");
  EXPECT_THAT(changes(), ElementsAre("/USED.txt"));
  folder.write("game/Missing.png", "");
  EXPECT_THAT(changes(), ElementsAre("/missing.png"));
  fs::remove(folder.path() / "game/used.txt");
  EXPECT_THAT(changes(), ElementsAre("/USED.txt"));
}

TEST_F(Studio, ObjectsAndTasksKnowTheLinesThatMadeThem) {
  open(R"(task Leak {
            WriteLog(ObjPrim_Create(OBJ_SPRITE_2D));
            loop { yield; }
          }
          @MainLoop { Leak; yield; })");
  play(4);
  const script::Probe& probe = profiler.probe();
  const auto lineOf = [&](const void* spot) {
    return probe.callsAt(static_cast<script::Probe::Spot>(spot)).at(0).place.line;
  };
  const world::ObjectPool& objects = timeline->game()->view().stage->objects;
  EXPECT_EQ(lineOf(objects.makerOf(*objects.find(std::stoi(printed.at(3))))), 3);
  std::vector<std::pair<int, int>> lines;
  for (const auto& [startedAt, waitsAt] : probe.tasks()) {
    if (probe.callsAt(waitsAt).back().routine.ends_with("Leak"))
      lines.emplace_back(lineOf(startedAt), lineOf(waitsAt));
  }
  EXPECT_THAT(lines, ::testing::AllOf(::testing::SizeIs(4), ::testing::Each(Pair(6, 4))));
}

TEST_F(Studio, TheProfilerFindsTheSlowLineAndItsCaller) {
  open(R"(let sum = 0;
          function Slow { ascent (i in 0 .. 100000) { sum += sin(i); } }
          @MainLoop {
            Slow;
          })");
  profiler.setRunning(true);
  const auto deadline = Profiler::Clock::now() + 60s;
  const auto isFound = [&] {
    const std::vector<Profiler::Line> lines = profiler.lines();
    return lines.size() >= 2 && lines[0].entry->place.line == 3 && lines[0].own > 0.9 * profiler.seconds();
  };
  while (!isFound() && Profiler::Clock::now() < deadline) play(1);
  ASSERT_TRUE(isFound());
  const std::vector<Profiler::Line> lines = profiler.lines();
  const auto caller =
      std::ranges::find(lines, 5, [](const Profiler::Line& line) { return line.entry->place.line; });
  ASSERT_NE(caller, lines.end());
  EXPECT_GE(caller->total, 0.999 * lines[0].own);
  EXPECT_THAT(summaryOf(profiler), HasSubstr("a.dnh:3  function Slow"));
  saveProfile(profiler, folder.path() / "profile.json");
  EXPECT_THAT(textOf(folder.path() / "profile.json"), HasSubstr(R"("line":3,"name":"Slow a.dnh:3")"));
}

TEST(Sound, SkippingLeavesLoopedMusicWhereMixingWould) {
  const testing::TemporaryFolder folder;
  testing::writeSound(folder.path() / "a.wav", testing::chirp(1000), SF_FORMAT_WAV | SF_FORMAT_PCM_16);
  const auto sound = std::make_shared<const assets::Sound>(textOf(folder.path() / "a.wav"));
  std::array<audio::Mixer, 2> mixers;
  std::array<std::vector<assets::StereoSample>, 2> heard;
  for (audio::Mixer& mixer : mixers)
    mixer.send({audio::MixerCommand::Action::Start, 1, {}, sound, {300, 900, true}});
  heard[0].resize(2000);
  mixers[0].mix(heard[0]);
  mixers[1].skip(2000);
  mixers[1].setVolumes(0, 0.5F);
  for (const int index : {0, 1}) {
    heard[index].resize(20);
    mixers[index].mix(heard[index]);
  }
  EXPECT_NE(heard[0].back().left, 0);
  EXPECT_EQ(heard[1].back().left, heard[0].back().left / 2);
}

// SDL's disk driver loses its device when a write fails.
TEST(Sound, ADeviceThatGoesAwayIsOpenedAgain) {
  const testing::TemporaryFolder folder;
  setenv("SDL_AUDIODRIVER", "disk", 1);
  setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);
  AudioDevice device;
  ASSERT_TRUE(device.isOpen());
  setenv("SDL_DISKAUDIOFILE", (folder.path() / "sound").c_str(), 1);
  const auto deadline = std::chrono::steady_clock::now() + 60s;
  for (const bool awaited : {false, true}) {
    while (device.isOpen() != awaited && std::chrono::steady_clock::now() < deadline) {
      if (SDL_Event event; SDL_WaitEventTimeout(&event, 10) != 0) device.handle(event);
      device.passFrame(60, true);
    }
    EXPECT_EQ(device.isOpen(), awaited);
  }
}

TEST(Bindings, AGameSeesTheStandardKeyOfTheAction) {
  constexpr std::size_t kShoot = 4;
  constexpr std::size_t kBomb = 5;
  Bindings bindings;
  const auto seen = [&](SDL_Scancode key, int pad) {
    world::Controls held;
    held.keys.set(directInputCode(key));
    held.pad.set(pad);
    const world::Controls translated = bindings.translate(held);
    return std::pair(translated.keys, translated.pad);
  };
  const auto just = [](SDL_Scancode key, int pad) {
    return std::pair(std::bitset<world::kKeyCount>().set(directInputCode(key)),
                     std::bitset<world::kPadButtonCount>().set(pad));
  };
  EXPECT_EQ(seen(SDL_SCANCODE_Q, kPadRightTrigger), just(SDL_SCANCODE_Q, kPadSlow));
  bindings.setKey(kShoot, SDL_SCANCODE_X);
  bindings.setPad(kShoot, kPadRightTrigger);
  EXPECT_EQ(bindings.ofAction[kBomb].key, SDL_SCANCODE_Z);
  EXPECT_EQ(seen(SDL_SCANCODE_X, kPadRightTrigger), just(SDL_SCANCODE_Z, kPadShot));
  EXPECT_EQ(seen(SDL_SCANCODE_Z, kPadSpell), just(SDL_SCANCODE_X, kPadSpell));
}

TEST(SettingsFile, TheSampleOfVersion1OpensWhole) {
  Settings expected{80, 60, 70, true, 2, Scaling::Whole, 25, {}};
  expected.bindings.ofAction = {{{SDL_SCANCODE_A, kPadLeft},
                                 {SDL_SCANCODE_D, kPadRight},
                                 {SDL_SCANCODE_W, kPadUp},
                                 {SDL_SCANCODE_S, kPadDown},
                                 {SDL_SCANCODE_SPACE, kPadSpell},
                                 {SDL_SCANCODE_X, kPadShot},
                                 {SDL_SCANCODE_RSHIFT, kPadRightTrigger},
                                 {SDL_SCANCODE_C, kPadUser1},
                                 {SDL_SCANCODE_V, kPadFirstButton + 8},
                                 {SDL_SCANCODE_ESCAPE, kPadPause}}};
  EXPECT_EQ(loadSettings(kSamples / "settings-1.json"), expected);

  const testing::TemporaryFolder folder;
  expected.bindings.setKey(0, SDL_SCANCODE_INTERNATIONAL3);
  saveSettings(expected, folder.path() / "new/settings.json");
  EXPECT_EQ(loadSettings(folder.path() / "new/settings.json"), expected);
}

TEST(SettingsFile, WhatIsDamagedOrFromALaterVersionIsNotLost) {
  const testing::TemporaryFolder folder;
  const fs::path file =
      folder.write("s.json", "\xEF\xBB\xBF{\"version\": 2, \"later\": 1,\r\n\"volume\": 5}");
  saveSettings(loadSettings(file), file);
  EXPECT_THAT(textOf(file), ::testing::AllOf(HasSubstr("\"later\": 1"), HasSubstr("\"version\": 2"),
                                             HasSubstr("\"volume\": 5")));
  EXPECT_FALSE(fs::exists(folder.path() / "s.json.damaged"));

  std::string suffix;
  int copies = 1;
  for (const char* damaged :
       {"{\"volume\": 5", "[]", "{\"volume\": 101}", "{\"keys\": 3}", "{\"keys\": {\"up\": \"?\"}}"}) {
    folder.write("s.json", damaged);
    EXPECT_EQ(loadSettings(file), Settings()) << damaged;
    saveSettings({}, file);
    EXPECT_EQ(textOf(file.string() + ".damaged" + suffix), damaged);
    suffix = std::to_string(++copies);
  }
}

class MovedGame : public ::testing::Test {
 protected:
  MovedGame() {
    folder.write("old/a.dnh", "one game");
    SaveHome home = homeOf("old");
    files::writeToDisk(home.folder() / "script/old/score.dat", "100");
    home.note();
  }

  SaveHome homeOf(const std::string& game) const {
    return {folder.path() / "saves", files::locateGame(folder.path() / game)};
  }

  testing::TemporaryFolder folder;
};

TEST_F(MovedGame, FindsItsSavesUnderItsNewName) {
  const fs::path oldSaves = homeOf("old").folder();
  fs::rename(folder.path() / "old", folder.path() / "new");
  EXPECT_THAT(readSaves(homeOf("new").folder()), ElementsAre(Pair("/script/new/score.dat", "100")));
  EXPECT_EQ(readSaves(oldSaves).size(), 1);
}

TEST_F(MovedGame, IsNeitherACopyNorAnotherGameWithTheSameFileNames) {
  folder.write("copy/a.dnh", "one game");
  EXPECT_THAT(readSaves(homeOf("copy").folder()), IsEmpty());
  fs::remove_all(folder.path() / "old");
  folder.write("other/a.dnh", "another game");
  EXPECT_THAT(readSaves(homeOf("other").folder()), IsEmpty());
}

TEST_F(MovedGame, IsFoundByTheSampleNoteOfVersion1) {
  fs::remove_all(folder.path() / "saves");
  folder.write("saves/gone.game", textOf(kSamples / "save-note-1.dat"));
  folder.write("saves/gone/script/gone/score.dat", "200");
  EXPECT_THAT(readSaves(homeOf("old").folder()), ElementsAre(Pair("/script/old/score.dat", "200")));
}

TEST(RecentGames, KeepTheirPicturesAndPassOverWhatIsGoneOrDamaged) {
  const testing::TemporaryFolder folder;
  folder.write("recent/sample", textOf(kSamples / "recent-game-1.dat"));
  folder.write("recent/damaged", "TamayaRecentGame?");
  const RecentGames recent(folder.path() / "recent");
  recent.note(folder.path() / "gone", "Gone", {});
  recent.note(folder.path(), "Old title", draw::Image(2, 2));
  recent.note(folder.path(), "Here", {});
  const std::vector<RecentGame> games = recent.list();
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0].title, "Here");
  EXPECT_THAT(games[0].picture, HasSubstr("PNG"));
  EXPECT_EQ(std::tie(games[1].path, games[1].title, games[1].playedAt), std::tuple("/", "Sample", 1000));
}

TEST(Window, PlaysWhatIsDroppedOnIt) {
  const testing::TemporaryFolder folder;
  for (const char* driver : {"SDL_VIDEODRIVER", "SDL_AUDIODRIVER"}) setenv(driver, "dummy", 1);
  for (const char* home : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"}) setenv(home, folder.path().c_str(), 1);
  folder.write("dropped/th_dnh.def", "package.script.main = a.dnh\nwindow.title = Dropped");
  folder.write("dropped/a.dnh", "#TouhouDanmakufu[Package]\n@MainLoop {}");
  const SdlSubsystem video(SDL_INIT_VIDEO);
  SDL_Event event{};
  event.type = SDL_DROPFILE;
  event.drop.file = SDL_strdup((folder.path() / "dropped").c_str());
  SDL_PushEvent(&event);
  Command command;
  command.frames = 3;
  command.renderer = window::Backend::Cpu;
  Profiler profiler;
  EXPECT_EQ(playInWindow(command, profiler), ExitStatus::Success);
  EXPECT_THAT(RecentGames(dataFolder("recent")).list(),
              ElementsAre(::testing::Field(&RecentGame::title, "Dropped")));
}

}  // namespace
}  // namespace tamaya::app
