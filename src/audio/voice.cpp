#include "audio/voice.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tamaya::audio {
namespace {

using Action = MixerCommand::Action;

/// Half the volume is 10 dB quieter: 33.2 dB per decade.
constexpr double kVolumeExponent = 1.66;
constexpr double kFullPanDecibels = 50;

double clampNumber(double value, double low, double high) {
  return std::clamp(std::isnan(value) ? 0.0 : value, low, high);
}

double factorOfLoss(double decibels) { return std::pow(10.0, -std::max(decibels, 0.0) / 20); }

}  // namespace

Voice::Voice(std::string key, std::shared_ptr<const assets::Sound> sound,
             const DivisionVolumes& divisionVolumes, Mixer* mixer)
    : key_(std::move(key)),
      sound_(std::move(sound)),
      divisionVolumes_(divisionVolumes),
      mixer_(mixer),
      id_(mixer != nullptr ? mixer->newVoice() : 0) {}

Voice::~Voice() { send(Action::Remove); }

std::vector<assets::StereoSample> Voice::upcoming(int milliseconds) const {
  std::vector<assets::StereoSample> samples(
      std::max(32, std::clamp(milliseconds, 0, 250) * sampleRate() / 1000));
  if (!decoder_) decoder_ = sound_->openDecoder();
  decoder_->read(static_cast<std::int64_t>(position_), samples);
  return samples;
}

void Voice::start(const PlayStyle& style) {
  if (playing_ && !isShort_) return;
  const bool resumes = interrupted_ && style.resumes;
  if (!resumes) position_ = nextStart_;
  nextStart_ = 0;
  range_ = rangeOf(style);
  fade_ = 0;
  playing_ = true;
  interrupted_ = false;
  send(resumes ? Action::Resume : Action::Start);
}

void Voice::stop() {
  if (playing_) {
    playing_ = false;
    interrupted_ = true;
    send(Action::Stop);
  }
}

void Voice::setVolume(double volume) {
  volume_ = clampNumber(volume, 0, kFullVolume);
  updateGain();
}

void Voice::setPan(double pan) {
  panDecibels_ = kFullPanDecibels * loudness() * clampNumber(pan / 100, -1, 1);
  updateGain();
}

void Voice::setDivision(Division division) {
  if (division_ != division) {
    division_ = division;
    updateGain();
  }
}

void Voice::seek(double sample) {
  (playing_ ? position_ : nextStart_) =
      std::floor(clampNumber(sample, 0, static_cast<double>(sound_->length())));
  if (playing_) send(Action::Start);
}

void Voice::setRate(int rate) {
  // What DirectSound allows.
  constexpr int kSlowest = 100;
  constexpr int kFastest = 200'000;
  rate_ = rate == 0 ? 0 : rate < 0 ? kFastest : std::clamp(rate, kSlowest, kFastest);
  if (playing_) send(Action::SetGain);
}

void Voice::updateGain() {
  const double level = std::pow(loudness(), kVolumeExponent);
  const Gain gain{static_cast<float>(level * factorOfLoss(panDecibels_)),
                  static_cast<float>(level * factorOfLoss(-panDecibels_))};
  if (std::exchange(gain_, gain) != gain && playing_) send(Action::SetGain);
}

void Voice::advance(double seconds) {
  if (!playing_) return;
  position_ += seconds * (rate_ > 0 ? rate_ : sound_->sampleRate());
  const auto end = static_cast<double>(range_.end);
  if (std::round(position_) < end) return;
  const auto loopStart = static_cast<double>(range_.loopStart);
  playing_ = range_.loops && loopStart < end;
  if (playing_) position_ = loopStart + std::fmod(position_ - end, end - loopStart);
}

void Voice::stepFade(double seconds) {
  if (fade_ != 0) setVolume(volume_ + fade_ * seconds);
}

double Voice::loudness() const {
  const double division = division_ ? divisionVolumes_[static_cast<std::size_t>(*division_)] : kFullVolume;
  return clampNumber(volume_ / kFullVolume * division / kFullVolume, 0, 1);
}

PlayRange Voice::rangeOf(const PlayStyle& style) const {
  const std::int64_t length = sound_->length();
  if (isShort_) {
    return {0, length, style.loops};
  }
  const auto sampleAt = [&](double seconds) -> std::int64_t {
    constexpr double kBeyondAnyFile = 1e15;
    return std::llround(clampNumber(seconds * sound_->sampleRate(), 0, kBeyondAnyFile));
  };
  const std::int64_t asked = sampleAt(style.loopEnd);
  const std::int64_t end = asked > 0 ? std::min(asked, length) : length;
  const std::int64_t start = sampleAt(style.loopStart);
  return {start < end ? start : 0, end, style.loops};
}

void Voice::send(MixerCommand::Action action) {
  if (mixer_ != nullptr) {
    mixer_->send({action, id_, gain_, sound_, range_, static_cast<std::int64_t>(position_), rate_});
  }
}

}  // namespace tamaya::audio
