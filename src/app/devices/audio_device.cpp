#include "app/devices/audio_device.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "app/terminal.hpp"

namespace tamaya::app {
namespace {

// About 12 ms: less than a frame, so that effects stay in step with the picture.
constexpr Uint16 kBufferLength = 512;
// Time for the system to choose another default.
constexpr std::chrono::seconds kReopeningDelay{1};

void fill(void* mixer, Uint8* bytes, int size) {
  static_cast<audio::Mixer*>(mixer)->mix(
      {reinterpret_cast<assets::StereoSample*>(bytes), size / sizeof(assets::StereoSample)});
}

}  // namespace

AudioDevice::AudioDevice() { open(); }

void AudioDevice::open() {
  nextTry_.reset();
  SDL_AudioSpec format{};
  format.freq = mixer_.sampleRate();
  format.format = AUDIO_F32SYS;
  format.channels = 2;
  format.samples = kBufferLength;
  format.callback = fill;
  format.userdata = &mixer_;
  if (audio_.isRunning()) device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  if (device_ == 0 && !std::exchange(hasWarned_, true))
    printDiagnostic(std::string("warning: playing without sound: ") + SDL_GetError());
}

AudioDevice::~AudioDevice() { SDL_CloseAudioDevice(device_); }

void AudioDevice::setPaused(bool paused) { SDL_PauseAudioDevice(device_, paused ? 1 : 0); }

void AudioDevice::handle(const SDL_Event& event) {
  const bool isLost = event.type == SDL_AUDIODEVICEREMOVED && isOpen() && event.adevice.which == device_;
  if (isLost) {
    SDL_CloseAudioDevice(std::exchange(device_, 0));
    if (!std::exchange(hasWarned_, true)) printDiagnostic("warning: the sound device has gone away");
  }
  if (isLost || (event.type == SDL_AUDIODEVICEADDED && !isOpen())) nextTry_ = Clock::now() + kReopeningDelay;
}

void AudioDevice::passFrame(int framesPerSecond, bool isHeard) {
  if (nextTry_ && Clock::now() >= *nextTry_) open();
  // Once paused, the device's thread has left the mixer.
  setPaused(!isHeard);
  if (!isHeard || !isOpen()) mixer_.skip(mixer_.sampleRate() / std::max(framesPerSecond, 1));
}

}  // namespace tamaya::app
