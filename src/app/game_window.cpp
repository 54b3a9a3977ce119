#include "app/game_window.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <thread>

namespace tamaya::app {
namespace {

// The largest whole multiple that leaves room for the title bar, or less if the picture is too large.
float firstScale(const game::Definition& definition) {
  constexpr float kShareOfDisplay = 0.9F;
  SDL_Rect display;
  if (SDL_GetDisplayBounds(0, &display) != 0) return 1;
  const float fit = std::min(static_cast<float>(display.w) / definition.screenWidth,
                             static_cast<float>(display.h) / definition.screenHeight);
  return fit < 1 ? fit * kShareOfDisplay : std::max(1.0F, std::floor(fit * kShareOfDisplay));
}

}  // namespace

GameWindow::GameWindow(const Command& command, const game::Definition& definition)
    : window_({.width = definition.screenWidth,
               .height = definition.screenHeight,
               .scale = firstScale(definition),
               .backend = command.renderer}),
      framesLeft_(command.frames.value_or(std::numeric_limits<std::int64_t>::max())) {
  // An input method would swallow Z and X.
  SDL_StopTextInput();
}

bool GameWindow::show(Screen& screen) {
  pollEvents();
  input_.ignoreHeld();
  FrameClock clock;
  while (!screen.isOver()) {
    pollEvents();
    if (hasLostFocus_) {
      waitForFocus(screen);
      clock = {};
    }
    if (isClosed_ || framesLeft_ == 0) return false;
    --framesLeft_;
    screen.step(takeControls(), clock.measuredRate());
    const FrameClock::Plan plan = clock.plan(FrameClock::Clock::now(), screen.framesPerSecond());
    if (plan.draws && !screen.isOver()) present(screen);
    std::this_thread::sleep_until(plan.nextFrame);
  }
  return true;
}

void GameWindow::pollEvents() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
}

void GameWindow::handle(const SDL_Event& event) {
  if (event.type == SDL_QUIT) isClosed_ = true;
  if (event.type == SDL_KEYDOWN) hasLostFocus_ = false;
  if (event.type == SDL_WINDOWEVENT) {
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) hasLostFocus_ = true;
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) hasLostFocus_ = false;
  }
  if (!window_.handleShortcut(event)) input_.handle(event);
}

world::Controls GameWindow::takeControls() {
  world::Controls controls = input_.takeFrame();
  const draw::Vec2 mouse =
      window_.toPicture({static_cast<float>(controls.mouseX), static_cast<float>(controls.mouseY)});
  controls.mouseX = static_cast<int>(std::floor(mouse.x));
  controls.mouseY = static_cast<int>(std::floor(mouse.y));
  return controls;
}

void GameWindow::present(Screen& screen) {
  draw::Rect room;
  SDL_GetWindowSizeInPixels(window_.handle(), &room.width, &room.height);
  window_.present(screen.draw(renderer(), room));
}

// As in the original, a game stands still while another window is in front.
void GameWindow::waitForFocus(Screen& screen) {
  audio_.setPaused(true);
  present(screen);
  for (SDL_Event event; hasLostFocus_ && !isClosed_ && SDL_WaitEvent(&event) != 0;) {
    handle(event);
    if (event.type == SDL_WINDOWEVENT) present(screen);
  }
  audio_.setPaused(false);
}

}  // namespace tamaya::app
