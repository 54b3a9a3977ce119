#include "app/game_screen.hpp"

namespace tamaya::app {
namespace {

// While the skip key is held: the original's twentyfold speed, as far as there is time for it.
constexpr int kMostStepsInAFrame = 20;
constexpr std::chrono::milliseconds kTimeForSkipping{12};

}  // namespace

void GameScreen::step(const world::Controls& controls, double measuredRate) {
  const auto now = FrameClock::Clock::now();
  game::Input input{controls, std::chrono::duration_cast<std::chrono::milliseconds>(now - start_).count(),
                    measuredRate};
  game_.step(input);
  input.controls.mouseWheel = 0;
  for (int steps = 1; steps < kMostStepsInAFrame && game_.isSkipping() && !game_.isOver() &&
                      FrameClock::Clock::now() - now < kTimeForSkipping;
       ++steps) {
    game_.step(input);
  }
}

}  // namespace tamaya::app
