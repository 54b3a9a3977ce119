#include "audio/sound_system.hpp"

#include <algorithm>
#include <utility>

namespace tamaya::audio {

void SoundSystem::startQueued() {
  for (const auto& entry : queued_) {
    if (const auto voice = entry.second.voice.lock()) voice->start(entry.second.style);
  }
  queued_.clear();
}

void SoundSystem::advance(double framesPerSecond) {
  constexpr double kFadeStepSeconds = 0.1;
  constexpr double kRoundingSlack = 1e-9;

  const double seconds = 1 / std::max(1.0, framesPerSecond);
  secondsSinceFadeStep_ += seconds;
  int fadeSteps = 0;
  for (; secondsSinceFadeStep_ + kRoundingSlack >= kFadeStepSeconds; ++fadeSteps) {
    secondsSinceFadeStep_ -= kFadeStepSeconds;
  }
  std::erase_if(voices_, [](const auto& entry) { return entry.second.expired(); });
  for (const auto& entry : voices_) {
    const auto voice = entry.second.lock();
    voice->advance(seconds);
    if (fadeSteps > 0) voice->stepFade(fadeSteps * kFadeStepSeconds);
  }
}

void SoundSystem::setDivisionVolume(Division division, double volume) {
  divisionVolumes_[static_cast<std::size_t>(division)] = std::min(kFullVolume, std::max(0.0, volume));
  for (const auto& entry : voices_) {
    if (const auto voice = entry.second.lock()) voice->updateGain();
  }
}

std::shared_ptr<Voice> SoundSystem::findVoice(std::string_view path) const {
  const auto [first, last] = voices_.equal_range(files::pathKey(path));
  const auto found = std::find_if(first, last, [](const auto& entry) {
    const auto voice = entry.second.lock();
    return voice && !voice->isRetired();
  });
  return found != last ? found->second.lock() : nullptr;
}

std::shared_ptr<Voice> SoundSystem::createVoice(std::string_view path) {
  auto sound = sounds_.load(reader_, path, "sound", [](std::string bytes) {
    return std::make_shared<const assets::Sound>(std::move(bytes));
  });
  if (!sound) return nullptr;
  std::string key = files::pathKey(path);
  auto voice = std::make_shared<Voice>(key, std::move(sound), divisionVolumes_, mixer_);
  voices_.emplace(std::move(key), voice);
  return voice;
}

}  // namespace tamaya::audio
