#include "api/v012m/runtime/jukebox.hpp"

#include "api/v012m/runtime/stock.hpp"
#include "base/text.hpp"
#include "files/file_system.hpp"

namespace tamaya::api::v012m {
namespace {

constexpr double kFullVolume = 100;
// In hundredths of a decibel: about where a fading sound can no longer be heard.
constexpr double kSilence = 5000;

}  // namespace

std::string Jukebox::locate(const std::string& path) const {
  if (!lowerCase(path).ends_with(".wav")) return path;
  for (const char* extension : {"wav", "mp3", "ogg", "mid"}) {
    std::string candidate = path.substr(0, path.size() - 3) + extension;
    if (session_.files.isFile(candidate)) return candidate;
  }
  return storedAt(session_.files, path);
}

audio::SoundPlayer* Jukebox::find(const std::string& path) {
  const auto found = players_.find(files::pathKey(path));
  return found != players_.end() ? &found->second : nullptr;
}

audio::SoundPlayer& Jukebox::load(const std::string& path) {
  const auto [entry, isNew] = players_.try_emplace(files::pathKey(path), session_.sounds);
  if (!isNew) return entry->second;
  const std::string file = locate(path);
  if (lowerCase(file).ends_with(".mid") && session_.files.isFile(file)) {
    session_.warnings.warn(session_.files.displayName(file) + " is MIDI music, which Tamaya does not play");
  } else {
    entry->second.load(file);
  }
  return entry->second;
}

void Jukebox::unload(const std::string& path) { players_.erase(files::pathKey(path)); }

void Jukebox::playEffect(const std::string& path) {
  audio::SoundPlayer& player = load(path);
  player.setDivision(static_cast<int>(audio::Division::Effect));
  player.play();
}

void Jukebox::playMusic(const std::string& path) {
  stop(std::exchange(music_, path));
  audio::SoundPlayer& player = load(path);
  player.setDivision(static_cast<int>(audio::Division::Music));
  player.setLoopEnabled(true);
  player.setFade(0);
  player.setVolume(kFullVolume);
  player.play();
}

void Jukebox::playMusicIfAny(const std::string& path) {
  if (session_.files.isFile(locate(path))) playMusic(path);
}

void Jukebox::stop(const std::string& path) {
  if (audio::SoundPlayer* player = find(path)) player->stop();
}

void Jukebox::fadeOut(const std::string& path, double step) {
  if (audio::SoundPlayer* player = find(path)) player->setFade(-kFullVolume * std::abs(step) * 60 / kSilence);
}

}  // namespace tamaya::api::v012m
