#pragma once

#include <filesystem>
#include <memory>

#include "app/command.hpp"
#include "app/user/saves.hpp"
#include "game/game.hpp"

namespace tamaya::app {

/// The files of `--replay` and `--record`.
class Tapes {
 public:
  /// Throws Error if the replay cannot be read.
  explicit Tapes(const Command& command);

  /// The folder that the game is to save in. A recording brings the saves that it began with, and plays
  /// in a scratch copy of them, so that it neither depends on the player's saves nor harms them.
  std::filesystem::path saveFolder(const std::filesystem::path& usual, const std::filesystem::path& game);

  /// What a game that starts now finds in that folder.
  Saves savesNow() const { return saves_.empty() ? Saves() : readSaves(saves_); }

  /// How many frames a recording has.
  std::optional<std::int64_t> frameCount() const;
  /// What a recording was made of, or empty.
  std::string script() const;
  bool isPlayingBack() const { return replay_ || playback_; }

  /// Call for each game that starts. The last one is what `--record` keeps.
  void load(game::Options& options);
  /// Writes the recording, if there is one. Throws std::system_error.
  void keep() const;

 private:
  std::filesystem::path recordPath_;
  /// Empty if the saves lie among the game's own files.
  std::filesystem::path saves_;
  std::optional<ScratchSaves> scratch_;
  std::shared_ptr<const api::Replay> replay_;
  std::shared_ptr<const game::Recording> playback_;
  std::shared_ptr<game::Recording> recording_;
};

}  // namespace tamaya::app
