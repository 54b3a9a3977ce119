#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <unordered_map>
#include <vector>

#include "assets/sound.hpp"
#include "audio/playback.hpp"

namespace tamaya::audio {

struct MixerCommand {
  enum class Action : std::uint8_t {
    Start,   ///< From `position`.
    Resume,  ///< From where the voice was stopped.
    Stop,
    SetGain,  ///< And the rate.
    Remove,
  };

  Action action = Action::Stop;
  std::uint64_t voice = 0;
  Gain gain;
  std::shared_ptr<const assets::Sound> sound;
  PlayRange range;
  std::int64_t position = 0;
  /// In samples a second; 0 is the sound's own.
  int rate = 0;
};

/// Adds up the playing voices. One thread sends commands; the same or another one calls `mix`.
class Mixer {
 public:
  /// The rate of nearly all game music, which therefore plays without resampling.
  static constexpr int kDefaultSampleRate = 44'100;

  explicit Mixer(int sampleRate = kDefaultSampleRate) : sampleRate_(sampleRate) {}

  int sampleRate() const { return sampleRate_; }

  /// A voice number that this mixer has not given out before. For the sending thread.
  std::uint64_t newVoice() { return ++lastVoice_; }

  /// Takes effect at the start of the next `mix`, and never waits for a running one.
  void send(MixerCommand command);

  /// Overwrites `out` with the next samples, each within -1 to 1.
  void mix(std::span<assets::StereoSample> out);

  /// In place of `mix`: lets so many samples pass unheard, which is far quicker.
  void skip(std::size_t count);

  /// The listener's own factors, on top of all that the game sets. For any thread.
  void setVolumes(float music, float effects) {
    musicVolume_ = music;
    effectsVolume_ = effects;
  }

 private:
  void applyPending();
  void apply(const MixerCommand& command);

  int sampleRate_;
  std::atomic<float> musicVolume_ = 1;
  std::atomic<float> effectsVolume_ = 1;
  std::uint64_t lastVoice_ = 0;
  std::mutex mutex_;
  std::vector<MixerCommand> pending_;
  std::vector<MixerCommand> applying_;
  std::unordered_map<std::uint64_t, Playback> voices_;
};

}  // namespace tamaya::audio
