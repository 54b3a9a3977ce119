#include "app/game_window.hpp"

#include <tamaya/draw/image_file.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <thread>
#include <utility>

#include "app/launch.hpp"
#include "app/menu/settings_screen.hpp"
#include "app/pictures.hpp"
#include "app/terminal.hpp"
#include "base/text.hpp"

namespace tamaya::app {
namespace {

using Clock = FrameClock::Clock;

constexpr std::chrono::milliseconds kNoticeTime{2000};
constexpr int kIdleMilliseconds = 30;

// By default the largest whole multiple that leaves room for the title bar, or less if the picture is too
// large.
float scaleFor(draw::Rect picture, int chosen, int displayIndex) {
  constexpr float kShareOfDisplay = 0.9F;
  SDL_Rect display;
  if (SDL_GetDisplayBounds(displayIndex, &display) != 0) return 1;
  const float fit =
      std::min(static_cast<float>(display.w) / picture.width, static_cast<float>(display.h) / picture.height);
  if (fit < 1) return fit * kShareOfDisplay;
  return chosen > 0 ? std::min<float>(chosen, fit) : std::max(1.0F, std::floor(fit * kShareOfDisplay));
}

// Loudness goes with about the square root of the gain.
float gainOf(int percent) { return static_cast<float>(percent * percent) / (100 * 100); }

void setIcon(SDL_Window* window, draw::Image icon) {
  SDL_Surface* surface =
      SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels().data(), icon.width(), icon.height(), 0,
                                         static_cast<int>(icon.row(0).size_bytes()), SDL_PIXELFORMAT_RGBA32);
  SDL_SetWindowIcon(window, surface);
  SDL_FreeSurface(surface);
}

bool isPress(const SDL_Event& event, SDL_Scancode key) {
  return event.type == SDL_KEYDOWN && event.key.keysym.scancode == key && event.key.repeat == 0;
}

}  // namespace

GameWindow::GameWindow(const Command& command, draw::Rect picture)
    : picture_(picture),
      window_({.width = picture.width,
               .height = picture.height,
               .scale = scaleFor(picture, settings_.windowScale, 0),
               .fullScreen = settings_.fullScreen,
               .backend = command.renderer}),
      theme_(stockFolder()),
      framesLeft_(command.frames.value_or(std::numeric_limits<std::int64_t>::max())) {
  // An input method would swallow Z and X.
  SDL_StopTextInput();
  setIcon(window_.handle(), draw::loadImage(contentFolder() / "icon.png"));
  applySettings();
}

bool GameWindow::show(Screen& screen) {
  screen_ = nullptr;
  pollEvents();
  input_.ignoreHeld();
  // The screen may be gone once this returns or throws.
  const auto forget = [](GameWindow* window) { window->screen_ = nullptr; };
  const std::unique_ptr<GameWindow, decltype(forget)> forgetter(this);
  isStale_ = true;
  FrameClock clock;
  while (!screen.isOver() && !isBrokenOff()) {
    screen_ = &screen;
    pollEvents();
    if (std::optional<std::string> news = screenshots_.takeNews()) notify(*news);
    if (isBrokenOff()) break;
    if (std::exchange(asksForSettings_, false) && !isInSettings_) {
      showSettings();
      clock = {};
    } else if (!hasFocus_ && !screen.stepsWithoutFocus()) {
      waitWithoutFocus();
      clock = {};
    } else {
      runFrame(clock);
    }
  }
  audio_.setPaused(true);
  return screen.isOver();
}

void GameWindow::runFrame(FrameClock& clock) {
  --framesLeft_;
  isStale_ = true;
  Screen& screen = *screen_;
  const Clock::time_point start = Clock::now();
  screen.step(takeMoment(clock.measuredRate()));
  const Clock::time_point now = Clock::now();
  const FrameClock::Plan plan = clock.plan(now, now - start, screen.framesPerSecond());
  if (isPictureDue_) present();
  if (plan.draws && !screen.isOver()) {
    drawScreen();
    // A GPU draws alongside in any case.
    if (!plan.overlaps || window_.backend() != window::Backend::Cpu) present();
  }
  std::this_thread::sleep_until(plan.nextFrame);
}

void GameWindow::showSettings() {
  const std::string title = title_;
  setTitle("Settings - Tamaya");
  audio_.setPaused(true);
  isInSettings_ = true;
  SettingsScreen screen(canvas_, theme_, settings_, [this] { applySettings(); });
  show(screen);
  isInSettings_ = false;
  keepSettings();
  input_.ignoreHeld();
  setTitle(title);
}

void GameWindow::applySettings() {
  const Settings before = std::exchange(applied_, settings_);
  const float gain = gainOf(settings_.volume);
  audio_.mixer().setVolumes(gain * gainOf(settings_.musicVolume), gain * gainOf(settings_.effectsVolume));
  input_.setDeadZone(settings_.deadZone);
  window_.setScaling(settings_.scaling == Scaling::Smooth ? draw::Filter::Bilinear : draw::Filter::Nearest,
                     settings_.scaling == Scaling::Whole);
  if (settings_.fullScreen != before.fullScreen) window_.setFullScreen(settings_.fullScreen);
  if (settings_.windowScale != before.windowScale) fit(std::exchange(picture_, {}));
}

void GameWindow::keepSettings() {
  if (std::exchange(kept_, settings_) == settings_) return;
  try {
    saveSettings(settings_, settingsFile());
  } catch (const std::exception& error) {
    printDiagnostic(std::string("warning: the settings are not saved: ") + error.what());
    notify(std::string("The settings are not saved: ") + error.what());
  }
}

std::optional<std::filesystem::path> GameWindow::takeDropped() { return std::exchange(dropped_, {}); }

