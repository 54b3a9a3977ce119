#include <gmock/gmock.h>

#include <tamaya/tamaya.hpp>

#include "window/frame_pacer.hpp"
#include "window/letterbox.hpp"
#include "window/sdl_window.hpp"

namespace tamaya::window {
namespace {

using namespace std::chrono_literals;

TEST(Letterbox, KeepsThePicturesShape) {
  EXPECT_EQ(letterbox(640, 480, 1920, 1080), (Rect{240, 0, 1440, 1080}));
  EXPECT_EQ(letterbox(640, 480, 320, 400), (Rect{0, 80, 320, 240}));
  EXPECT_TRUE(letterbox(0, 480, 320, 400).empty());
  EXPECT_TRUE(letterbox(640, 480, 0, 0).empty());
}

TEST(FramePacer, MakesUpSmallDelaysButNotStalls) {
  const FramePacer::Clock::time_point start;
  FramePacer pacer(100);
  EXPECT_EQ(pacer.schedule(start), start + 10ms);
  EXPECT_EQ(pacer.schedule(start + 25ms), start + 20ms);
  EXPECT_EQ(pacer.schedule(start + 26ms), start + 30ms);
  EXPECT_EQ(pacer.schedule(start + 900ms), start + 900ms);
  EXPECT_EQ(pacer.schedule(start + 901ms), start + 910ms);
  EXPECT_LE(FramePacer(0).schedule(start), start);
  EXPECT_THROW(FramePacer(-1), std::invalid_argument);
}

class Windows : public testing::Test {
 protected:
  Windows() { SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE); }

  static WindowOptions small(Backend backend) {
    return {.width = 40, .height = 20, .backend = backend, .filter = Filter::Nearest, .framesPerSecond = 0};
  }

  /// SDL numbers its windows from 1, in the order of their making.
  static void press(Uint32 window, Uint32 type, SDL_Scancode key) {
    SDL_Event event{};
    event.key.type = type;
    event.key.windowID = window;
    event.key.keysym.scancode = key;
    SDL_PushEvent(&event);
  }
};

TEST_F(Windows, ThePictureIsScaledBetweenBlackBars) {
  SdlWindow window(small(Backend::Cpu));
  window.resize(80, 80);
  SDL_PumpEvents();
  const RenderTargetPtr picture = RenderTarget::create(40, 20);
  DrawList list;
  list.clear(kRed);
  list.clear(kBlue, Rect{20, 0, 20, 20});
  window.renderer().render(list, picture);
  window.present(picture);

  const SDL_Surface* surface = SDL_GetWindowSurface(window.handle());
  Image shown(surface->w, surface->h);
  SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels, surface->pitch,
                    SDL_PIXELFORMAT_RGBA32, shown.pixels().data(), surface->w * 4);
  Image expected(80, 80, kBlack);
  expected.paste(Image(40, 40, kRed), 0, 20);
  expected.paste(Image(40, 40, kBlue), 40, 20);
  EXPECT_EQ(shown, expected);
  EXPECT_EQ(window.toPicture({60, 30}), (Vec2{30, 5}));
}

TEST_F(Windows, TwoCanDrawInTurnWithEitherBackend) {
  for (const Backend backend : {Backend::Cpu, Backend::Gl}) {
    Window first(small(backend));
    Window second(small(backend));
    EXPECT_EQ(first.backend(), backend);
    first.canvas().clear(kRed);
    second.canvas().clear(kBlue);
    EXPECT_TRUE(first.nextFrame());
    EXPECT_TRUE(second.nextFrame());
    EXPECT_EQ(first.canvas().snapshot(), Image(40, 20, kRed));
    EXPECT_EQ(second.canvas().snapshot(), Image(40, 20, kBlue));
  }
}

TEST_F(Windows, EachGetsItsOwnKeysAndAllCloseOnQuit) {
  Window first(small(Backend::Cpu));
  Window second(small(Backend::Cpu));
  press(2, SDL_KEYDOWN, SDL_SCANCODE_LEFT);
  press(2, SDL_KEYDOWN, SDL_SCANCODE_Z);
  press(2, SDL_KEYUP, SDL_SCANCODE_Z);
  ASSERT_TRUE(first.nextFrame() && second.nextFrame());
  EXPECT_FALSE(first.keyDown("Left"));
  EXPECT_TRUE(second.keyDown("Left") && second.keyPressed("Left"));
  EXPECT_TRUE(!second.keyDown("Z") && second.keyPressed("Z"));
  ASSERT_TRUE(second.nextFrame());
  EXPECT_TRUE(second.keyDown("Left") && !second.keyPressed("Left"));
  EXPECT_THROW(static_cast<void>(first.keyDown("Any")), std::invalid_argument);

  press(0, SDL_QUIT, SDL_SCANCODE_UNKNOWN);
  EXPECT_FALSE(first.nextFrame());
  EXPECT_FALSE(second.nextFrame());
}

}  // namespace
}  // namespace tamaya::window
