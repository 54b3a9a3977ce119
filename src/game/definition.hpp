#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "files/file_system.hpp"

namespace tamaya::game {

// What th_dnh.def says.
struct Definition {
  // A virtual path, or empty.
  std::string mainPackage;
  std::string windowTitle;
  int screenWidth = 640;
  int screenHeight = 480;
  // Tamaya's own: how many of each may exist at once, in place of the dialect's limit.
  std::optional<int> mostShots;
  std::optional<int> mostItems;
  // The rest counts only in ph3sx.
  std::vector<std::array<int, 2>> windowSizes = {{640, 480}, {800, 600}, {960, 720}, {1280, 960}};
  int framesPerSecond = 60;
  // How many frames pass in one while the skip key is held.
  int skipRate = 20;
  bool runsUnfocused = false;

  // With the screen's size held to what ph3 allows, and without what ph3 does not read.
  Definition forPh3() const;
};

// The defaults if there is no such file. Throws Error for a size that is no number.
Definition readDefinition(const files::FileSystem& files);

}  // namespace tamaya::game
