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
  std::erase_if(adopted_, [&](const auto& voice) { return !voice->isPlaying() && !isQueued(*voice); });
  std::erase_if(voices_, [](const auto& entry) { return entry.second.expired(); });
  for (const auto& entry : voices_) {
    const auto voice = entry.second.lock();
    voice->advance(seconds);
    if (fadeSteps > 0) voice->stepFade(fadeSteps * kFadeStepSeconds);
  }
}

void SoundSystem::setDivisionVolume(Division division, double volume) {
  divisionVolumes_[static_cast<std::size_t>(division)] = volume;
  for (const auto& entry : voices_) {
    if (const auto voice = entry.second.lock()) voice->updateGain();
  }
}

void SoundSystem::playLoose(std::string_view path, Division division, const PlayStyle& style) {
  // Of one frame's requests for a file, only the last plays.
  const auto queued = queued_.find(files::pathKey(path));
  if (queued != queued_.end() && !adopted_.empty() && queued->second.voice.lock() == adopted_.back() &&
      !adopted_.back()->isPlaying())
    adopted_.pop_back();
  std::shared_ptr<Voice> voice = createVoice(path);
  if (!voice) return;
  voice->streamOgg();
  voice->setDivision(division);
  queued_[voice->key()] = {voice, style};
  adopt(std::move(voice));
}

void SoundSystem::stopOldest(std::string_view path) {
  const std::string key = files::pathKey(path);
  const auto [first, last] = voices_.equal_range(key);
  for (auto entry = first; entry != last; ++entry) {
    const auto voice = entry->second.lock();
    if (!voice || !voice->isPlaying()) continue;
    voice->stop();
    break;
  }
  queued_.erase(key);
}

bool SoundSystem::isQueued(const Voice& voice) const {
  const auto found = queued_.find(voice.key());
  return found != queued_.end() && found->second.voice.lock().get() == &voice;
}

void SoundSystem::adopt(std::shared_ptr<Voice> voice) {
  constexpr std::size_t kMostAdopted = 512;
  if (std::ranges::find(adopted_, voice) != adopted_.end()) return;
  if (adopted_.size() == kMostAdopted) {
    // Music is the last to go.
    std::erase_if(adopted_, [&](const auto& old) { return !old->isPlaying() && !isQueued(*old); });
    const auto effect = std::ranges::find_if(adopted_, [](const auto& old) { return !old->loops(); });
    if (adopted_.size() == kMostAdopted) adopted_.erase(effect != adopted_.end() ? effect : adopted_.begin());
  }
  adopted_.push_back(std::move(voice));
}

std::shared_ptr<Voice> SoundSystem::findVoice(std::string_view path) const {
  const auto [first, last] = voices_.equal_range(files::pathKey(path));
  const auto found = std::find_if(first, last, [](const auto& entry) {
    const auto voice = entry.second.lock();
    return voice && !voice->isRetired();
  });
  return found != last ? found->second.lock() : nullptr;
}

std::shared_ptr<const assets::Sound> SoundSystem::load(std::string_view path) {
  return sounds_.load(reader_, path, "sound", [](std::string bytes) {
    return std::make_shared<const assets::Sound>(std::move(bytes));
  });
}

std::shared_ptr<Voice> SoundSystem::createVoice(std::string_view path) {
  auto sound = load(path);
  if (!sound) return nullptr;
  std::string key = files::pathKey(path);
  auto voice = std::make_shared<Voice>(key, std::move(sound), divisionVolumes_, mixer_);
  voices_.emplace(std::move(key), voice);
  return voice;
}

}  // namespace tamaya::audio
