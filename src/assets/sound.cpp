#include "assets/sound.hpp"

#include <sndfile.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <cstdio>
#include <string_view>
#include <utility>
#include <vector>

#include "assets/damaged_asset.hpp"

namespace tamaya::assets {
namespace {

constexpr std::size_t kShortWavBytes = std::size_t{1} << 20;
constexpr std::int64_t kShortOggSeconds = 2;
constexpr int kMaxSampleRate = 384'000;

/// What both libraries' file callbacks work on.
struct MemoryFile {
  std::string_view bytes;
  std::int64_t position = 0;

  static MemoryFile& of(void* self) { return *static_cast<MemoryFile*>(self); }

  std::int64_t size() const { return static_cast<std::int64_t>(bytes.size()); }

  std::size_t read(void* out, std::size_t count) {
    const std::size_t copied = bytes.copy(static_cast<char*>(out), count, static_cast<std::size_t>(position));
    position += static_cast<std::int64_t>(copied);
    return copied;
  }

  std::int64_t seek(std::int64_t offset, int whence) {
    std::int64_t origin = 0;
    if (whence != SEEK_SET) origin = whence == SEEK_CUR ? position : size();
    position = origin + std::clamp(offset, -origin, size() - origin);
    return position;
  }
};

/// Ogg has its own decoder because libsndfile 1.2 gives wrong samples after most Vorbis seeks.
class VorbisDecoder final : public SoundDecoder {
 public:
  explicit VorbisDecoder(std::string_view bytes) : source_{bytes} {
    const ov_callbacks callbacks{[](void* out, std::size_t size, std::size_t count, void* self) {
                                   return MemoryFile::of(self).read(out, size * count) / size;
                                 },
                                 [](void* self, ogg_int64_t offset, int whence) {
                                   MemoryFile::of(self).seek(offset, whence);
                                   return 0;
                                 },
                                 nullptr,
                                 [](void* self) { return static_cast<long>(MemoryFile::of(self).position); }};
    if (ov_open_callbacks(&source_, &file_, nullptr, 0, callbacks) != 0) {
      throw DamagedAsset("it is an Ogg file without readable Vorbis sound");
    }
    sampleRate_ = static_cast<int>(ov_info(&file_, 0)->rate);
    length_ = ov_pcm_total(&file_, -1);
  }
  VorbisDecoder(const VorbisDecoder&) = delete;
  VorbisDecoder& operator=(const VorbisDecoder&) = delete;
  ~VorbisDecoder() override { ov_clear(&file_); }

  int sampleRate() const override { return sampleRate_; }
  std::int64_t length() const override { return length_; }

  std::size_t read(std::int64_t position, std::span<StereoSample> out) override {
    if (position != position_ && ov_pcm_seek(&file_, position) != 0) {
      position_ = -1;
      return 0;
    }
    std::size_t done = 0;
    while (done < out.size()) {
      float** channels = nullptr;
      int link = 0;
      const long count = ov_read_float(&file_, &channels, static_cast<int>(out.size() - done), &link);
      if (count == OV_HOLE) continue;
      if (count <= 0) break;
      const float* right = channels[ov_info(&file_, link)->channels > 1 ? 1 : 0];
      for (long i = 0; i < count; ++i) {
        out[done++] = {channels[0][i], right[i]};
      }
    }
    position_ = position + static_cast<std::int64_t>(done);
    return done;
  }

 private:
  MemoryFile source_;
  OggVorbis_File file_{};
  int sampleRate_ = 0;
  std::int64_t length_ = 0;
  std::int64_t position_ = 0;
};

class SndfileDecoder final : public SoundDecoder {
 public:
  explicit SndfileDecoder(std::string_view bytes) : source_{bytes} {
    open();
    if (!file_) throw DamagedAsset("it is not a readable WAV, Ogg or MP3 file");
  }

  int sampleRate() const override { return info_.samplerate; }
  std::int64_t length() const override { return info_.frames; }

