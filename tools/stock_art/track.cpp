#include "track.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <ogg/ogg.h>
#include <sndfile.hh>

#include "files/disk.hpp"

namespace tamaya::stock_art {
namespace {

std::size_t sampleCount(double seconds) {
  return static_cast<std::size_t>(std::lround(seconds * kSampleRate));
}

// A damped feedback delay. It goes round twice, so that the start hears the end's tail.
void addEchoes(const Sound& source, Sound& target, std::size_t delay, double level) {
  Sound memory(delay);
  double damped = 0;
  for (std::size_t time = 0; time < 2 * source.size(); ++time) {
    double& slot = memory[time % delay];
    if (time >= source.size()) {
      target[time - source.size()] += slot * level;
    }
    damped += 0.45 * (slot - damped);
    slot = source[time % source.size()] + 0.8 * damped;
  }
}

// libsndfile takes an Ogg stream's serial number from the clock; a fixed one makes the file reproducible.
void fixOggSerial(const std::filesystem::path& path) {
  constexpr int kSerialOffset = 14;
  const std::string bytes = files::readFromDisk(path).value();
  const auto size = static_cast<long>(bytes.size());
  ogg_sync_state pages;
  ogg_sync_init(&pages);
  std::copy(bytes.begin(), bytes.end(), ogg_sync_buffer(&pages, size));
  ogg_sync_wrote(&pages, size);
  std::string fixed;
  for (ogg_page page; ogg_sync_pageout(&pages, &page) == 1;) {
    std::fill_n(page.header + kSerialOffset, 4, 1);
    ogg_page_checksum_set(&page);
    fixed.append(page.header, page.header + page.header_len).append(page.body, page.body + page.body_len);
  }
  ogg_sync_clear(&pages);
  files::writeToDisk(path, fixed);
}

void writeSamples(const std::filesystem::path& path, int format, int channels, const Sound& samples) {
  SndfileHandle file(path.c_str(), SFM_WRITE, format, channels, kSampleRate);
  // The Vorbis encoder overflows the stack if it is given a whole piece at once.
  constexpr std::size_t kBlock = 4096;
  for (std::size_t start = 0; start < samples.size(); start += kBlock) {
    const auto count = static_cast<sf_count_t>(std::min(kBlock, samples.size() - start));
    if (file.write(&samples[start], count) != count) {
      throw std::runtime_error("cannot write " + path.string() + ": " + file.strError());
    }
  }
}

}  // namespace

Track::Track(double seconds) : left_(sampleCount(seconds)), right_(left_.size()) {}

void Track::add(const Sound& sound, double startSeconds, double gain, double pan) {
  std::size_t time = sampleCount(startSeconds);
  for (const double sample : sound) {
    left_[time % left_.size()] += sample * gain * std::sqrt(1 - pan);
    right_[time % left_.size()] += sample * gain * std::sqrt(1 + pan);
    ++time;
  }
}

void Track::reverberate(double level) {
  const Sound dryLeft = left_;
  const Sound dryRight = right_;
  for (const std::size_t delay : {1777U, 2269U, 2749U, 3299U, 3931U, 4583U}) {
    addEchoes(dryRight, left_, delay, level);
    addEchoes(dryLeft, right_, delay + 131, level);
  }
}

void Track::save(const std::filesystem::path& path, double peak) const {
  const bool isOgg = path.extension() == ".ogg";
  Sound samples;
  for (std::size_t time = 0; time < left_.size(); ++time) {
    if (isOgg) {
      samples.insert(samples.end(), {left_[time], right_[time]});
    } else {
      samples.push_back(left_[time] + right_[time]);
    }
  }
  const auto [lowest, highest] = std::minmax_element(samples.begin(), samples.end());
  const double gain = peak / std::max(-*lowest, *highest);
  for (double& sample : samples) {
    sample *= gain;
  }
  if (isOgg) {
    writeSamples(path, SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2, samples);
    fixOggSerial(path);
  } else {
    writeSamples(path, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1, samples);
  }
}

}  // namespace tamaya::stock_art
