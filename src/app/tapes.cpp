#include "app/tapes.hpp"

#include <fmt/core.h>

#include "api/replay.hpp"
#include "files/disk.hpp"
#include "game/recording.hpp"

namespace tamaya::app {

namespace fs = std::filesystem;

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

fs::path Tapes::saveFolder(const fs::path& usual, const fs::path& game) {
  if (!playback_) {
    if (!files::liesWithin(game, usual)) saves_ = usual;
    return usual;
  }
  return saves_ = scratch_.emplace(playback_->saves).folder();
}

std::optional<std::int64_t> Tapes::frameCount() const {
  return playback_ ? std::optional<std::int64_t>(playback_->frameCount()) : std::nullopt;
}

std::string Tapes::script() const { return playback_ ? playback_->script : ""; }

void Tapes::load(game::Options& options) {
  options.replay = replay_;
  options.playback = playback_;
  if (recordPath_.empty()) return;
  recording_ = options.recording = std::make_shared<game::Recording>();
  recording_->saves = savesNow();
}

void Tapes::keep() const {
  if (recording_) files::writeToDisk(recordPath_, recording_->serialise());
}

}  // namespace tamaya::app
