#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "assets/sound.hpp"

namespace tamaya::audio {

/// Factors on the two channels.
struct Gain {
  float left = 1;
  float right = 1;

  bool operator==(const Gain&) const = default;
};

/// In the sound's own samples. At `end`, play jumps to `loopStart` or stops.
struct PlayRange {
  std::int64_t loopStart = 0;
  std::int64_t end = 0;
  bool loops = false;
};

/// One voice inside the mixer: decodes a block at a time, loops, resamples and applies the gain.
class Playback {
 public:
  Playback(std::shared_ptr<const assets::Sound> sound, int outputRate);

  void rewind(std::int64_t position = 0);
  /// In samples a second; 0 is the sound's own.
  void setRate(int rate) { rate_ = rate > 0 ? rate : sound_->sampleRate(); }
  void play(const PlayRange& range, Gain gain);
  void stop() { playing_ = false; }
  /// The change is spread over the next `addTo`, since a jump would click.
  void setGain(Gain gain) { targetGain_ = gain; }

  void addTo(std::span<assets::StereoSample> out, float volume = 1);
  /// Goes on as far as `addTo` would for so many samples, without decoding.
  void skip(std::size_t count);

  /// Few games say which of their sounds are music, so this goes by the sound itself.
  bool isMusic() const;

 private:
  bool decodeAtPosition();
  assets::StereoSample nextSample();

  std::shared_ptr<const assets::Sound> sound_;
  std::unique_ptr<assets::SoundDecoder> decoder_;
  std::vector<assets::StereoSample> block_;
  std::int64_t blockStart_ = 0;
  std::int64_t position_ = 0;
  PlayRange range_;

  /// Output lies between `window_[1]` and `window_[2]`, at `phase_ / outputRate_`.
  std::array<assets::StereoSample, 4> window_{};
  int phase_ = 0;
  int outputRate_;
  int rate_ = sound_->sampleRate();
  int samplesPastEnd_ = 0;

  Gain gain_;
  Gain targetGain_;
  bool playing_ = false;
};

}  // namespace tamaya::audio
