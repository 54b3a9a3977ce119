#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/command.hpp"
#include "app/tapes.hpp"
#include "game/game.hpp"
#include "game/game_folder.hpp"

namespace tamaya::app {

/// The game that a command names, opened.
struct Launch {
  std::unique_ptr<Tapes> tapes;
  /// Null if the user has named the save folder, or has no data folder.
  std::unique_ptr<SaveHome> saveHome;
  files::GameLocation location;
  std::unique_ptr<game::GameFolder> folder;
  /// The name of the folder or script.
  std::string name;
  // Whether the user named a folder or a zip, rather than one script.
  bool isFolder = false;
  /// The virtual path of `--player`, or empty.
  std::string player;

  /// What is to be played, or empty if the user must choose.
  std::string startScript() const;
  /// What a folder offers to start. Throws Error if that is nothing.
  std::vector<game::ListedScript> scripts() const;
  /// The game's files as they are now, with other saves. Throws Error.
  std::unique_ptr<game::GameFolder> reopen(const std::filesystem::path& saveFolder) const;
  /// Calls `play`, and then keeps the recording, even if that throws. Throws std::system_error if it cannot.
  void keepingRecords(const std::function<void()>& play) const;
};

/// Without a path, opens the bundled examples. Throws Error or UsageError.
Launch openGame(const Command& command);

/// The bundled files, found from where the program lies. Throws UsageError.
std::filesystem::path contentFolder();
/// The bundled stand-ins for Danmakufu's stock files.
std::filesystem::path stockFolder();

/// Each start without `--seed` gets a new seed.
game::Options gameOptions(const Command& command, const Launch& launch, std::string script,
                          std::string player);

/// Logs and warns on the terminal. It has no renderer and no mixer yet.
game::Host terminalHost();

}  // namespace tamaya::app
