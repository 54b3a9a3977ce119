#pragma once

#include <tamaya/draw/image.hpp>
#include <tamaya/draw/texture.hpp>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace tamaya::draw {

/// PNG, JPEG, BMP, TGA or DDS, told by content. Throws std::runtime_error, with the cause, for anything
/// else and for more than 8192 x 8192 pixels.
[[nodiscard]] Image decodeImage(std::string_view bytes);

/// With alpha. Throws std::invalid_argument for an empty image, which a PNG cannot hold.
[[nodiscard]] std::string encodePng(const Image& image);

/// Without alpha. Throws std::invalid_argument for an empty image.
[[nodiscard]] std::string encodeJpeg(const Image& image, int quality = 90);

/// These throw std::runtime_error with the path and the cause.
[[nodiscard]] Image loadImage(const std::filesystem::path& path);
[[nodiscard]] std::shared_ptr<Texture> loadTexture(const std::filesystem::path& path);
void savePng(const Image& image, const std::filesystem::path& path);

}  // namespace tamaya::draw
