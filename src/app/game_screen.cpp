#include "app/game_screen.hpp"

#include <fmt/core.h>

#include <utility>

#include "api/session.hpp"
#include "app/inspector/inspector.hpp"
#include "app/pictures.hpp"
#include "app/terminal.hpp"

namespace tamaya::app {
namespace {

using namespace std::chrono_literals;

// While the skip key is held, the game goes at its skip rate, as far as there is time for it.
constexpr auto kTimeForSkipping = 12ms;
constexpr auto kTimeForCatchingUp = 25ms;
// A longer gap between two frames is a pause, which the game's clock leaves out.
constexpr auto kLongestFrame = 1000ms;
constexpr auto kSignOfLifePeriod = 50ms;
constexpr auto kPatienceWithScript = 1500ms;
constexpr auto kPatienceWithReplay = 300ms;
// For so long after the mouse has passed, the inspector answers in a window that is not in front.
constexpr auto kInspectorAfterglow = 1s;
// A package shows its title by then, and a boss its first shots.
constexpr std::size_t kThumbnailFrame = 240;

float millisecondsSince(FrameClock::Clock::time_point start) {
  return std::chrono::duration<float, std::milli>(FrameClock::Clock::now() - start).count();
}

}  // namespace

GameScreen::GameScreen(GameWindow& window, const Command& command, const Launch& launch,
                       game::Options options, Profiler& profiler)
    : window_(window),
      profiler_(profiler),
      timeline_(launch, std::move(options), makeHost(), profiler, command.watch) {
  timeline_.onFrame = [this](int framesPerSecond, bool isLive) {
    busySince_ = Clock::now();
    window_.audio().passFrame(framesPerSecond,
                              isLive && !transport_.isPaused && transport_.speed == Transport::kNormalSpeed);
  };
  if (command.inspect) setInspecting(true);
}

GameScreen::~GameScreen() { setInspecting(false); }

game::Host GameScreen::makeHost() {
  game::Host host = terminalHost();
  host.renderer = [this]() -> render::Renderer& { return window_.renderer(); };
  host.mixer = &window_.audio().mixer();
  host.whileBusy = [this] { whileBusy(); };
  return host;
}

void GameScreen::whileBusy() {
  const Clock::time_point now = Clock::now();
  if (now < nextSignOfLife_) return;
  nextSignOfLife_ = now + kSignOfLifePeriod;
  const auto busy = now - busySince_;
  const bool isEscaped =
      window_.stayAlive(busy < kPatienceWithScript
                            ? ""
                            : fmt::format("This frame has taken {} s. Esc stops the script.", busy / 1s));
  isAbandoned_ = window_.isBrokenOff() || pollFiles();
  if (isEscaped || isAbandoned_)
    throw Error("the script was stopped here; does a loop lack a 'yield' or a way out?");
}

bool GameScreen::pollFiles() {
  const std::optional<std::string> changed = timeline_.pollFiles();
  if (changed) reloaded_ = files::fileNameOf(*changed);
  return changed.has_value();
}

void GameScreen::setInspecting(bool isInspecting) {
  if (std::exchange(isInspecting_, isInspecting) == isInspecting) return;
  window_.setMargins(isInspecting ? Inspector::kPanelWidth : 0, isInspecting ? Inspector::kBarHeight : 0);
  if (!inspector_)
    inspector_ = std::make_unique<Inspector>(timeline_, transport_, profiler_, window_.density());
  // Nothing would show why the game stands still, or how to go on.
  if (!isInspecting) transport_ = {};
  SDL_StopTextInput();
}

bool GameScreen::take(const SDL_Event& event) {
  lastEvent_ = Clock::now();
  if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_F3) {
    if (event.key.repeat == 0) setInspecting(!isInspecting_);
    if (!isInspecting_ && timeline_.hasScratchSaves())
      window_.notify("This game has been replayed, so it no longer saves.");
    return true;
  }
  return isInspecting_ && inspector_->take(event);
}

bool GameScreen::runsWithoutFocus() const {
  return transport_.runsWithoutFocus ||
         (timeline_.game() != nullptr && timeline_.game()->session().window.runsUnfocused);
}

bool GameScreen::stepsWithoutFocus() {
  const bool runs = runsWithoutFocus() && !transport_.isPaused;
  const bool isInUse = isInspecting_ && Clock::now() - lastEvent_ < kInspectorAfterglow;
  return runs || isInUse || timeline_.isCatchingUp() || pollFiles();
}

// Otherwise the window runs at the full rate, and the game takes its frames as they fall due.
bool GameScreen::isPaced() const {
  const game::Game* game = timeline_.game();
  return game != nullptr && !isInspecting_ && !timeline_.isCatchingUp() && !game->isSkipping();
}

int GameScreen::framesPerSecond() const {
  return isPaced() ? timeline_.game()->framesPerSecond() : FrameClock::kFullRate;
}

void GameScreen::step(const Moment& moment) {
  keys_.update(moment);
  pollFiles();
  busySince_ = Clock::now();
  if (timeline_.isCatchingUp()) {
    catchUp(moment);
  } else if (errorScreen_) {
    isLeft_ =
        keys_.fires(MenuAction::Escape) || (keys_.fires(MenuAction::Enter) && !timeline_.watchesFiles());
  } else if (timeline_.hasEnded()) {
    waitAtTheEnd();
  } else {
    play(moment);
  }
  if (const game::Game* game = timeline_.game()) {
    const api::WindowWishes& wishes = game->session().window;
    if (std::exchange(scriptsTitle_, wishes.title).value_or(wishes.firstTitle) != wishes.title)
      window_.setTitle(wishes.title);
  }
  if (!timeline_.isCatchingUp()) catchingUpSince_ = Clock::now();
  noteError();
}

