#include <gmock/gmock.h>

#include "app/command_line.hpp"
#include "app/devices/input_devices.hpp"
#include "app/devices/scan_codes.hpp"
#include "app/frame_clock.hpp"
#include "app/launch.hpp"
#include "app/user/folders.hpp"
#include "support/temporary_folder.hpp"

namespace tamaya::app {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(CommandLine, RunIsTheDefaultVerb) {
  EXPECT_TRUE(parseCommandLine({})->paths.empty());
  const Command command = *parseCommandLine({"--seed", "7", ".", "--headless", "--renderer", "cpu"});
  EXPECT_EQ(command.verb, Command::Verb::Run);
  EXPECT_THAT(command.paths, ElementsAre("."));
  EXPECT_EQ(command.seed, 7U);
  EXPECT_EQ(command.renderer, window::Backend::Cpu);
  EXPECT_TRUE(command.headless);
  EXPECT_FALSE(command.frames);
}

TEST(CommandLine, RenderIsHeadlessAndCheckTakesManyPaths) {
  const Command command = *parseCommandLine({"render", ".", "-o", "a.PNG"});
  EXPECT_TRUE(command.headless);
  EXPECT_EQ(command.frames, 300);
  EXPECT_THAT(parseCommandLine({"check", ".", ".."})->paths, ElementsAre(".", ".."));
}

TEST(CommandLine, WrongUsageSaysWhatIsWrong) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
      {{"no such path"}, "no such path"},
      {{".", "--frames", "-1"}, "--frames"},
      {{".", "--seed", "x"}, "--seed"},
      {{".", "--no-draw"}, "--headless"},
      {{".", "--colour"}, "--colour"},
      {{".", ".."}, "At Most 1"},
      {{"render", ".", "-o", "a.avi"}, ".mp4"},
      {{"render", ".", "-o", "a.gif", "--from", "9", "--frames", "9"}, "empty"},
      {{".", "--watch", "--headless"}, "--headless"},
      {{"render", "."}, "--output"},
      {{"check"}, "PATH"}};
  for (const auto& wrong : cases) {
    EXPECT_THAT([&] { parseCommandLine(wrong.first); }, ThrowsMessage<UsageError>(HasSubstr(wrong.second)));
  }
}

TEST(Launching, GamesOfOneNameSaveApartAndAlwaysInTheSamePlace) {
  EXPECT_NE(nameByLocation("/a/game"), nameByLocation("/b/game"));
  EXPECT_EQ(nameByLocation("a"), "a-e40c292c");
}

TEST(Launching, APlayerCanLieInTheGameOrAnywhereElse) {
  const testing::TemporaryFolder folder;
  folder.write("game/th_dnh.def", "");
  folder.write("other/th_dnh.def", "package.script.main = script/other.dnh");
  folder.write("other/script/player/b/shots.txt", "");
  Command command;
  command.paths = {folder.path() / "game"};
  command.saveFolder = folder.path() / "saves";
  for (const char* player : {"game/script/a.dnh", "other/script/player/b/b.dnh", "bare/c.dnh"}) {
    command.player = folder.write(player, player);
    const Launch launch = openGame(command);
    EXPECT_EQ(launch.folder->files().read(launch.player), player);
    EXPECT_EQ(launch.folder->startScript(), "");
  }
  command.player = "script\\A.dnh";
  EXPECT_EQ(openGame(command).player, "/script/A.dnh");
  command.player = "none.dnh";
  EXPECT_THROW(openGame(command), UsageError);
}

struct Pace {
  double steps = 0;
  double pictures = 0;
};

// Ten seconds of a game on a display whose refreshes a picture must wait for.
Pace paceOf(std::chrono::microseconds drawTime, double refreshRate, int framesPerSecond = 60) {
  const std::chrono::nanoseconds refresh(static_cast<std::int64_t>(1e9 / refreshRate));
  FrameClock clock;
  Pace pace;
  for (FrameClock::Clock::time_point now; now.time_since_epoch() < 10s; pace.steps += 0.1) {
    now += 1ms;
    const FrameClock::Plan plan = clock.plan(now, 1ms, framesPerSecond);
    if (plan.draws) {
      now += drawTime;
      now += refresh - now.time_since_epoch() % refresh;
      pace.pictures += 0.1;
    }
    now = std::max(now, plan.nextFrame);
  }
  EXPECT_NEAR(clock.measuredRate(), pace.steps, 3);
  return pace;
}

