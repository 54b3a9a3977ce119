#include "app/tapes.hpp"

#include <fmt/core.h>

#include <random>

#include "api/replay.hpp"
#include "files/disk.hpp"
#include "game/recording.hpp"

namespace tamaya::app {
namespace {

namespace fs = std::filesystem;

std::map<std::string, std::string> savesIn(const fs::path& folder) {
  std::map<std::string, std::string> saves;
  const files::FileSystem files({{"/", folder}});
  for (const std::string& path : files.filesUnder("/")) {
    std::string bytes = files.read(path).value_or("");
    // Snapshots are large, and steer nothing.
    if (!bytes.starts_with("BM")) saves[path] = std::move(bytes);
  }
  return saves;
}

}  // namespace

Tapes::Tapes(const Command& command) : recordPath_(command.record) {
  if (command.replay.empty()) return;
  const std::string bytes = files::readFromDisk(command.replay).value_or("");
  try {
    if (bytes.starts_with(game::Recording::kSignature)) {
      playback_ = std::make_shared<game::Recording>(game::Recording::parse(bytes));
    } else {
      replay_ = std::make_shared<api::Replay>(api::Replay::parse(bytes));
    }
  } catch (const Error& error) {
    throw Error(fmt::format("cannot load the replay {}: {}", command.replay.string(), error.what()));
  }
}

Tapes::~Tapes() {
  std::error_code ignored;
  if (!scratch_.empty()) fs::remove_all(scratch_, ignored);
}

fs::path Tapes::saveFolder(const fs::path& usual, const fs::path& game) {
  if (!playback_) {
    if (!files::liesWithin(game, usual)) saves_ = usual;
    return usual;
  }
  fs::path fresh;
  do {
    fresh = fs::temp_directory_path() / fmt::format("tamaya-{:08x}", std::random_device{}());
  } while (!fs::create_directory(fresh));
  scratch_ = fresh;
  files::FileSystem files({}, scratch_);
  for (const auto& [path, bytes] : playback_->saves) files.write(path, bytes);
  return scratch_;
}

std::string Tapes::script() const { return playback_ ? playback_->script : ""; }

void Tapes::load(game::Options& options) {
  options.replay = replay_;
  options.playback = playback_;
  if (recordPath_.empty()) return;
  recording_ = options.recording = std::make_shared<game::Recording>();
  if (!saves_.empty()) recording_->saves = savesIn(saves_);
}

void Tapes::keep() const {
  if (recording_) files::writeToDisk(recordPath_, recording_->serialise());
}

}  // namespace tamaya::app
