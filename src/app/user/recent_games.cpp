#include "app/user/recent_games.hpp"

#include <tamaya/draw/image_file.hpp>

#include <algorithm>
#include <chrono>

#include "app/terminal.hpp"
#include "app/user/folders.hpp"
#include "files/disk.hpp"
#include "files/record.hpp"
#include "files/zip.hpp"

namespace tamaya::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSignature = "TamayaRecentGame";
constexpr std::int32_t kVersion = 1;
constexpr std::size_t kMostGames = 30;

std::optional<RecentGame> read(const fs::path& file) {
  try {
    const files::Record record = files::Record::parse(files::readFromDisk(file).value_or(""), kSignature);
    return RecentGame{record.bytes("path"), record.bytes("title"), record.get<std::int64_t>("playedAt"),
                      record.bytes("picture")};
  } catch (const Error&) {
    // Playing the game again restores all that it held.
    return std::nullopt;
  }
}

}  // namespace

std::vector<RecentGame> RecentGames::all() const {
  std::vector<RecentGame> games;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, error)) {
    if (std::optional<RecentGame> game = read(entry)) games.push_back(std::move(*game));
  }
  std::ranges::sort(games, std::greater(), &RecentGame::playedAt);
  return games;
}

std::vector<RecentGame> RecentGames::list() const {
  std::vector<RecentGame> games = all();
  std::erase_if(games, [](const RecentGame& game) {
    std::error_code error;
    return !fs::exists(game.path, error) && !files::zipAround(game.path);
  });
  return games;
}

void RecentGames::note(const fs::path& game, const std::string& title, const draw::Image& picture) const {
  using namespace std::chrono;
  if (folder_.empty()) return;
  const fs::path file = folder_ / nameByLocation(game);
  files::Record record;
  record.set("version", kVersion);
  record.setBytes("path", game.string());
  record.setBytes("title", title);
  record.set<std::int64_t>("playedAt",
                           duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count());
  record.setBytes("picture", picture.bounds().empty() ? read(file).value_or(RecentGame()).picture
                                                      : draw::encodePng(picture));
  try {
    files::writeToDisk(file, record.serialise(kSignature));
  } catch (const std::system_error& error) {
    printDiagnostic(std::string("warning: ") + error.what());
  }
  const std::vector<RecentGame> games = all();
  for (std::size_t index = kMostGames; index < games.size(); ++index) forget(games[index].path);
}

void RecentGames::forget(const fs::path& game) const {
  std::error_code ignored;
  fs::remove(folder_ / nameByLocation(game), ignored);
}

}  // namespace tamaya::app
