#include "game/game_folder.hpp"

#include <algorithm>

#include "game/dialect.hpp"

namespace tamaya::game {
namespace {

using script::ScriptKind;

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

Definition GameFolder::definitionFor(const std::string& script) const {
  return dialectOf(headerOf(script).version).system.hasFreerDefinition ? definition_ : definition_.forPh3();
}

draw::Rect GameFolder::screenArea() const {
  const auto areaOf = [](const Definition& read) {
    return draw::Rect{0, 0, read.screenWidth, read.screenHeight};
  };
  const draw::Rect held = areaOf(definition_.forPh3());
  if (held == areaOf(definition_)) return held;
  if (const std::string script = startScript(); !script.empty()) return areaOf(definitionFor(script));
  const std::vector<ListedScript> listed = scripts();
  return listed.empty() ? held : areaOf(definitionFor(listed.front().path));
}

std::string GameFolder::startScript() const {
  if (!location_.isFolder) return location_.target;
  return location_.target == "/" ? definition_.mainPackage : "";
}

std::vector<ListedScript> GameFolder::scripts() const {
  return listed(ownFiles_, ownFiles_.filesUnder(location_.target), false);
}

DialectChoice GameFolder::dialectFor(const std::string& path) const {
  return version ? DialectChoice{*version, "it was asked for"} : detector_.choose(path);
}

std::vector<ListedScript> GameFolder::playersAt(const std::vector<std::string>& paths,
                                                script::Version ofVersion) const {
  std::vector<ListedScript> players = listed(files_, paths, true);
  std::erase_if(players, [&](const ListedScript& player) { return player.header.version != ofVersion; });
  return players;
}

std::vector<ListedScript> GameFolder::ownPlayers(const std::string& home, script::Version ofVersion) const {
  const std::string& top = location_.mounts.front().at;
  return playersAt(ownFiles_.filesUnder(top == "/" ? home : top), ofVersion);
}

std::vector<ListedScript> GameFolder::freePlayers() const {
  std::vector<ListedScript> players = ownPlayers("/script/player", script::Version::Ph3);
  return players.empty() ? playersAt({kStockPlayer}, script::Version::Ph3) : players;
}

std::vector<ListedScript> GameFolder::playersFor(const script::Header& header) const {
  return dialectOf(header.version).playersFor(*this, header);
}

void GameFolder::check(const std::string& path) const {
  const script::Version chosen = dialectFor(path).version;
  try {
    dialectOf(chosen).check(files_, path);
  } catch (const Error& error) {
    throw withDialectHint(error, files_, path, chosen);
  }
}

}  // namespace tamaya::game
