#include "window/presenter.hpp"

#include <tamaya/render/gl_renderer.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>

#include "window/letterbox.hpp"

namespace tamaya::window {
namespace {

template <typename T>
T* require(T* made, const std::string& what) {
  if (made == nullptr) {
    throw std::runtime_error("cannot " + what + ": " + SDL_GetError());
  }
  return made;
}

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

int scaled(int side, float scale) {
  return static_cast<int>(std::min<float>(draw::kMaxImageSide, std::max(1.0F, side * scale)));
}

class GlPresenter final : public Presenter {
 public:
  explicit GlPresenter(const WindowOptions& options)
      : Presenter(options, SDL_WINDOW_OPENGL),
        context_(require(createContext(), "start OpenGL 3.3 or OpenGL ES 3.0"), SDL_GL_DeleteContext),
        renderer_(render::makeGlRenderer()) {
    // Waiting for a display that is slower than the frame rate would slow everything down.
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window()), &mode);
    const bool keepsUp = options.framesPerSecond > 0 && mode.refresh_rate + 1 >= options.framesPerSecond;
    SDL_GL_SetSwapInterval(keepsUp ? 1 : 0);
  }
  GlPresenter(const GlPresenter&) = delete;
  GlPresenter& operator=(const GlPresenter&) = delete;
  ~GlPresenter() override { GlPresenter::activate(); }

  render::Renderer& renderer() override { return *renderer_; }
  void activate() override { SDL_GL_MakeCurrent(window(), context_.get()); }

  void present(const draw::RenderTargetPtr& picture, draw::Filter filter, bool inWholeSteps) override {
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(window(), &width, &height);
    renderer_->present(
        picture, {.source = picture->bounds(),
                  .destination = letterbox(picture->width(), picture->height(), width, height, inWholeSteps),
                  .framebufferHeight = height,
                  .filter = filter});
    SDL_GL_SwapWindow(window());
  }

 private:
  [[nodiscard]] SDL_GLContext createContext(SDL_GLprofile profile, int minorVersion) const {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minorVersion);
    return SDL_GL_CreateContext(window());
  }

  [[nodiscard]] SDL_GLContext createContext() const {
    SDL_GLContext context = createContext(SDL_GL_CONTEXT_PROFILE_CORE, 3);
    return context != nullptr ? context : createContext(SDL_GL_CONTEXT_PROFILE_ES, 0);
  }

  Owned<void> context_;
  std::unique_ptr<render::GlRenderer> renderer_;
};

class CpuPresenter final : public Presenter {
 public:
  explicit CpuPresenter(const WindowOptions& options)
      : Presenter(options, 0),
        screen_(require(SDL_CreateRenderer(window(), -1, SDL_RENDERER_SOFTWARE), "draw in the window"),
                SDL_DestroyRenderer) {}

  render::Renderer& renderer() override { return *renderer_; }

  void present(const draw::RenderTargetPtr& picture, draw::Filter filter, bool inWholeSteps) override {
    SDL_RenderClear(screen_.get());
    if (!picture->bounds().empty()) {
      upload(renderer_->read(picture));
      SDL_SetTextureScaleMode(texture_.get(),
                              filter == draw::Filter::Nearest ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
      int width = 0;
      int height = 0;
      SDL_GetRendererOutputSize(screen_.get(), &width, &height);
      const draw::Rect fit = letterbox(picture->width(), picture->height(), width, height, inWholeSteps);
      const SDL_Rect destination{fit.x, fit.y, fit.width, fit.height};
      SDL_RenderCopy(screen_.get(), texture_.get(), nullptr, &destination);
    }
    SDL_RenderPresent(screen_.get());
  }

 private:
  void upload(const draw::Image& image) {
    // The format of nearly every window, so that scaling needs no second conversion.
    constexpr Uint32 kFormat = SDL_PIXELFORMAT_XRGB8888;
    if (image.bounds() != textureBounds_) {
      texture_.reset(require(SDL_CreateTexture(screen_.get(), kFormat, SDL_TEXTUREACCESS_STREAMING,
                                               image.width(), image.height()),
                             "make the window's picture"));
      textureBounds_ = image.bounds();
    }
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(texture_.get(), nullptr, &pixels, &pitch) == 0) {
      SDL_ConvertPixels(image.width(), image.height(), SDL_PIXELFORMAT_RGBA32, image.pixels().data(),
                        image.width() * static_cast<int>(sizeof(draw::Color)), kFormat, pixels, pitch);
      SDL_UnlockTexture(texture_.get());
    }
  }

  Owned<SDL_Renderer> screen_;
  Owned<SDL_Texture> texture_{nullptr, SDL_DestroyTexture};
  draw::Rect textureBounds_;
  std::unique_ptr<render::Renderer> renderer_ = render::makeCpuRenderer();
};

}  // namespace

Presenter::Presenter(const WindowOptions& options, Uint32 flags)
    : window_(require(
          SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                           scaled(options.width, options.scale), scaled(options.height, options.scale),
                           flags | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
          "open a window")) {}

Presenter::~Presenter() { SDL_DestroyWindow(window_); }

std::unique_ptr<Presenter> makeGlPresenter(const WindowOptions& options) {
  SDL_GL_ResetAttributes();
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  return std::make_unique<GlPresenter>(options);
}

std::unique_ptr<Presenter> makeCpuPresenter(const WindowOptions& options) {
  // SDL would send the pixels through GL, which may be the slow software GL that we are avoiding.
  // Wayland has no other way.
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "wayland") {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
  return std::make_unique<CpuPresenter>(options);
}

}  // namespace tamaya::window
