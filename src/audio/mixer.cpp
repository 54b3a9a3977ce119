#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tamaya::audio {
namespace {

/// A float WAV can hold anything, so not-a-number is dealt with here too.
float limited(float value) { return std::isnan(value) ? 0.0F : std::clamp(value, -1.0F, 1.0F); }

}  // namespace

void Mixer::send(MixerCommand command) {
  const std::lock_guard lock(mutex_);
  pending_.push_back(std::move(command));
}

void Mixer::applyPending() {
  {
    const std::lock_guard lock(mutex_);
    applying_.swap(pending_);
  }
  for (const MixerCommand& command : applying_) {
    apply(command);
  }
  applying_.clear();
}

void Mixer::skip(std::size_t count) {
  applyPending();
  for (auto& voice : voices_) {
    voice.second.skip(count);
  }
}

void Mixer::mix(std::span<assets::StereoSample> out) {
  applyPending();
  std::fill(out.begin(), out.end(), assets::StereoSample{});
  for (auto& voice : voices_) {
    voice.second.addTo(out, voice.second.isMusic() ? musicVolume_ : effectsVolume_);
  }
  for (assets::StereoSample& sample : out) {
    sample = {limited(sample.left), limited(sample.right)};
  }
}

void Mixer::apply(const MixerCommand& command) {
  using Action = MixerCommand::Action;
  if (command.action == Action::Start || command.action == Action::Resume) {
    Playback& voice = voices_.try_emplace(command.voice, command.sound, sampleRate_).first->second;
    if (command.action == Action::Start) voice.rewind(command.position);
    voice.setRate(command.rate);
    voice.play(command.range, command.gain);
    return;
  }
  const auto found = voices_.find(command.voice);
  if (found == voices_.end()) return;
  if (command.action == Action::Stop) {
    found->second.stop();
  } else if (command.action == Action::SetGain) {
    found->second.setGain(command.gain);
    found->second.setRate(command.rate);
  } else {
    voices_.erase(found);
  }
}

}  // namespace tamaya::audio