TEST(FramePacing, DrawsDuringTheNextStepOnlyWhileThatSavesPictures) {
  FrameClock clock;
  FrameClock::Clock::time_point now;
  // Of a hundred frames, how many are drawn and how many overlap.
  const auto play = [&](std::chrono::milliseconds stepTime, std::chrono::milliseconds drawTime) {
    std::pair counts{0, 0};
    for (int frame = 0; frame < 100; ++frame) {
      now += stepTime;
      const FrameClock::Plan plan = clock.plan(now, stepTime, 60);
      if (plan.draws) now += plan.overlaps ? std::max(drawTime - stepTime, 0ms) : drawTime;
      counts.first += plan.draws ? 1 : 0;
      counts.second += plan.overlaps ? 1 : 0;
      now = std::max(now, plan.nextFrame);
    }
    return counts;
  };
  EXPECT_EQ(play(7ms, 7ms), std::pair(100, 0));
  const auto [drawn, overlapping] = play(10ms, 12ms);
  EXPECT_GT(drawn, 95);
  EXPECT_GT(overlapping, 95);
  EXPECT_EQ(play(1ms, 30ms).second, 0);
}

TEST(FramePacing, KeepsSixtyFramesASecondOnAnyDisplay) {
  for (const double refreshRate : {30.0, 50.0, 59.94, 60.0, 75.0, 144.0}) {
    const Pace pace = paceOf(2ms, refreshRate);
    EXPECT_NEAR(pace.steps, 60, 0.3) << refreshRate;
    EXPECT_NEAR(pace.pictures, std::min(refreshRate, 60.0), 0.3) << refreshRate;
  }
}

TEST(FramePacing, LeavesPicturesOutBeforeItSlowsTheGame) {
  const Pace slow = paceOf(35ms, 1000);
  EXPECT_NEAR(slow.steps, 60, 0.3);
  EXPECT_NEAR(slow.pictures, 26, 1);
  EXPECT_GT(paceOf(200ms, 1000).pictures, 4);
}

TEST(FramePacing, FollowsAScriptThatSlowsTheGame) { EXPECT_NEAR(paceOf(2ms, 60, 20).steps, 20, 0.3); }

TEST(ScanCodes, AreThoseOfDirectInput) {
  EXPECT_EQ(directInputCode(SDL_SCANCODE_ESCAPE), 0x01);
  EXPECT_EQ(directInputCode(SDL_SCANCODE_Z), 0x2C);
  EXPECT_EQ(directInputCode(SDL_SCANCODE_KP_PERIOD), 0x53);
  EXPECT_EQ(directInputCode(SDL_SCANCODE_LEFT), 0xCB);
  EXPECT_EQ(directInputCode(SDL_SCANCODE_MUTE), 0);
}

class Input : public ::testing::Test {
 protected:
  void key(SDL_EventType type) {
    SDL_Event event{};
    event.type = type;
    event.key.keysym.scancode = SDL_SCANCODE_Z;
    input.handle(event);
  }

  bool isDownInNextFrame() { return input.takeFrame().keys[directInputCode(SDL_SCANCODE_Z)]; }

  PadButtons padInNextFrame() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) input.handle(event);
    return input.takeFrame().pad;
  }

  InputDevices input;
};

TEST_F(Input, APressShorterThanAFrameCountsForOne) {
  key(SDL_KEYDOWN);
  key(SDL_KEYUP);
  EXPECT_TRUE(isDownInNextFrame());
  EXPECT_FALSE(isDownInNextFrame());
}

TEST_F(Input, AKeyHeldFromTheLastScreenCountsOnlyWhenPressedAgain) {
  key(SDL_KEYDOWN);
  input.ignoreHeld();
  EXPECT_FALSE(isDownInNextFrame());
  key(SDL_KEYUP);
  key(SDL_KEYDOWN);
  EXPECT_TRUE(isDownInNextFrame());
  EXPECT_TRUE(isDownInNextFrame());
}

TEST_F(Input, AGamepadCanComeAndGo) {
  const int device =
      SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, SDL_CONTROLLER_BUTTON_MAX, 0);
  ASSERT_GE(device, 0) << SDL_GetError();
  EXPECT_TRUE(padInNextFrame().none());
  SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  SDL_JoystickSetVirtualAxis(pad, 0, -30'000);
  SDL_JoystickSetVirtualAxis(pad, 1, 5'000);
  EXPECT_EQ(padInNextFrame(), PadButtons().set(kPadShot).set(kPadLeft));
  SDL_JoystickDetachVirtual(device);
  EXPECT_TRUE(padInNextFrame().none());
}

}  // namespace
}  // namespace tamaya::app