void GameWindow::notify(const std::string& text) {
  notice_ = text;
  isStale_ = true;
  noticeEnd_ = Clock::now() + kNoticeTime;
}

bool GameWindow::stayAlive(const std::string& notice) {
  bool isEscaped = false;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (!notice.empty() && isPress(event, SDL_SCANCODE_ESCAPE)) {
      isEscaped = true;
    } else {
      handle(event);
    }
  }
  if (notice.empty()) return false;
  notify(notice);
  present();
  notice_.clear();
  return isEscaped;
}

void GameWindow::setTitle(const std::string& title) {
  if (std::exchange(title_, title) != title) window_.setTitle(title);
}

void GameWindow::fit(draw::Rect picture) {
  if (std::exchange(picture_, picture) == picture) return;
  const int display = SDL_GetWindowDisplayIndex(window_.handle());
  const draw::Vec2 size =
      vectorOf(picture.width, picture.height) * scaleFor(picture, settings_.windowScale, display);
  withoutMargins_.reset();
  window_.resize(static_cast<int>(size.x), static_cast<int>(size.y));
  SDL_SetWindowPosition(window_.handle(), SDL_WINDOWPOS_CENTERED_DISPLAY(display),
                        SDL_WINDOWPOS_CENTERED_DISPLAY(display));
}

void GameWindow::setMargins(int right, int bottom) {
  SDL_Window* handle = window_.handle();
  SDL_Rect display;
  if ((SDL_GetWindowFlags(handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0 ||
      SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(handle), &display) != 0)
    return;
  if (!withoutMargins_) {
    SDL_Rect& now = withoutMargins_.emplace();
    SDL_GetWindowSize(handle, &now.w, &now.h);
  }
  SDL_Rect area{0, 0, withoutMargins_->w, withoutMargins_->h};
  area.w = std::max(area.w, std::min(area.w + right, display.w));
  area.h = std::max(area.h, std::min(area.h + bottom, display.h));
  if (right == 0 && bottom == 0) withoutMargins_.reset();
  SDL_GetWindowPosition(handle, &area.x, &area.y);
  const SDL_Point corner{std::min(area.x, std::max(display.x, display.x + display.w - area.w)),
                         std::min(area.y, std::max(display.y, display.y + display.h - area.h))};
  if (corner.x != area.x || corner.y != area.y) SDL_SetWindowPosition(handle, corner.x, corner.y);
  window_.resize(area.w, area.h);
}

float GameWindow::density() const {
  int units = 0;
  int pixels = 0;
  SDL_GetWindowSize(window_.handle(), &units, nullptr);
  SDL_GetWindowSizeInPixels(window_.handle(), &pixels, nullptr);
  return static_cast<float>(pixels) / static_cast<float>(std::max(units, 1));
}

void GameWindow::pollEvents() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
}

void GameWindow::handle(const SDL_Event& event) {
  if (event.type == SDL_QUIT) isClosed_ = true;
  if (event.type == SDL_KEYDOWN) hasFocus_ = true;
  if (event.type == SDL_WINDOWEVENT) {
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) hasFocus_ = false;
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) hasFocus_ = true;
  }
  if (event.type == SDL_DROPFILE) {
    dropped_ = event.drop.file;
    SDL_RaiseWindow(window_.handle());
  }
  audio_.handle(event);
  if (!handleShortcut(event) && (screen_ == nullptr || !screen_->take(event))) input_.handle(event);
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
}

bool GameWindow::handleShortcut(const SDL_Event& event) {
  if (window_.handleShortcut(event)) {
    applied_.fullScreen = settings_.fullScreen = window_.fullScreen();
  } else if (isPress(event, SDL_SCANCODE_F12)) {
    asksForScreenshot_ = true;
  } else if (isPress(event, SDL_SCANCODE_F1) && !isInSettings_) {
    asksForSettings_ = true;
  } else {
    return false;
  }
  return true;
}

Moment GameWindow::takeMoment(double measuredRate) {
  world::Controls held = input_.takeFrame();
  const draw::Vec2 mouse = window_.toPicture(vectorOf(held.mouseX, held.mouseY));
  held.mouseX = static_cast<int>(std::floor(mouse.x));
  held.mouseY = static_cast<int>(std::floor(mouse.y));
  const Moment moment{settings_.bindings.translate(held), held, measuredRate, hasFocus_};
  if (moment.controls.pad[kPadBack] && !isInSettings_) asksForSettings_ = true;
  return moment;
}

void GameWindow::drawScreen() {
  draw::Rect room;
  SDL_GetWindowSizeInPixels(window_.handle(), &room.width, &room.height);
  shown_ = screen_->draw(renderer(), room);
  isStale_ = false;
  if (std::exchange(asksForScreenshot_, false))
    screenshots_.save(readOpaque(renderer(), screen_->subject() ? screen_->subject() : shown_));
  isPictureDue_ = true;
}

void GameWindow::present() {
  isPictureDue_ = false;
  if (!shown_) shown_ = draw::RenderTarget::create(picture_.width, picture_.height);
  if (Clock::now() > noticeEnd_) notice_.clear();
  window_.present(notice_.empty() ? shown_ : canvas_.withNotice(renderer(), shown_, toUtf16(notice_)));
}

// As in the original, a game stands still while another window is in front.
void GameWindow::waitWithoutFocus() {
  audio_.setPaused(true);
  SDL_Event event{};
  if (SDL_WaitEventTimeout(&event, kIdleMilliseconds) != 0) handle(event);
  if (event.type == SDL_WINDOWEVENT || isStale_ || (!notice_.empty() && Clock::now() > noticeEnd_))
    drawScreen();
  if (isPictureDue_) present();
}

}  // namespace tamaya::app
