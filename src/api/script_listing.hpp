#pragma once

#include <string>
#include <vector>

#include "script/header.hpp"

namespace tamaya::api {

// By its extension. A script may have any other, or none.
bool isNeverAScript(const std::string& path);

struct ListedScript {
  std::string path;
  script::Header header;
};

// Those of the files that have a #TouhouDanmakufu line.
std::vector<ListedScript> startableScripts(const files::FileSystem& files,
                                           const std::vector<std::string>& paths);

}  // namespace tamaya::api
