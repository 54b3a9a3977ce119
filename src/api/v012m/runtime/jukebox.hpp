#pragma once

#include <string>
#include <unordered_map>

#include "api/session.hpp"
#include "audio/sound_player.hpp"

namespace tamaya::api::v012m {

// A stage's sounds and music, which all its scripts share by path and which load when they are first played.
class Jukebox {
 public:
  explicit Jukebox(Session& session) : session_(session) {}

  audio::SoundPlayer& load(const std::string& path);
  void unload(const std::string& path);
  void playEffect(const std::string& path);
  // Stops the music before it.
  void playMusic(const std::string& path);
  // Gives no warning if there is no such file.
  void playMusicIfAny(const std::string& path);
  void stop(const std::string& path);
  // By that many hundredths of a decibel in each frame.
  void fadeOut(const std::string& path, double step);

 private:
  // The file that answers for a path.
  std::string locate(const std::string& path) const;
  audio::SoundPlayer* find(const std::string& path);

  Session& session_;
  std::unordered_map<std::string, audio::SoundPlayer> players_;
  std::string music_;
};

}  // namespace tamaya::api::v012m
