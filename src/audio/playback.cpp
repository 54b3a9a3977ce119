#include "audio/playback.hpp"

#include <utility>

namespace tamaya::audio {
namespace {

/// A loop shorter than this stays decoded, so no loop needs more than one seek per block.
constexpr std::size_t kBlockLength = 4096;

/// How many samples enter the window before the first of them is the one being played.
constexpr int kLookAhead = 3;

/// Catmull-Rom, which gives exactly `b` at t = 0.
float interpolate(float a, float b, float c, float d, float t) {
  return b + 0.5F * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

}  // namespace

Playback::Playback(std::shared_ptr<const assets::Sound> sound, int outputRate)
    : sound_(std::move(sound)), decoder_(sound_->openDecoder()), outputRate_(outputRate) {
  rewind();
}

void Playback::rewind(std::int64_t position) {
  position_ = position;
  window_ = {};
  phase_ = kLookAhead * outputRate_;
  samplesPastEnd_ = 0;
}

void Playback::play(const PlayRange& range, Gain gain) {
  range_ = range;
  gain_ = targetGain_ = gain;
  playing_ = true;
}

bool Playback::decodeAtPosition() {
  if (position_ >= range_.end) return false;
  if (position_ < blockStart_ || position_ >= blockStart_ + std::ssize(block_)) {
    blockStart_ = position_;
    block_.resize(kBlockLength);
    block_.resize(decoder_->read(position_, block_));
  }
  if (block_.empty()) {
    range_.end = position_;  // The file is shorter than its header says.
  }
  return !block_.empty();
}

assets::StereoSample Playback::nextSample() {
  if (!decodeAtPosition()) {
    if (range_.loops) position_ = range_.loopStart;
    if (!decodeAtPosition()) {
      ++samplesPastEnd_;
      return {};
    }
  }
  return block_[static_cast<std::size_t>(position_++ - blockStart_)];
}

bool Playback::isMusic() const {
  constexpr std::int64_t kLongestEffectSeconds = 15;
  return !sound_->isShort() &&
         (range_.loops || sound_->length() > kLongestEffectSeconds * sound_->sampleRate());
}

void Playback::skip(std::size_t count) {
  if (!playing_) return;
  const std::int64_t phase = phase_ + static_cast<std::int64_t>(count) * rate_;
  position_ += phase / outputRate_;
  phase_ = static_cast<int>(phase % outputRate_);
  window_ = {};
  gain_ = targetGain_;
  if (position_ < range_.end) return;
  playing_ = range_.loops && range_.loopStart < range_.end;
  if (playing_) position_ = range_.loopStart + (position_ - range_.end) % (range_.end - range_.loopStart);
}

void Playback::addTo(std::span<assets::StereoSample> out, float volume) {
  if (!playing_ || out.empty()) return;
  const auto count = static_cast<float>(out.size());
  const Gain slope{(targetGain_.left - gain_.left) / count, (targetGain_.right - gain_.right) / count};
  for (assets::StereoSample& sample : out) {
    for (; phase_ >= outputRate_; phase_ -= outputRate_) {
      window_ = {window_[1], window_[2], window_[3], nextSample()};
    }
    if (samplesPastEnd_ >= kLookAhead) {
      playing_ = false;
      break;
    }
    const float t = static_cast<float>(phase_) / static_cast<float>(outputRate_);
    const auto& [a, b, c, d] = window_;
    sample.left += volume * gain_.left * interpolate(a.left, b.left, c.left, d.left, t);
    sample.right += volume * gain_.right * interpolate(a.right, b.right, c.right, d.right, t);
    gain_ = {gain_.left + slope.left, gain_.right + slope.right};
    phase_ += rate_;
  }
  gain_ = targetGain_;
}

}  // namespace tamaya::audio
