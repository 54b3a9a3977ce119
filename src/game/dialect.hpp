#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "api/dialect.hpp"
#include "api/script_listing.hpp"
#include "script/dialect.hpp"
#include "script/library.hpp"
#include "world/dialect.hpp"

namespace tamaya::api {
struct Session;
}

namespace tamaya::game {

class GameFolder;
class ScriptLoader;
class StageRun;
struct StagePlan;

// One version of Danmakufu: all in which playing its games differs.
struct Dialect {
  // As the command line has it.
  std::string_view name;
  script::Version version;
  script::Dialect language;
  world::Dialect world;
  // Pure black turns clear in images of every format.
  bool keysOutBlack;

  const script::Library& (*library)();
  // Compiles a script without running it. Throws Error.
  void (*check)(const files::FileSystem& files, const std::string& path);
  // The players that may play a script, the default first.
  std::vector<api::ListedScript> (*playersFor)(const GameFolder& folder, const script::Header& header);
  std::unique_ptr<StageRun> (*makeStage)(api::Session& session, ScriptLoader& loader, const StagePlan& plan);
  api::Dialect system{};
};

// In the order of script::Version.
std::span<const Dialect> dialects();

inline const Dialect& dialectOf(script::Version version) {
  return dialects()[static_cast<std::size_t>(version)];
}

}  // namespace tamaya::game
