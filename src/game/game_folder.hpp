#pragma once

#include <filesystem>
#include <string>
#include <tamaya/draw/geometry.hpp>
#include <vector>

#include "api/script_listing.hpp"
#include "files/file_system.hpp"
#include "files/game_location.hpp"
#include "game/definition.hpp"
#include "game/detection.hpp"

namespace tamaya::game {

using api::ListedScript;

inline constexpr const char* kDefaultSystem = "/script/default_system/Default_System.txt";
inline constexpr const char* kStockPlayer = "/script/player/default_player/Default_Player_Rumia.txt";

// A game's files, laid over the stock files and under its saves, and what can be started from them.
class GameFolder {
 public:
  // Throws Error if th_dnh.def is malformed.
  GameFolder(files::GameLocation location, const std::filesystem::path& stockFolder,
             const std::filesystem::path& saveFolder);

  files::FileSystem& files() { return files_; }
  const files::FileSystem& files() const { return files_; }
  const Definition& definition() const { return definition_; }
  // As the engine that a script is written for reads it.
  Definition definitionFor(const std::string& script) const;
  // The screen of what starts first.
  draw::Rect screenArea() const;

  // The script that the user named, or the main package of the Danmakufu folder that they named.
  // Empty if they must choose from scripts().
  std::string startScript() const;
  // The singles, plurals, stages and packages under the folder that the user named, by path.
  std::vector<ListedScript> scripts() const;
  DialectChoice dialectFor(const std::string& path) const;
  script::Header headerOf(const std::string& path) const {
    return script::readHeader(files_, path, dialectFor(path).version);
  }
  // The default comes first.
  std::vector<ListedScript> playersFor(const script::Header& header) const;
  // The game's own players, or the stock one if it has none.
  std::vector<ListedScript> freePlayers() const;
  // The players among these files.
  std::vector<ListedScript> playersAt(const std::vector<std::string>& paths, script::Version ofVersion) const;
  // Those in the folder where a Danmakufu folder keeps them, or anywhere in a bare folder.
  std::vector<ListedScript> ownPlayers(const std::string& home, script::Version ofVersion) const;

  // Compiles a script without running it, as whichever kind of script it can be. Throws Error.
  void check(const std::string& path) const;

  // If set, it overrides what a script seems to be written for.
  std::optional<script::Version> version;

 private:
  files::GameLocation location_;
  // Without the stock files and the saves.
  files::FileSystem ownFiles_;
  files::FileSystem files_;
  Definition definition_;
  DialectDetector detector_{files_, ownFiles_};
};

}  // namespace tamaya::game
