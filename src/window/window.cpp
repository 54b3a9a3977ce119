#include <tamaya/window/window.hpp>

#include <algorithm>
#include <chrono>
#include <optional>
#include <stdexcept>
#include <utility>

#include "window/input_log.hpp"
#include "window/sdl_window.hpp"

namespace tamaya::window {
namespace {

using Clock = std::chrono::steady_clock;

/// After a stall, things should not leap.
constexpr float kLongestFrame = 0.25F;

SDL_Scancode scancodeOf(const std::string& key) {
  const SDL_Scancode code = SDL_GetScancodeFromName(key.c_str());
  if (code == SDL_SCANCODE_UNKNOWN) {
    throw std::invalid_argument("Window: there is no key named \"" + key + '"');
  }
  return code;
}

/// Lets a canvas use a window's renderer at any time: while another window is open, or after its
/// Window is gone.
class WindowRenderer final : public render::Renderer {
 public:
  explicit WindowRenderer(std::shared_ptr<SdlWindow> window) : window_(std::move(window)) {}

 private:
  void play(const draw::DrawList& list, const draw::RenderTargetPtr& target) override {
    window_->activate();
    window_->renderer().render(list, target);
  }

  void copyPixels(const draw::RenderTargetPtr& target, draw::Rect area, draw::Image& image) override {
    window_->activate();
    image = window_->renderer().read(target, area);
  }

  std::shared_ptr<SdlWindow> window_;
};

}  // namespace

struct Window::State {
  explicit State(const WindowOptions& options)
      : window(std::make_shared<SdlWindow>(options)),
        canvas(std::make_shared<WindowRenderer>(window), options.width, options.height, draw::kBlack),
        log(SDL_GetWindowID(window->handle())) {}

  std::shared_ptr<SdlWindow> window;
  canvas::Canvas canvas;
  InputLog log;
  Input input;
  std::optional<Clock::time_point> firstFrame;
  Clock::time_point thisFrame;
  Clock::time_point lastFrame;
  bool closed = false;
};

Window::Window(const WindowOptions& options) : state_(std::make_unique<State>(options)) {}

Window::Window(std::string title, int width, int height)
    : Window(WindowOptions{std::move(title), width, height}) {}

Window::~Window() { close(); }

canvas::Canvas& Window::canvas() { return state_->canvas; }

bool Window::nextFrame() {
  State& state = *state_;
  if (state.closed) {
    return false;
  }
  state.window->activate();
  state.window->present(state.canvas.texture());
  state.window->waitForNextFrame();

  const Clock::time_point now = Clock::now();
  state.lastFrame = state.firstFrame ? state.thisFrame : now;
  state.firstFrame = state.firstFrame.value_or(now);
  state.thisFrame = now;

  state.input = state.log.take();
  if (state.input.switchFullScreen) {
    setFullScreen(!fullScreen());
  }
  if (state.input.close) {
    close();
  }
  return !state.closed;
}

void Window::close() {
  state_->closed = true;
  SDL_HideWindow(state_->window->handle());
}

float Window::frameTime() const {
  return std::min(kLongestFrame, std::chrono::duration<float>(state_->thisFrame - state_->lastFrame).count());
}

float Window::time() const {
  const Clock::time_point now = state_->thisFrame;
  return std::chrono::duration<float>(now - state_->firstFrame.value_or(now)).count();
}

bool Window::keyDown(const std::string& key) const { return state_->input.keys.down[scancodeOf(key)]; }

bool Window::keyPressed(const std::string& key) const { return state_->input.keys.pressed[scancodeOf(key)]; }

draw::Vec2 Window::mouse() const { return state_->window->toPicture(state_->input.mouse); }

bool Window::mouseDown(MouseButton button) const {
  return state_->input.mouseButtons.down.test(static_cast<std::size_t>(button));
}

bool Window::mousePressed(MouseButton button) const {
  return state_->input.mouseButtons.pressed.test(static_cast<std::size_t>(button));
}

void Window::setTitle(const std::string& title) { state_->window->setTitle(title); }

void Window::setFullScreen(bool fullScreen) { state_->window->setFullScreen(fullScreen); }

bool Window::fullScreen() const { return state_->window->fullScreen(); }

Backend Window::backend() const { return state_->window->backend(); }

}  // namespace tamaya::window
