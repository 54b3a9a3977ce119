#include "game/dialect.hpp"

#include <array>

#include "api/ph3/library.hpp"
#include "api/ph3sx/library.hpp"
#include "api/v012m/library.hpp"
#include "game/game_folder.hpp"
#include "game/roles.hpp"
#include "game/stage_run.hpp"
#include "game/v012m/scripts.hpp"
#include "game/v012m/stage_run.hpp"
#include "script/compiler.hpp"

namespace tamaya::game {
namespace {

using api::Role;
using script::ScriptKind;
using script::Version;

// As whichever kind of script it can be.
template <Version Which>
void checkPh3(const files::FileSystem& files, const std::string& path) {
  const Dialect& dialect = dialectOf(Which);
  std::optional<Error> farthest;
  const auto lineOf = [](const Error& error) { return error.place ? error.place->line : 0; };
  for (const Role role : rolesFor(script::readHeader(files, path, script::Version::Ph3).kind)) {
    try {
      script::compile(files, path, dialect.library(),
                      {.scopes = api::scopeOf(role), .dialect = dialect.language});
      return;
    } catch (const Error& error) {
      // The kind that gets farthest is most likely the one that was meant.
      if (!farthest || lineOf(error) > lineOf(*farthest)) farthest = error;
    }
  }
  throw Error(*farthest);
}

// Those of its #Player line; without one, the game's own players and then the stock one.
std::vector<ListedScript> playersForPh3(const GameFolder& folder, const script::Header& header) {
  std::vector<ListedScript> players = folder.playersAt(header.players, script::Version::Ph3);
  if (!players.empty()) return players;
  players = folder.freePlayers();
  const auto isStock = [](const ListedScript& player) {
    return files::pathKey(player.path) == files::pathKey(kStockPlayer);
  };
  if (std::none_of(players.begin(), players.end(), isStock)) {
    for (ListedScript& stock : folder.playersAt({kStockPlayer}, script::Version::Ph3))
      players.push_back(std::move(stock));
  }
  return players;
}

template <class Run, auto... Extras>
std::unique_ptr<StageRun> makeStage(api::Session& session, ScriptLoader& loader, const StagePlan& plan) {
  return std::make_unique<Run>(session, loader, plan, Extras...);
}

template <Version Which>
constexpr Dialect ph3sx(std::string_view name, const script::Dialect& language, const world::Dialect& world,
                        const script::Library& (*library)()) {
  return {name,
          Which,
          language,
          world,
          false,
          library,
          checkPh3<Which>,
          playersForPh3,
          makeStage<StageRun, Which>,
          Which == Version::Ph3sx ? api::kDialectPh3sx : api::kDialectPh3sx132};
}

constexpr std::array<Dialect, 5> kDialects = {{
    {"ph3",
     Version::Ph3,
     {},
     {},
     false,
     api::ph3Library,
     checkPh3<Version::Ph3>,
     playersForPh3,
     makeStage<StageRun>},
    {"012m", Version::V012m, script::kDialect012m, world::kDialect012m, true, api::v012m::library,
     v012m::check, v012m::playersFor, makeStage<v012m::StageRun>},
    ph3sx<Version::Ph3sx>("ph3sx", script::kDialectPh3sx, world::kDialectPh3sx, api::ph3sx::library),
    ph3sx<Version::Ph3sx132>("ph3sx-1.32", script::kDialectPh3sx132, world::kDialectPh3sx132,
                             api::ph3sx::library132),
    ph3sx<Version::Ph3sx131>("ph3sx-1.31", script::kDialectPh3sx131, world::kDialectPh3sx131,
                             api::ph3sx::library132),
}};

}  // namespace

std::vector<Role> rolesFor(std::optional<ScriptKind> kind) {
  if (kind == ScriptKind::Package) return {Role::Package};
  if (kind == ScriptKind::Player) return {Role::Player};
  if (kind) return {kind == ScriptKind::Single ? Role::System : Role::Stage};
  return {Role::System, Role::Player, Role::Item, Role::Shot, Role::Package, Role::PauseMenu};
}

std::span<const Dialect> dialects() { return kDialects; }

}  // namespace tamaya::game
