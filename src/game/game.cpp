#include "game/game.hpp"

#include "game/playthrough.hpp"

namespace tamaya::game {

// What outlasts a retry.
class Game::Runner {
 public:
  Runner(GameFolder& folder, Options options, Host host)
      : folder_(folder),
        options_(std::move(options)),
        host_(std::move(host)),
        warnings_(host_.warn),
        assets_(folder.files(), warnings_) {
    begin(0);
  }

  void step(const Input& input) {
    if (playthrough_->state() == Playthrough::State::Playing) playthrough_->step(input);
    if (playthrough_->state() != Playthrough::State::Retrying) return;
    ++options_.seed;
    begin(input.milliseconds);
  }

  Playthrough& playthrough() { return *playthrough_; }

 private:
  void begin(std::int64_t milliseconds) {
    playthrough_.emplace(folder_, options_, host_, assets_, warnings_).start(milliseconds);
  }

  GameFolder& folder_;
  Options options_;
  Host host_;
  Warnings warnings_;
  assets::Assets assets_;
  std::optional<Playthrough> playthrough_;
};

Game::Game(GameFolder& folder, Options options, Host host)
    : runner_(std::make_unique<Runner>(folder, std::move(options), std::move(host))) {}

Game::~Game() = default;

void Game::step(const Input& input) { runner_->step(input); }
bool Game::isOver() const { return runner_->playthrough().state() == Playthrough::State::Ended; }
const draw::RenderTargetPtr& Game::draw() { return runner_->playthrough().draw(); }
int Game::framesPerSecond() const { return runner_->playthrough().framesPerSecond(); }
bool Game::isSkipping() const { return runner_->playthrough().isSkipping(); }
std::uint64_t Game::stateHash() const { return runner_->playthrough().stateHash(); }

}  // namespace tamaya::game
