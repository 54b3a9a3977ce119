#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "assets/sound.hpp"
#include "audio/mixer.hpp"

namespace tamaya::audio {

/// The values are those of SOUND_BGM, SOUND_SE and SOUND_VOICE.
enum class Division : std::uint8_t { Music, Effect, Speech };

using DivisionVolumes = std::array<double, 3>;

constexpr double kFullVolume = 100;

struct PlayStyle {
  bool loops = false;
  double loopStart = 0;  ///< In seconds.
  double loopEnd = 0;    ///< In seconds; 0 is the end of the file.
  bool resumes = false;  ///< After a stop, play goes on from where it was.
};

/// The game's side of one loaded sound. It mirrors what the mixer does without ever asking it.
class Voice {
 public:
  Voice(std::string key, std::shared_ptr<const assets::Sound> sound, const DivisionVolumes& divisionVolumes,
        Mixer* mixer);
  Voice(const Voice&) = delete;
  Voice& operator=(const Voice&) = delete;
  ~Voice();

  const std::string& key() const { return key_; }
  int sampleRate() const { return sound_->sampleRate(); }
  const assets::Sound& sound() const { return *sound_; }
  /// In samples.
  double position() const { return position_; }
  bool isPlaying() const { return playing_; }
  bool loops() const { return range_.loops; }
  bool isRetired() const { return retired_; }
  double volume() const { return volume_; }

  /// The samples that play next: at least 32, and at most a quarter of a second's.
  std::vector<assets::StereoSample> upcoming(int milliseconds) const;

  void start(const PlayStyle& style);
  void stop();
  /// Stops, and keeps later loads of the path from sharing this voice.
  void retire() {
    stop();
    retired_ = true;
  }
  void setVolume(double volume);
  void setPan(double pan);
  void setFade(double volumePerSecond) { fade_ = volumePerSecond; }
  void setDivision(Division division);
  /// Jumps to a sample, or if it is not playing, will start there once.
  void seek(double sample);
  /// In samples a second; 0 is the sound's own.
  void setRate(int rate);
  /// From now on an Ogg file counts as long, however short it is.
  void streamOgg() { isShort_ = isShort_ && !sound_->isOgg(); }
  /// Call after a division's volume has changed.
  void updateGain();

  void advance(double seconds);
  void stepFade(double seconds);

 private:
  double loudness() const;
  PlayRange rangeOf(const PlayStyle& style) const;
  void send(MixerCommand::Action action);

  std::string key_;
  std::shared_ptr<const assets::Sound> sound_;
  const DivisionVolumes& divisionVolumes_;
  Mixer* mixer_;
  std::uint64_t id_;

  std::optional<Division> division_;
  double volume_ = kFullVolume;
  double panDecibels_ = 0;  ///< What the far channel loses; positive when that is the left one.
  double fade_ = 0;
  Gain gain_;

  PlayRange range_;
  double position_ = 0;
  double nextStart_ = 0;
  /// Opened when a script first asks for samples.
  mutable std::unique_ptr<assets::SoundDecoder> decoder_;
  int rate_ = 0;
  bool isShort_ = sound_->isShort();
  bool playing_ = false;
  bool interrupted_ = false;
  bool retired_ = false;
};

}  // namespace tamaya::audio
