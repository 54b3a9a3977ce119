#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "assets/assets.hpp"
#include "support/temporary_folder.hpp"

namespace tamaya::testing {

// A game's assets in an empty folder, with the warnings that they give.
class AssetFixture : public ::testing::Test {
 protected:
  TemporaryFolder folder;
  files::FileSystem files{{{"/", folder.path()}}};
  std::vector<std::string> told;
  Warnings warnings{[this](const std::string& text) { told.push_back(text); }};
  Work work;
  assets::Assets assets{files, warnings, work};
};

}  // namespace tamaya::testing
