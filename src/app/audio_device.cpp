#include "app/audio_device.hpp"

#include <string>

#include "app/terminal.hpp"

namespace tamaya::app {
namespace {

// About 12 ms: less than a frame, so that effects stay in step with the picture.
constexpr Uint16 kBufferLength = 512;

void fill(void* mixer, Uint8* bytes, int size) {
  static_cast<audio::Mixer*>(mixer)->mix(
      {reinterpret_cast<assets::StereoSample*>(bytes), size / sizeof(assets::StereoSample)});
}

}  // namespace

AudioDevice::AudioDevice() {
  SDL_AudioSpec format{};
  format.freq = mixer_.sampleRate();
  format.format = AUDIO_F32SYS;
  format.channels = 2;
  format.samples = kBufferLength;
  format.callback = fill;
  format.userdata = &mixer_;
  if (audio_.isRunning()) device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  if (device_ == 0) printDiagnostic(std::string("warning: playing without sound: ") + SDL_GetError());
  setPaused(false);
}

AudioDevice::~AudioDevice() { SDL_CloseAudioDevice(device_); }

void AudioDevice::setPaused(bool paused) { SDL_PauseAudioDevice(device_, paused ? 1 : 0); }

}  // namespace tamaya::app
