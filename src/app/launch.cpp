#include "app/launch.hpp"

#include <SDL_filesystem.h>
#include <fmt/chrono.h>
#include <fmt/core.h>

#include <chrono>
#include <ctime>
#include <random>
#include <utility>

#include "app/terminal.hpp"
#include "app/user/folders.hpp"
#include "files/disk.hpp"
#include "files/game_location.hpp"

namespace tamaya::app {
namespace {

namespace fs = std::filesystem;

// The player's virtual path. One that lies outside the game brings its own folder along.
std::string mountPlayer(const fs::path& player, files::GameLocation& game) {
  std::error_code error;
  if (!fs::is_regular_file(player, error)) return files::normalisePath(player.string());
  const fs::path file = fs::canonical(player);
  if (files::liesWithin(file, game.folder)) {
    return files::normalisePath(game.mounts[0].at + "/" + file.lexically_relative(game.folder).string());
  }
  const files::GameLocation home = files::locateGame(file);
  const bool hasOwnRoot = home.mounts[0].at == "/";
  game.mounts.push_back(
      hasOwnRoot ? files::Mount{files::normalisePath(files::folderOf(home.target)), file.parent_path(), true}
                 : files::Mount{home.mounts[0].at, home.folder, true});
  return home.target;
}

std::int64_t localSecondsNow() {
  using namespace std::chrono;
  const std::tm now = fmt::localtime(std::time(nullptr));
  const sys_days date = year(1900 + now.tm_year) / (now.tm_mon + 1) / now.tm_mday;
  return (date.time_since_epoch() + hours(now.tm_hour) + minutes(now.tm_min) + seconds(now.tm_sec)).count();
}

}  // namespace

std::string Launch::startScript() const {
  return tapes->script().empty() ? folder->startScript() : tapes->script();
}

std::vector<game::ListedScript> Launch::scripts() const {
  std::vector<game::ListedScript> found = folder->scripts();
  if (found.empty()) throw Error(name + " holds no script to start: none has a #TouhouDanmakufu header");
  return found;
}

std::unique_ptr<game::GameFolder> Launch::reopen(const fs::path& saveFolder) const {
  auto opened = std::make_unique<game::GameFolder>(location, stockFolder(), saveFolder);
  if (folder) opened->version = folder->version;
  return opened;
}

void Launch::keepingRecords(const std::function<void()>& play) const {
  const auto keep = [this] {
    if (saveHome) saveHome->note();
    tapes->keep();
  };
  try {
    play();
  } catch (const std::exception&) {
    keep();
    throw;
  }
  keep();
}

Launch openGame(const Command& command) {
  Launch launch;
  files::GameLocation& location = launch.location =
      files::locateGame(command.paths.empty() ? contentFolder() / "examples" : command.paths[0]);
  launch.isFolder = location.isFolder;
  launch.name =
      location.target == "/" ? location.folder.filename().string() : files::fileNameOf(location.target);
  if (!command.player.empty()) launch.player = mountPlayer(command.player, location);
  launch.tapes = std::make_unique<Tapes>(command);
  // It stays empty for a user with no data folder, whose games then cannot save.
  fs::path usual;
  if (!command.saveFolder.empty()) {
    usual = fs::absolute(command.saveFolder);
  } else if (const fs::path shelf = dataFolder("saves"); !shelf.empty()) {
    launch.saveHome = std::make_unique<SaveHome>(shelf, location);
    usual = launch.saveHome->folder();
  }
  launch.folder = launch.reopen(launch.tapes->saveFolder(usual, location.folder));
  launch.folder->version = command.version;
  if (!launch.player.empty() && !launch.folder->files().isFile(launch.player)) {
    throw UsageError("cannot find the player " + command.player.string());
  }
  return launch;
}

fs::path contentFolder() {
  const std::unique_ptr<char, decltype(&SDL_free)> base(SDL_GetBasePath(), &SDL_free);
  const fs::path home = fs::path(base ? base.get() : "").parent_path();
  // A build folder is its own prefix; an installed program lies in its prefix's bin.
  for (const fs::path& prefix : {home, home.parent_path()}) {
    if (fs::is_directory(prefix / "share/games/tamaya/stock"))
      return fs::canonical(prefix / "share/games/tamaya");
  }
  throw UsageError("cannot find share/games/tamaya in " + home.string() +
                   " or above it; install the program with 'cmake --install', or link to it");
}

fs::path stockFolder() { return contentFolder() / "stock"; }

game::Options gameOptions(const Command& command, const Launch& launch, std::string script,
                          std::string player) {
  game::Options options = {.script = std::move(script),
                           .player = std::move(player),
                           .seed = command.seed.value_or(std::random_device{}()),
                           .hasMenus = !command.headless};
  launch.tapes->load(options);
  return options;
}

game::Host terminalHost() {
  game::Host host;
  host.log = printLine;
  host.warn = printDiagnostic;
  host.localTime = localSecondsNow();
  return host;
}

}  // namespace tamaya::app
