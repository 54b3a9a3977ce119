#pragma once

#include <chrono>
#include <optional>

#include "app/devices/sdl_subsystem.hpp"
#include "audio/mixer.hpp"

namespace tamaya::app {

/// Plays a mixer on the default sound device. Having none is a warning, and one that comes later is taken.
class AudioDevice {
 public:
  /// It starts paused.
  AudioDevice();
  AudioDevice(const AudioDevice&) = delete;
  AudioDevice& operator=(const AudioDevice&) = delete;
  ~AudioDevice();

  audio::Mixer& mixer() { return mixer_; }
  bool isOpen() const { return device_ != 0; }
  void handle(const SDL_Event& event);
  void setPaused(bool paused);

  /// Call after each frame of a game. The sound of one that is not heard passes in silence, so that the music
  /// is in its place afterwards.
  void passFrame(int framesPerSecond, bool isHeard);

 private:
  using Clock = std::chrono::steady_clock;

  void open();

  SdlSubsystem audio_{SDL_INIT_AUDIO};
  audio::Mixer mixer_;
  SDL_AudioDeviceID device_ = 0;
  std::optional<Clock::time_point> nextTry_;
  bool hasWarned_ = false;
};

}  // namespace tamaya::app
