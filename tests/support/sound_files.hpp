#pragma once

#include <sndfile.h>

#include <cmath>
#include <filesystem>
#include <stdexcept>
#include <vector>

namespace tamaya::testing {

// A rising tone, so that no stretch of it is like another.
inline std::vector<float> chirp(int length) {
  std::vector<float> samples(length);
  for (int i = 0; i < length; ++i) samples[i] = static_cast<float>(0.5 * std::sin(i * (0.05 + i * 2e-7)));
  return samples;
}

// `format` is one of libsndfile's.
inline void writeSound(const std::filesystem::path& file, const std::vector<float>& samples, int format,
                       int sampleRate = 44'100, int channels = 1) {
  SF_INFO info{0, sampleRate, channels, format, 0, 0};
  SNDFILE* out = sf_open(file.c_str(), SFM_WRITE, &info);
  if (out == nullptr) throw std::runtime_error(sf_strerror(nullptr));
  sf_write_float(out, samples.data(), std::ssize(samples));
  sf_close(out);
}

}  // namespace tamaya::testing
