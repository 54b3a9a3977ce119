#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace tamaya::assets {

struct StereoSample {
  float left = 0;
  float right = 0;
};

/// A read position in a sound. Mono is doubled, and channels past the second are dropped.
class SoundDecoder {
 public:
  SoundDecoder() = default;
  SoundDecoder(const SoundDecoder&) = delete;
  SoundDecoder& operator=(const SoundDecoder&) = delete;
  virtual ~SoundDecoder() = default;

  virtual int sampleRate() const = 0;
  virtual std::int64_t length() const = 0;

  /// Decodes from sample `position` on. Returns fewer than `out.size()` only where the data ends.
  virtual std::size_t read(std::int64_t position, std::span<StereoSample> out) = 0;
};

/// A WAV, Ogg Vorbis or MP3 file, told by content. It stays encoded: only playing decodes it.
class Sound {
 public:
  /// Reads the header. Throws DamagedAsset.
  explicit Sound(std::string bytes);

  int sampleRate() const { return sampleRate_; }
  /// In samples per channel.
  std::int64_t length() const { return length_; }
  /// A WAV under 1 MiB or an Ogg under 2 s. These restart when played again, and loop whole.
  bool isShort() const { return isShort_; }

  bool isOgg() const;
  /// As the file states them. An MP3 has 2 and 16.
  int channels() const;
  int bitsPerSample() const;

  std::size_t memorySize() const { return bytes_.size(); }

  /// The decoder must not outlive this sound.
  std::unique_ptr<SoundDecoder> openDecoder() const;

 private:
  std::string bytes_;
  int sampleRate_ = 0;
  std::int64_t length_ = 0;
  bool isShort_ = false;
};

}  // namespace tamaya::assets
