#include "app/user/folders.hpp"

#include <SDL_filesystem.h>
#include <fmt/core.h>

#include <cstdlib>
#include <memory>

namespace tamaya::app {
namespace {

namespace fs = std::filesystem;

// The XDG specification has a relative path ignored.
fs::path folderNamedBy(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && fs::path(value).is_absolute() ? value : "";
}

}  // namespace

fs::path dataFolder(const std::string& part) {
  const std::unique_ptr<char, decltype(&SDL_free)> data(SDL_GetPrefPath("", "tamaya"), &SDL_free);
  return data ? fs::path(data.get()) / part : fs::path();
}

fs::path settingsFile() {
  fs::path folder = folderNamedBy("XDG_CONFIG_HOME");
  if (folder.empty() && !folderNamedBy("HOME").empty()) folder = folderNamedBy("HOME") / ".config";
  return folder.empty() ? folder : folder / "tamaya/settings.json";
}

std::string nameByLocation(const fs::path& game) {
  return fmt::format("{}-{:08x}", game.filename().string(),
                     lastingHash<std::uint32_t>(game.generic_string()));
}

}  // namespace tamaya::app
