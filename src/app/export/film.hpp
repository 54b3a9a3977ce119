#pragma once

#include <functional>

#include "app/export/video_writer.hpp"
#include "audio/mixer.hpp"

namespace tamaya::app {

/// Turns a game's frames into a video that keeps the game's own pace, slow-downs included.
class Film {
 public:
  /// Throws as VideoWriter does.
  Film(const std::filesystem::path& file, draw::Rect size) : writer_(file, size, mixer_.sampleRate()) {}

  /// For the game to play its sound on.
  audio::Mixer& mixer() { return mixer_; }

  /// Each of the game's frames must be given to one of these. `draw` is not called if no picture is needed.
  void add(int framesPerSecond, const std::function<draw::Image()>& draw);
  void leaveOut(int framesPerSecond) { mixer_.skip(mixer_.sampleRate() / std::max(framesPerSecond, 1)); }

  double seconds() const { return seconds_; }
  void finish() { writer_.finish(); }

 private:
  audio::Mixer mixer_;
  VideoWriter writer_;
  double seconds_ = 0;
  std::int64_t pictures_ = 0;
  std::int64_t samples_ = 0;
};

}  // namespace tamaya::app
