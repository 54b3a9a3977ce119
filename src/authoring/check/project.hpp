#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "game/game_folder.hpp"

namespace tamaya::authoring {

// A game as its author sees it: which files are scripts, and which are fragments that those include.
// Its folders are only searched when a question needs that. Any thread may ask.
class Project {
 public:
  // Throws Error if th_dnh.def is malformed.
  Project(files::GameLocation location, const std::filesystem::path& stockFolder,
          std::optional<script::Version> version);
  ~Project();

  const game::GameFolder& folder() const { return folder_; }
  const files::FileSystem& files() const { return folder_.files(); }

  // Those with a header, and those with events or blocks that nothing includes.
  std::vector<std::string> scriptsUnder(const std::string& folder);
  // The files with code that no script includes.
  std::vector<std::string> unusedUnder(const std::string& folder);
  // The scripts of which a file is a part, perhaps itself.
  std::vector<std::string> scriptsWith(const std::string& path);

  // ph3 for a script that cannot be read.
  game::DialectChoice dialectOf(const std::string& path) const;

  // For a message: where the file lies, or would lie.
  std::string nameOf(const std::string& path) const;
  // Also looks in the game's archives, as one script may add them for all.
  bool hasFile(const std::string& path);
  // In any of the game's shot data files, or in the stock one.
  bool definesShot(int id);

 private:
  struct Survey;

  const Survey& survey();

  std::filesystem::path top_;
  std::string mountedAt_;
  game::GameFolder folder_;
  files::FileSystem ownFiles_;
  std::vector<int> stockShots_;
  std::unique_ptr<Survey> survey_;
  std::once_flag surveyed_;
  std::once_flag archivesAdded_;
  std::once_flag stockShotsRead_;
};

// As files::locateGame, for a file that need not exist yet. A fragment in a bare folder cannot tell where its
// game starts, so for one under `workFolder` that is taken as the top. Throws Error.
files::GameLocation locateForEditing(const std::filesystem::path& path,
                                     const std::filesystem::path& workFolder);

}  // namespace tamaya::authoring
