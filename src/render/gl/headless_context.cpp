#include "render/gl/headless_context.hpp"

#include <array>
#include <stdexcept>
#include <string>

namespace tamaya::render::gl {
namespace {

[[noreturn]] void fail(const std::string& cause) {
  throw std::runtime_error("cannot use OpenGL without a display: " + cause);
}

/// The display is one for the whole process, so it is never terminated.
EGLDisplay openDisplay() {
  if (!epoxy_has_egl() || !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
    fail("no EGL driver with the surfaceless platform is installed");
  }
  EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) fail("the EGL driver does not start");
  return display;
}

EGLContext createContext(EGLDisplay display, HeadlessContext::Api api) {
  const bool isCore = api == HeadlessContext::Api::Core33;
  const std::array<EGLint, 5> attributes{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION,
                                         isCore ? 3 : 0, EGL_NONE};
  eglBindAPI(isCore ? EGL_OPENGL_API : EGL_OPENGL_ES_API);
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
  if (context == EGL_NO_CONTEXT)
    fail(isCore ? "the driver lacks OpenGL 3.3" : "the driver lacks OpenGL ES 3.0");
  return context;
}

}  // namespace

HeadlessContext::HeadlessContext(Api api) : display_(openDisplay()), context_(createContext(display_, api)) {}

HeadlessContext::~HeadlessContext() { eglDestroyContext(display_, context_); }

HeadlessContext::Current::Current(const HeadlessContext& context) : ownDisplay_(context.display_) {
  if (eglMakeCurrent(ownDisplay_, EGL_NO_SURFACE, EGL_NO_SURFACE, context.context_) == EGL_FALSE) {
    fail("a window's context is current on this thread");
  }
}

HeadlessContext::Current::~Current() {
  eglMakeCurrent(context_ == EGL_NO_CONTEXT ? ownDisplay_ : display_, drawSurface_, readSurface_, context_);
}

}  // namespace tamaya::render::gl
