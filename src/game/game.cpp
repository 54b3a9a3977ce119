#include "game/game.hpp"

#include <fmt/core.h>

#include "game/playthrough.hpp"
#include "game/recording.hpp"

namespace tamaya::game {

// What outlasts a retry.
class Game::Runner {
 public:
  Runner(GameFolder& folder, Options options, Host host)
      : folder_(folder),
        options_(std::move(options)),
        host_(std::move(host)),
        warnings_(host_.warn),
        assets_(folder.files(), warnings_, *work_) {
    work_->whileBusy = host_.whileBusy;
    assets_.pictures.foresees = host_.draws;
    folder_.files().countAs(work_);
    if (const auto& playback = options_.playback) {
      options_ = {playback->script, playback->player, playback->seed, playback->hasMenus, nullptr, playback};
      host_.localTime = options_.playback->localTime;
    }
    if (const auto& recording = options_.recording) {
      recording->script = options_.script;
      recording->player = options_.player;
      recording->seed = options_.seed;
      recording->hasMenus = options_.hasMenus;
      recording->localTime = host_.localTime;
    }
    folder_.files().reset();
    begin(0);
  }

  void step(const Input& given) {
    if (isOver()) return;
    const Input input = options_.playback ? options_.playback->inputAt(frame_) : given;
    try {
      advance(input);
    } catch (const Error&) {
      // With its last frame, a recording shows the error again.
      if (options_.recording) options_.recording->add(input, 0);
      throw;
    }
    if (options_.recording) options_.recording->add(input, playthrough_->stateHash());
    if (options_.playback && !options_.playback->matchesAt(frame_, playthrough_->stateHash())) {
      throw Error(fmt::format("the recording is out of step: frame {} is the first that differs", frame_));
    }
    ++frame_;
  }

  bool isOver() const {
    return playthrough_->state() == Playthrough::State::Ended ||
           (options_.playback && frame_ == options_.playback->frameCount());
  }

  const draw::RenderTargetPtr& draw() {
    return *placingErrors([&] { return &playthrough_->draw(); });
  }

  Playthrough& playthrough() { return *playthrough_; }

 private:
  // A limit that is passed between scripts, as when shots turn into items, is laid to the game's main script.
  template <class Action>
  std::invoke_result_t<Action> placingErrors(Action action) const {
    try {
      return action();
    } catch (Error& error) {
      if (!error.place) error.place = Place{folder_.files().displayName(options_.script), 1, 1, ""};
      throw;
    }
  }

  void advance(const Input& input) {
    work_->beginFrame();
    placingErrors([&] { playthrough_->step(input); });
    folder_.files().endBurst();
    if (playthrough_->state() != Playthrough::State::Retrying) return;
    ++options_.seed;
    begin(input.milliseconds);
  }

  void begin(std::int64_t milliseconds) {
    playthrough_.emplace(folder_, options_, host_, assets_, warnings_).start(milliseconds);
  }

  GameFolder& folder_;
  Options options_;
  Host host_;
  Warnings warnings_;
  std::shared_ptr<Work> work_ = std::make_shared<Work>(host_.stepsInAFrame);
  assets::Assets assets_;
  std::optional<Playthrough> playthrough_;
  std::size_t frame_ = 0;
};

Game::Game(GameFolder& folder, Options options, Host host)
    : runner_(std::make_unique<Runner>(folder, std::move(options), std::move(host))) {}

Game::~Game() = default;

void Game::step(const Input& input) { runner_->step(input); }
bool Game::isOver() const { return runner_->isOver(); }
const draw::RenderTargetPtr& Game::draw() { return runner_->draw(); }
int Game::framesPerSecond() const { return runner_->playthrough().framesPerSecond(); }
bool Game::isSkipping() const { return runner_->playthrough().isSkipping(); }
std::uint64_t Game::stateHash() const { return runner_->playthrough().stateHash(); }
scene::View Game::view() const { return runner_->playthrough().view(); }
const api::Session& Game::session() const { return runner_->playthrough().session(); }

}  // namespace tamaya::game
