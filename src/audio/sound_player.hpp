#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "audio/sound_system.hpp"
#include "audio/voice.hpp"

namespace tamaya::audio {

/// What a sound object holds: one method per ObjSound_ function. Until `load` has succeeded the
/// setters do nothing and the getters give 0. Its voice stops with it, even if that is shared.
class SoundPlayer {
 public:
  explicit SoundPlayer(SoundSystem& system) : system_(&system) {}
  SoundPlayer(SoundPlayer&&) = default;
  SoundPlayer& operator=(SoundPlayer&&) = delete;
  ~SoundPlayer();

  /// Shares the voice of a sound that is already loaded from this path. A failure is a warning.
  bool load(std::string_view path);
  /// Like `load`, with a voice of its own.
  bool loadUnshared(std::string_view path);

  /// As ph3sx loads: the last sound plays on to its end, and is taken up again if it is loaded before that.
  bool loadBeside(std::string_view path);
  /// Stops and unloads.
  void release();

  /// Takes effect in `SoundSystem::startQueued`.
  void play();
  void stop();

  void setVolume(double volume);
  void setPan(double pan);
  void setFade(double volumePerSecond);
  void setLoopEnabled(bool loops);
  void setLoopSeconds(double start, double end);
  void setLoopSamples(double start, double end);
  void setRestartEnabled(bool resumes);
  /// A number that is no Division is ignored.
  void setDivision(int division);

  bool isPlaying() const { return voice_ && voice_->isPlaying(); }
  /// Whether its file will start in this frame.
  bool isQueued() const { return voice_ && system_->queued_.contains(voice_->key()); }
  /// Null until a sound is loaded.
  Voice* voice() const { return voice_.get(); }
  double volume() const { return voice_ ? voice_->volume() : 0; }

 private:
  SoundSystem* system_;
  std::shared_ptr<Voice> voice_;
  PlayStyle style_;
  /// What `loadBeside` has let go of, by path.
  std::unordered_map<std::string, SoundSystem::Request> earlier_;
};

/// The sounds that one script has loaded: LoadSound, RemoveSound, PlaySE, PlayBGM and StopSound.
/// They stop with it. A path that it has not loaded is ignored.
class SoundBank {
 public:
  explicit SoundBank(SoundSystem& system) : system_(&system) {}

  bool load(std::string_view path);
  void remove(std::string_view path);
  void playEffect(std::string_view path);
  /// Loop points are in seconds; an end of 0 is the end of the file.
  void playMusic(std::string_view path, double loopStart = 0, double loopEnd = 0);
  void stop(std::string_view path);

 private:
  SoundPlayer* find(std::string_view path);

  SoundSystem* system_;
  std::unordered_map<std::string, SoundPlayer> players_;
};

}  // namespace tamaya::audio
