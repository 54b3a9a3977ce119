#pragma once

#include <tamaya/draw/image.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>

#include "app/export/ffmpeg.hpp"
#include "assets/sound.hpp"

namespace tamaya::app {

enum class VideoFormat : std::uint8_t { Gif, Mp4, WebM };

/// By the file's extension.
std::optional<VideoFormat> videoFormatOf(const std::filesystem::path& file);

/// Encodes pictures and sound. The file appears whole, or not at all. Every call throws std::runtime_error.
class VideoWriter {
 public:
  /// The file must have the extension of a VideoFormat.
  VideoWriter(std::filesystem::path file, draw::Rect size, int sampleRate);

  int picturesPerSecond() const;
  bool hasSound() const { return format_ != VideoFormat::Gif; }

  void add(const draw::Image& picture) { encoder_->feed(std::as_bytes(picture.pixels())); }
  void add(std::span<const assets::StereoSample> sound) { side_.append(std::as_bytes(sound)); }
  void finish();

 private:
  std::filesystem::path file_;
  VideoFormat format_;
  int sampleRate_;
  /// The pictures are encoded as they come. A second run joins them with the sound or a GIF's palette.
  ScratchFile pictures_;
  ScratchFile side_;
  std::optional<Ffmpeg> encoder_;
};

}  // namespace tamaya::app
