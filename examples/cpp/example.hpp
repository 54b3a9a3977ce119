#pragma once

#include <tamaya/tamaya.hpp>

#include <exception>
#include <iostream>
#include <string_view>

/// Calls `drawFrame(canvas, frame)` for ever in a window. With `-o FILE.png` it draws up to
/// `stillFrame` instead, and saves that.
template <typename DrawFrame>
int runExample(int argc, char** argv, const tamaya::WindowOptions& options, int stillFrame,
               DrawFrame drawFrame) {
  try {
    if (argc == 1) {
      tamaya::Window window(options);
      for (int frame = 0; window.nextFrame() && !window.keyPressed("Escape"); ++frame) {
        drawFrame(window.canvas(), frame);
      }
      return 0;
    }
    if (argc == 3 && std::string_view(argv[1]) == "-o") {
      tamaya::Canvas canvas(options.width, options.height, tamaya::kBlack);
      for (int frame = 0; frame <= stillFrame; ++frame) {
        drawFrame(canvas, frame);
        canvas.flush();
      }
      canvas.savePng(argv[2]);
      return 0;
    }
    std::cerr << "usage: " << argv[0] << " [-o FILE.png]\n";
    return 2;
  } catch (const std::exception& error) {
    std::cerr << argv[0] << ": " << error.what() << '\n';
    return 1;
  }
}
