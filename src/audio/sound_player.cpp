#include "audio/sound_player.hpp"

#include <utility>

namespace tamaya::audio {

SoundPlayer::~SoundPlayer() { release(); }

void SoundPlayer::release() {
  if (voice_) voice_->retire();
  voice_ = nullptr;
}

bool SoundPlayer::loadBeside(std::string_view path) {
  const std::string key = files::pathKey(path);
  if (voice_ && voice_->key() == key) return true;
  if (voice_ && (voice_->isPlaying() || isQueued())) {
    std::erase_if(earlier_, [](const auto& entry) { return entry.second.voice.expired(); });
    earlier_[voice_->key()] = {voice_, style_};
    system_->adopt(voice_);
  }
  const auto found = earlier_.find(key);
  voice_ = found != earlier_.end() ? found->second.voice.lock() : nullptr;
  style_ = voice_ ? found->second.style : PlayStyle{};
  if (!voice_ && loadUnshared(path)) voice_->streamOgg();
  return voice_ != nullptr;
}

bool SoundPlayer::load(std::string_view path) {
  auto shared = system_->findVoice(path);
  voice_ = shared ? std::move(shared) : system_->createVoice(path);
  return voice_ != nullptr;
}

bool SoundPlayer::loadUnshared(std::string_view path) {
  voice_ = system_->createVoice(path);
  return voice_ != nullptr;
}

void SoundPlayer::play() {
  if (voice_) {
    system_->queued_[voice_->key()] = {voice_, style_};
  }
}

void SoundPlayer::stop() {
  if (voice_) {
    voice_->stop();
    system_->queued_.erase(voice_->key());
  }
}

void SoundPlayer::setVolume(double volume) {
  if (voice_) voice_->setVolume(volume);
}

void SoundPlayer::setPan(double pan) {
  if (voice_) voice_->setPan(pan);
}

void SoundPlayer::setFade(double volumePerSecond) {
  if (voice_) voice_->setFade(volumePerSecond);
}

void SoundPlayer::setLoopEnabled(bool loops) {
  if (voice_) style_.loops = loops;
}

void SoundPlayer::setLoopSeconds(double start, double end) {
  if (voice_) {
    style_.loopStart = start;
    style_.loopEnd = end;
  }
}

void SoundPlayer::setLoopSamples(double start, double end) {
  if (voice_) setLoopSeconds(start / voice_->sampleRate(), end / voice_->sampleRate());
}

void SoundPlayer::setRestartEnabled(bool resumes) {
  if (voice_) style_.resumes = resumes;
}

void SoundPlayer::setDivision(int division) {
  if (voice_ && division >= 0 && division <= static_cast<int>(Division::Speech)) {
    voice_->setDivision(static_cast<Division>(division));
  }
}

bool SoundBank::load(std::string_view path) {
  if (find(path) != nullptr) return true;
  SoundPlayer player(*system_);
  if (!player.loadUnshared(path)) return false;
  players_.emplace(files::pathKey(path), std::move(player));
  return true;
}

void SoundBank::remove(std::string_view path) { players_.erase(files::pathKey(path)); }

void SoundBank::playEffect(std::string_view path) {
  if (SoundPlayer* player = find(path)) {
    player->setDivision(static_cast<int>(Division::Effect));
    player->setLoopEnabled(false);
    player->setLoopSeconds(0, 0);
    player->play();
  }
}

void SoundBank::playMusic(std::string_view path, double loopStart, double loopEnd) {
  if (SoundPlayer* player = find(path)) {
    player->setDivision(static_cast<int>(Division::Music));
    player->setLoopEnabled(true);
    player->setLoopSeconds(loopStart, loopEnd);
    player->play();
  }
}

void SoundBank::stop(std::string_view path) {
  if (SoundPlayer* player = find(path)) player->stop();
}

SoundPlayer* SoundBank::find(std::string_view path) {
  const auto found = players_.find(files::pathKey(path));
  return found != players_.end() ? &found->second : nullptr;
}

}  // namespace tamaya::audio
