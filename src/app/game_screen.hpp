#pragma once

#include "app/screen.hpp"
#include "game/game.hpp"

namespace tamaya::app {

/// A running game. Its calls throw the game's errors.
class GameScreen final : public Screen {
 public:
  GameScreen(game::GameFolder& folder, game::Options options, game::Host host)
      : game_(folder, std::move(options), std::move(host)) {}

  void step(const world::Controls& controls, double measuredRate) override;
  bool isOver() const override { return game_.isOver(); }
  draw::RenderTargetPtr draw(render::Renderer& /*renderer*/, draw::Rect /*room*/) override {
    return game_.draw();
  }
  int framesPerSecond() const override {
    return game_.isSkipping() ? FrameClock::kFullRate : game_.framesPerSecond();
  }

 private:
  game::Game game_;
  FrameClock::Clock::time_point start_ = FrameClock::Clock::now();
};

}  // namespace tamaya::app