void GameScreen::catchUp(const Moment& moment) {
  window_.audio().setPaused(true);
  errorScreen_.reset();
  hasEndedInPlay_ = timeline_.length() == 0 && !timeline_.watchesFiles();
  timeline_.catchUp(Clock::now() + kTimeForCatchingUp);
  lastAdvance_ = Clock::now();
  if (!timeline_.isCatchingUp()) {
    const std::string name = std::exchange(reloaded_, {});
    window_.notify(name.empty() || timeline_.error() ? "" : "Reloaded " + name);
  } else if (Clock::now() - catchingUpSince_ > kPatienceWithReplay) {
    window_.notify(
        fmt::format("Replaying: frame {} of {}. Esc stops here.", timeline_.frame(), timeline_.target()));
    if (moment.hasFocus && keys_.fires(MenuAction::Escape)) {
      timeline_.seek(timeline_.frame());
      window_.notify("");
    }
  }
}

void GameScreen::play(const Moment& moment) {
  world::Controls controls = isInspecting_ ? inspector_->toGame(moment.controls) : moment.controls;
  const bool runs = !transport_.isPaused && (moment.hasFocus || runsWithoutFocus());
  if (!runs) {
    window_.audio().setPaused(true);
    lastAdvance_ = Clock::now() - std::chrono::milliseconds(1s) / FrameClock::kFullRate;
    credit_ = transport_.stepsAsked > 0 ? 1 : 0;
    transport_.stepsAsked = std::max(transport_.stepsAsked - 1, 0);
  } else {
    const game::Game& game = *timeline_.game();
    const double share =
        isInspecting_ && !game.isSkipping() ? 1.0 * game.framesPerSecond() / FrameClock::kFullRate : 1;
    credit_ += share * Transport::kSpeeds[transport_.speed];
    controls.keys = pressed_.keys |= controls.keys;
    controls.pad = pressed_.pad |= controls.pad;
  }
  if (credit_ < 1) return;
  pressed_ = {};
  if (isAnyActionHeld(controls)) timeline_.dropFuture();
  const Clock::time_point start = Clock::now();
  const auto canGoOn = [&](int steps) {
    return timeline_.game() != nullptr && !timeline_.hasEnded() && Clock::now() - start < kTimeForSkipping &&
           (credit_ >= 1 ||
            (runs && timeline_.game()->isSkipping() && steps < timeline_.game()->session().window.skipRate));
  };
  int steps = 0;
  do {
    advance(controls, moment.measuredRate);
    controls.mouseWheel = 0;
    credit_ = std::max(credit_ - 1, 0.0);
  } while (canGoOn(++steps));
  credit_ -= std::floor(credit_);
  hasEndedInPlay_ = timeline_.hasEnded();
  isLeft_ = hasEndedInPlay_ && !isInspecting_;
}

void GameScreen::advance(const world::Controls& controls, double measuredRate) {
  const Clock::time_point start = Clock::now();
  const auto elapsed = std::chrono::duration_cast<std::chrono::milliseconds>(start - lastAdvance_);
  lastAdvance_ += elapsed;
  timeline_.advance(controls, std::min(elapsed, kLongestFrame), measuredRate);
  cost_.updating = millisecondsSince(start);
  if (isInspecting_) inspector_->noteFrame(std::exchange(cost_, {}));
}

// An edit may end a script early, which must not close the window on its author.
void GameScreen::waitAtTheEnd() {
  window_.audio().setPaused(true);
  isLeft_ = (hasEndedInPlay_ && !isInspecting_) || keys_.fires(MenuAction::Escape);
  window_.notify(isLeft_ ? ""
                         : fmt::format("The script ended at frame {}. Enter starts it anew, and Esc leaves.",
                                       timeline_.frame()));
  if (keys_.fires(MenuAction::Enter)) timeline_.startAnew();
}

void GameScreen::noteError() {
  if (!timeline_.error() || errorScreen_ || timeline_.isCatchingUp()) return;
  window_.audio().setPaused(true);
  if (isAbandoned_ && window_.isBrokenOff()) return;
  printDiagnostic(timeline_.error()->describe());
  errorScreen_.emplace(window_.canvas(), window_.theme(), *timeline_.error(), u"Script error",
                       timeline_.watchesFiles()
                           ? u"Save the file to go on        F3  inspect        Esc  close"
                           : u"F3  inspect        Enter  close");
}

draw::RenderTargetPtr GameScreen::draw(render::Renderer& renderer, draw::Rect room) {
  const Clock::time_point start = busySince_ = Clock::now();
  picture_ = timeline_.draw();
  cost_.drawing = millisecondsSince(start);
  noteError();
  if (errorScreen_) {
    picture_ = errorScreen_->draw(renderer, isInspecting_ ? inspector_->pictureRoom(room) : room);
  } else if (!picture_) {
    picture_ = draw::RenderTarget::create(Canvas::kBounds.width, Canvas::kBounds.height);
  } else if (thumbnail_.bounds().empty() && timeline_.frame() >= kThumbnailFrame) {
    thumbnail_ = thumbnailOf(readOpaque(renderer, picture_));
  }
  return isInspecting_ ? inspector_->draw(renderer, room, picture_) : picture_;
}

}  // namespace tamaya::app
