#include "game/game_folder.hpp"

#include <algorithm>

#include "api/ph3/library.hpp"
#include "api/script.hpp"
#include "script/compiler.hpp"

namespace tamaya::game {
namespace {

using api::Role;
using script::ScriptKind;

constexpr const char* kStockPlayer = "/script/player/default_player/Default_Player_Rumia.txt";

std::vector<files::Mount> withStock(std::vector<files::Mount> mounts,
                                    const std::filesystem::path& stockFolder) {
  mounts.push_back({.at = "/", .folder = stockFolder, .isStandIn = true});
  return mounts;
}

std::vector<ListedScript> listed(const files::FileSystem& files, const std::vector<std::string>& paths,
                                 bool wantsPlayers) {
  std::vector<ListedScript> scripts = api::startableScripts(files, paths);
  std::erase_if(scripts, [&](const ListedScript& found) {
    return (found.header.kind == ScriptKind::Player) != wantsPlayers;
  });
  return scripts;
}

std::vector<Role> rolesFor(std::optional<ScriptKind> kind) {
  if (kind == ScriptKind::Package) return {Role::Package};
  if (kind == ScriptKind::Player) return {Role::Player};
  if (kind) return {kind == ScriptKind::Single ? Role::System : Role::Stage};
  return {Role::System, Role::Player, Role::Item, Role::Shot, Role::Package, Role::PauseMenu};
}

}  // namespace

GameFolder::GameFolder(files::GameLocation location, const std::filesystem::path& stockFolder,
                       const std::filesystem::path& saveFolder)
    : location_(std::move(location)),
      ownFiles_(location_.mounts),
      files_(withStock(location_.mounts, stockFolder), saveFolder),
      definition_(readDefinition(ownFiles_)) {
  const files::Mount& top = location_.mounts.front();
  const std::string name = files::fileNameOf(top.folder.filename().string());
  if (top.at == "/" && !name.empty()) files_.nameRoot(name);
}

std::string GameFolder::startScript() const {
  if (!location_.isFolder) return location_.target;
  return location_.target == "/" ? definition_.mainPackage : "";
}

std::vector<ListedScript> GameFolder::scripts() const {
  return listed(ownFiles_, ownFiles_.filesUnder(location_.target), false);
}

std::vector<ListedScript> GameFolder::freePlayers() const {
  // A bare folder keeps its players wherever it likes.
  const std::string& top = location_.mounts.front().at;
  std::vector<ListedScript> players =
      listed(ownFiles_, ownFiles_.filesUnder(top == "/" ? "/script/player" : top), true);
  return players.empty() ? listed(files_, {kStockPlayer}, true) : players;
}

std::vector<ListedScript> GameFolder::playersFor(const script::Header& header) const {
  std::vector<ListedScript> players = listed(files_, header.players, true);
  if (!players.empty()) return players;
  players = freePlayers();
  const auto isStock = [](const ListedScript& player) {
    return files::pathKey(player.path) == files::pathKey(kStockPlayer);
  };
  if (std::none_of(players.begin(), players.end(), isStock)) {
    for (ListedScript& stock : listed(files_, {kStockPlayer}, true)) players.push_back(std::move(stock));
  }
  return players;
}

void GameFolder::check(const std::string& path) const {
  std::optional<Error> farthest;
  const auto lineOf = [](const Error& error) { return error.place ? error.place->line : 0; };
  for (const Role role : rolesFor(script::readHeader(files_, path).kind)) {
    try {
      script::compile(files_, path, api::ph3Library(), {.scopes = api::scopeOf(role), .dialect = {}});
      return;
    } catch (const Error& error) {
      // The kind that gets farthest is most likely the one that was meant.
      if (!farthest || lineOf(error) > lineOf(*farthest)) farthest = error;
    }
  }
  throw Error(*farthest);
}

}  // namespace tamaya::game
