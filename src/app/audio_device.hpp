#pragma once

#include "app/sdl_subsystem.hpp"
#include "audio/mixer.hpp"

namespace tamaya::app {

/// Plays a mixer on the default sound device. Having none is a warning.
class AudioDevice {
 public:
  AudioDevice();
  AudioDevice(const AudioDevice&) = delete;
  AudioDevice& operator=(const AudioDevice&) = delete;
  ~AudioDevice();

  /// Null if there is no device.
  audio::Mixer* mixer() { return device_ != 0 ? &mixer_ : nullptr; }
  void setPaused(bool paused);

 private:
  SdlSubsystem audio_{SDL_INIT_AUDIO};
  audio::Mixer mixer_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace tamaya::app
