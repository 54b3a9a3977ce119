#include "game/v012m/scripts.hpp"

#include <algorithm>
#include <array>

#include "api/v012m/runtime/programs.hpp"
#include "api/v012m/runtime/stock.hpp"
#include "script/header_012m.hpp"

namespace tamaya::game::v012m {
namespace {

struct BuiltInPlayer {
  std::string_view word;
  const char* file;
  int type;

  std::string path() const { return api::v012m::kStockFolder + "player/" + file; }
};

constexpr std::array<BuiltInPlayer, 4> kBuiltInPlayers = {{{script::kReimu, "reimu_a.txt", 0},
                                                           {script::kReimu, "reimu_b.txt", 1},
                                                           {script::kMarisa, "marisa_a.txt", 10},
                                                           {script::kMarisa, "marisa_b.txt", 11}}};

void checkBlocks(const files::FileSystem& files, const std::string& path) {
  const std::vector<script::Block> blocks = script::findBlocks(files, path);
  if (blocks.empty()) {
    throw Error("this file has no block, such as script_enemy_main",
                Place{files.displayName(path), 1, 1, ""});
  }
  for (const script::Block& block : blocks) api::v012m::compileBlock(files, path, block);
}

std::vector<ListedScript> playersNamed(const GameFolder& folder, const std::string& name) {
  std::vector<std::string> paths;
  for (const BuiltInPlayer& player : kBuiltInPlayers) {
    if (name == script::kAnyPlayer || name == player.word) paths.push_back(player.path());
  }
  if (paths.empty()) paths.push_back(name);
  std::vector<ListedScript> players = folder.playersAt(paths, script::Version::V012m);
  if (name != script::kAnyPlayer) return players;
  for (ListedScript& own : folder.ownPlayers("/player", script::Version::V012m))
    players.push_back(std::move(own));
  return players;
}

}  // namespace

void check(const files::FileSystem& files, const std::string& path) {
  const script::Header012m header = script::readHeader012m(files, path);
  if (header.attacks.empty()) checkBlocks(files, path);
  for (const auto& attack : header.attacks) checkBlocks(files, attack.path);
}

std::vector<ListedScript> playersFor(const GameFolder& folder, const script::Header& header) {
  std::vector<ListedScript> players;
  for (const std::string& name : header.players) {
    for (ListedScript& player : playersNamed(folder, name)) {
      const auto isSame = [&](const ListedScript& known) {
        return files::pathKey(known.path) == files::pathKey(player.path);
      };
      if (std::none_of(players.begin(), players.end(), isSame)) players.push_back(std::move(player));
    }
  }
  return players.empty() ? playersNamed(folder, std::string(script::kAnyPlayer)) : players;
}

int playerTypeOf(const std::string& path) {
  for (const BuiltInPlayer& player : kBuiltInPlayers) {
    if (files::pathKey(path) == player.path()) return player.type;
  }
  return -1;
}

}  // namespace tamaya::game::v012m
