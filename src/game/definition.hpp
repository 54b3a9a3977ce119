#pragma once

#include <string>

#include "files/file_system.hpp"

namespace tamaya::game {

// What th_dnh.def says.
struct Definition {
  // A virtual path, or empty.
  std::string mainPackage;
  std::string windowTitle;
  int screenWidth = 640;
  int screenHeight = 480;
};

// The defaults if there is no such file. Throws Error for a size that is no number.
Definition readDefinition(const files::FileSystem& files);

}  // namespace tamaya::game
