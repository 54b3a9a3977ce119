#pragma once

#include <epoxy/egl.h>

namespace tamaya::render::gl {

/// A GL context that needs no display.
class HeadlessContext {
 public:
  enum class Api { Core33, Es30 };

  /// Makes the context current while it lives, and then gives the thread its former one back.
  class Current {
   public:
    explicit Current(const HeadlessContext& context);
    Current(const Current&) = delete;
    Current& operator=(const Current&) = delete;
    ~Current();

   private:
    EGLDisplay ownDisplay_;
    EGLDisplay display_ = eglGetCurrentDisplay();
    EGLContext context_ = eglGetCurrentContext();
    EGLSurface drawSurface_ = eglGetCurrentSurface(EGL_DRAW);
    EGLSurface readSurface_ = eglGetCurrentSurface(EGL_READ);
  };

  /// Throws std::runtime_error if there is none to have.
  explicit HeadlessContext(Api api = Api::Core33);
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext();

 private:
  EGLDisplay display_;
  EGLContext context_;
};

}  // namespace tamaya::render::gl
