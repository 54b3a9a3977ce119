#include "api/script_listing.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/text.hpp"
#include "files/file_system.hpp"

namespace tamaya::api {

bool isNeverAScript(const std::string& path) {
  constexpr std::array kExtensions = {
      ".7z",   ".avi", ".blend", ".bmp", ".clip", ".dat", ".dds", ".dll", ".exe",  ".flac", ".gif",
      ".jpeg", ".jpg", ".kra",   ".mid", ".mp3",  ".mp4", ".mqo", ".ogg", ".otf",  ".pdf",  ".pdn",
      ".png",  ".psd", ".rar",   ".sai", ".tga",  ".ttc", ".ttf", ".wav", ".webm", ".xcf",  ".zip"};
  const std::string name = lowerCase(path);
  return std::any_of(kExtensions.begin(), kExtensions.end(),
                     [&](const char* extension) { return name.ends_with(extension); });
}

std::vector<ListedScript> startableScripts(const files::FileSystem& files,
                                           const std::vector<std::string>& paths) {
  std::vector<ListedScript> scripts;
  for (const std::string& path : paths) {
    if (isNeverAScript(path)) continue;
    try {
      script::Header header = script::readHeader(files, path);
      if (header.kind) scripts.push_back({files::normalisePath(path), std::move(header)});
    } catch (const Error&) {
      // A file that cannot be read must not hide its neighbours.
      continue;
    }
  }
  return scripts;
}

}  // namespace tamaya::api
