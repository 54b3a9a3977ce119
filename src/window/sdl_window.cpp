#include "window/sdl_window.hpp"

#include <tamaya/render/gl_renderer.hpp>

#include <stdexcept>
#include <string_view>

#include "window/letterbox.hpp"
#include "window/presenter.hpp"

namespace tamaya::window {
namespace {

std::unique_ptr<Presenter> hardwareGlOrNothing(const WindowOptions& options) {
  try {
    std::unique_ptr<Presenter> presenter = makeGlPresenter(options);
    return render::isGlSoftware() ? nullptr : std::move(presenter);
  } catch (const std::runtime_error&) {
    return nullptr;
  }
}

}  // namespace

SdlWindow::Video::Video() {
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
    throw std::runtime_error(std::string("cannot open a window: ") + SDL_GetError());
  }
  // With no display SDL settles for a driver that shows nothing, and the program would seem to hang.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if ((driver == "offscreen" || driver == "dummy") && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    throw std::runtime_error("cannot open a window: there is no display");
  }
}

SdlWindow::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

SdlWindow::SdlWindow(const WindowOptions& options)
    : pacer_(options.framesPerSecond),
      filter_(options.filter),
      picture_{0, 0, options.width, options.height} {
  draw::checkImageSize(options.width, options.height);
  if (options.backend == Backend::Gl) {
    presenter_ = makeGlPresenter(options);
  } else if (options.backend == Backend::Automatic) {
    presenter_ = hardwareGlOrNothing(options);
  }
  if (!presenter_) {
    presenter_ = makeCpuPresenter(options);
    backend_ = Backend::Cpu;
  }
  setFullScreen(options.fullScreen);
  SDL_ShowWindow(handle());
}

SdlWindow::~SdlWindow() = default;

SDL_Window* SdlWindow::handle() const { return presenter_->window(); }

render::Renderer& SdlWindow::renderer() { return presenter_->renderer(); }

void SdlWindow::activate() { presenter_->activate(); }

void SdlWindow::present(const draw::RenderTargetPtr& picture) {
  if (!picture) {
    throw std::invalid_argument("there is no picture to show in the window");
  }
  picture_ = picture->bounds();
  presenter_->present(picture, filter_, inWholeSteps_);
}

draw::Vec2 SdlWindow::toPicture(draw::Vec2 windowPoint) const {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(handle(), &width, &height);
  draw::Rect pixels;
  SDL_GetWindowSizeInPixels(handle(), &pixels.width, &pixels.height);
  const draw::Rect fit =
      letterbox(picture_.width, picture_.height, pixels.width, pixels.height, inWholeSteps_);
  if (fit.empty()) {
    return {};
  }
  return {(windowPoint.x * pixels.width / width - fit.x) * picture_.width / fit.width,
          (windowPoint.y * pixels.height / height - fit.y) * picture_.height / fit.height};
}

void SdlWindow::setTitle(const std::string& title) { SDL_SetWindowTitle(handle(), title.c_str()); }

void SdlWindow::resize(int width, int height) {
  draw::checkImageSize(width, height);
  SDL_SetWindowSize(handle(), width, height);
}

void SdlWindow::setFullScreen(bool fullScreen) {
  SDL_SetWindowFullscreen(handle(), fullScreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool SdlWindow::fullScreen() const { return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0; }

bool SdlWindow::handleShortcut(const SDL_Event& event) {
  const bool shortcut = isFullScreenShortcut(event);
  if (shortcut && event.key.repeat == 0) {
    setFullScreen(!fullScreen());
  }
  return shortcut;
}

bool isFullScreenShortcut(const SDL_Event& event) {
  const SDL_Keysym& key = event.key.keysym;
  return event.type == SDL_KEYDOWN &&
         (key.sym == SDLK_F11 || (key.sym == SDLK_RETURN && (key.mod & KMOD_ALT) != 0));
}

}  // namespace tamaya::window
