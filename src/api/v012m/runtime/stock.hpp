#pragma once

#include <string>

#include "files/file_system.hpp"

namespace tamaya::api::v012m {

// Holds the stand-ins for what 0.12m has built in.
inline const std::string kStockFolder = "/v012m/";

// The path of an image or a sound, or of the stand-in for it. Those that 0.12m keeps in its own archive
// answer to their file names in any folder.
inline std::string storedAt(const files::FileSystem& files, const std::string& path) {
  if (files.isFile(path)) return path;
  const std::string standIn = kStockFolder + "archive/" + files::fileNameOf(path);
  return files.isFile(standIn) ? standIn : path;
}

}  // namespace tamaya::api::v012m
