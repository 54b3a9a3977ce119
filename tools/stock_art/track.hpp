#pragma once

#include <filesystem>
#include <vector>

namespace tamaya::stock_art {

constexpr int kSampleRate = 44100;

// One channel of samples.
using Sound = std::vector<double>;

// A stereo mix of fixed length. What runs past the end comes in at the start, so music loops without a seam.
class Track {
 public:
  explicit Track(double seconds);

  // `pan` runs from -1 (left) to 1.
  void add(const Sound& sound, double startSeconds, double gain, double pan = 0);

  // Adds the open air's echoes.
  void reverberate(double level);

  // Writes mono WAV or stereo Ogg Vorbis, by the extension, scaled so that the loudest sample is `peak`.
  void save(const std::filesystem::path& path, double peak) const;

 private:
  Sound left_;
  Sound right_;
};

}  // namespace tamaya::stock_art
