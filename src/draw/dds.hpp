#pragma once

#include <tamaya/draw/image.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace tamaya::draw {

/// The largest level of a DirectDraw Surface file.
class DdsFile {
 public:
  /// Nothing if the bytes do not start as one. They must outlive the result.
  static std::optional<DdsFile> open(std::string_view bytes);

  [[nodiscard]] std::uint32_t width() const { return field(16); }
  [[nodiscard]] std::uint32_t height() const { return field(12); }

  /// The caller checks the size first. Throws std::runtime_error with the cause.
  [[nodiscard]] Image decode() const;

 private:
  explicit DdsFile(std::string_view bytes) : bytes_(bytes) {}

  [[nodiscard]] std::uint32_t field(std::size_t offset) const;
  [[nodiscard]] std::string_view pixelData(std::size_t size) const;
  [[nodiscard]] Image decodeBlocks(std::string_view format) const;
  [[nodiscard]] Image decodeRaw() const;

  std::string_view bytes_;
};

}  // namespace tamaya::draw