  std::size_t read(std::int64_t position, std::span<StereoSample> out) override {
    if (position != position_ && !seek(position)) return 0;
    const std::size_t count = decode(static_cast<std::int64_t>(out.size()));
    const auto channels = static_cast<std::size_t>(info_.channels);
    const std::size_t right = channels > 1 ? 1 : 0;
    for (std::size_t i = 0; i < count; ++i) {
      out[i] = {interleaved_[i * channels], interleaved_[i * channels + right]};
    }
    return count;
  }

 private:
  void open() {
    SF_VIRTUAL_IO callbacks{
        [](void* self) -> sf_count_t { return MemoryFile::of(self).size(); },
        [](sf_count_t offset, int whence, void* self) -> sf_count_t {
          return MemoryFile::of(self).seek(offset, whence);
        },
        [](void* out, sf_count_t count, void* self) {
          return static_cast<sf_count_t>(MemoryFile::of(self).read(out, static_cast<std::size_t>(count)));
        },
        nullptr, [](void* self) -> sf_count_t { return MemoryFile::of(self).position; }};
    file_.reset();
    source_.position = 0;
    position_ = 0;
    info_ = {};
    file_.reset(sf_open_virtual(&callbacks, SFM_READ, &info_, &source_));
  }

  std::size_t decode(std::int64_t count) {
    interleaved_.resize(static_cast<std::size_t>(count * info_.channels));
    const sf_count_t done = sf_readf_float(file_.get(), interleaved_.data(), count);
    position_ += done;
    return static_cast<std::size_t>(done);
  }

  bool seek(std::int64_t position) {
    constexpr std::int64_t kStride = 4096;
    // An MP3 frame draws on those before it, and at low bit rates on more than libsndfile goes back for.
    constexpr std::int64_t kMp3RunUp = std::int64_t{32} * 1152;
    const bool isMp3 = (info_.format & SF_FORMAT_SUBMASK) == SF_FORMAT_MPEG_LAYER_III;
    if (info_.seekable == 0) {
      open();  // GSM can only be read from its start.
    } else {
      position_ =
          sf_seek(file_.get(), std::max<std::int64_t>(position - (isMp3 ? kMp3RunUp : 0), 0), SEEK_SET);
      if (position_ < 0) return false;
    }
    while (position_ < position && decode(std::min(kStride, position - position_)) > 0) {
    }
    return position_ == position;
  }

  MemoryFile source_;
  SF_INFO info_{};
  std::unique_ptr<SNDFILE, decltype(&sf_close)> file_{nullptr, &sf_close};
  std::vector<float> interleaved_;
  std::int64_t position_ = 0;
};

// The byte at an offset from the first such mark, if the file starts with `signature`.
int byteAfter(std::string_view bytes, std::string_view signature, std::string_view mark, std::size_t offset,
              int otherwise) {
  const std::size_t at = bytes.starts_with(signature) ? bytes.find(mark) : std::string_view::npos;
  return at != std::string_view::npos && at + offset < bytes.size()
             ? static_cast<unsigned char>(bytes[at + offset])
             : otherwise;
}

}  // namespace

Sound::Sound(std::string bytes) : bytes_(std::move(bytes)) {
  const auto decoder = openDecoder();
  sampleRate_ = decoder->sampleRate();
  length_ = std::max<std::int64_t>(decoder->length(), 0);
  if (sampleRate_ <= 0 || sampleRate_ > kMaxSampleRate) {
    throw DamagedAsset("its sample rate is not between 1 Hz and 384 kHz");
  }
  isShort_ = isOgg() ? length_ < kShortOggSeconds * sampleRate_
                     : bytes_.starts_with("RIFF") && bytes_.size() < kShortWavBytes;
}

bool Sound::isOgg() const { return bytes_.starts_with("OggS"); }

int Sound::channels() const {
  return byteAfter(bytes_, "OggS", "vorbis", 10, byteAfter(bytes_, "RIFF", "fmt ", 10, 2));
}

int Sound::bitsPerSample() const { return byteAfter(bytes_, "RIFF", "fmt ", 22, 16); }

std::unique_ptr<SoundDecoder> Sound::openDecoder() const {
  if (isOgg()) return std::make_unique<VorbisDecoder>(bytes_);
  return std::make_unique<SndfileDecoder>(bytes_);
}

}  // namespace tamaya::assets
