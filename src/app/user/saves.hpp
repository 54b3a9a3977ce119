#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "files/game_location.hpp"

namespace tamaya::app {

/// A game's saved files, by virtual path.
using Saves = std::map<std::string, std::string>;

/// Without snapshots, which are large and steer nothing.
Saves readSaves(const std::filesystem::path& folder);

/// A temporary save folder. What a game writes there is thrown away.
class ScratchSaves {
 public:
  explicit ScratchSaves(const Saves& saves);
  ScratchSaves(const ScratchSaves&) = delete;
  ScratchSaves& operator=(const ScratchSaves&) = delete;
  ~ScratchSaves();

  const std::filesystem::path& folder() const { return folder_; }

 private:
  ScratchSaves();

  std::filesystem::path folder_;
};

/// A game's save folder among those of all the user's games.
///
/// It goes by the game's location, so that two copies save apart. A note beside it says where the game lay
/// and what its files were, which lets a game that has been moved or renamed find its saves again.
class SaveHome {
 public:
  /// Copies the saves from the game's former place, if it has none here. `shelf` holds all the save folders.
  SaveHome(const std::filesystem::path& shelf, files::GameLocation game);

  const std::filesystem::path& folder() const { return folder_; }
  /// Brings the note up to date, if there are saves. Call it again after play, which may have made the first.
  void note();

 private:
  std::uint64_t fingerprint();
  void bringOver();

  files::GameLocation game_;
  std::filesystem::path folder_;
  std::optional<std::uint64_t> fingerprint_;
};

}  // namespace tamaya::app
