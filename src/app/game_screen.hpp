#pragma once

#include <memory>

#include "app/game_window.hpp"
#include "app/menu/error_screen.hpp"
#include "app/studio/transport.hpp"

namespace tamaya::app {

class Inspector;

/// A running game, with its errors, its reloading and its inspector.
class GameScreen final : public Screen {
 public:
  GameScreen(GameWindow& window, const Command& command, const Launch& launch, game::Options options,
             Profiler& profiler);
  ~GameScreen() override;

  bool take(const SDL_Event& event) override;
  bool stepsWithoutFocus() override;
  void step(const Moment& moment) override;
  bool isOver() const override { return isLeft_; }
  draw::RenderTargetPtr draw(render::Renderer& renderer, draw::Rect room) override;
  draw::RenderTargetPtr subject() const override { return picture_; }
  int framesPerSecond() const override;

  /// Whether it stands at an error of the game's.
  bool hasFailed() const { return errorScreen_.has_value(); }
  /// From the first seconds of play. Empty if the game was left before.
  const draw::Image& thumbnail() const { return thumbnail_; }

 private:
  bool runsWithoutFocus() const;
  using Clock = FrameClock::Clock;

  game::Host makeHost();
  void whileBusy();
  bool pollFiles();
  void setInspecting(bool isInspecting);
  bool isPaced() const;
  void catchUp(const Moment& moment);
  void play(const Moment& moment);
  void advance(const world::Controls& controls, double measuredRate);
  void waitAtTheEnd();
  void noteError();

  // What the game last wanted the window's title to be.
  std::optional<std::string> scriptsTitle_;
  GameWindow& window_;
  Profiler& profiler_;
  Timeline timeline_;
  Transport transport_;
  std::unique_ptr<Inspector> inspector_;
  bool isInspecting_ = false;
  std::optional<ErrorScreen> errorScreen_;
  MenuKeys keys_;
  draw::RenderTargetPtr picture_;
  draw::Image thumbnail_;

  /// The frames that are owed at a speed other than the normal one.
  double credit_ = 0;
  /// What has been pressed since the game's last frame.
  world::Controls pressed_;
  FrameCost cost_;
  Clock::time_point lastAdvance_ = Clock::now();
  Clock::time_point lastEvent_;
  Clock::time_point busySince_;
  Clock::time_point nextSignOfLife_;
  Clock::time_point catchingUpSince_ = Clock::now();
  /// The file whose change is being caught up with.
  std::string reloaded_;
  bool isAbandoned_ = false;
  bool hasEndedInPlay_ = false;
  bool isLeft_ = false;
};

}  // namespace tamaya::app
