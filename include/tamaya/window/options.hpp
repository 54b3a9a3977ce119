#pragma once

#include <tamaya/draw/render_state.hpp>

#include <string>

namespace tamaya::window {

enum class Backend {
  Automatic,  ///< GL on a hardware GPU, else the CPU renderer.
  Gl,
  Cpu,
};

struct WindowOptions {
  std::string title = "Tamaya";
  /// The size of the picture. It is scaled to fit the window, with its shape kept.
  int width = 640;
  int height = 480;
  /// The window's first size, as a multiple of the picture's.
  float scale = 1;
  bool fullScreen = false;
  Backend backend = Backend::Automatic;
  /// How the picture is scaled.
  draw::Filter filter = draw::Filter::Bilinear;
  /// 0 sets no limit.
  double framesPerSecond = 60;
};

}  // namespace tamaya::window
