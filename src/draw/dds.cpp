#include "draw/dds.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace tamaya::draw {
namespace {

constexpr std::size_t kHeaderSize = 128;
// Where the header keeps its pixel format.
enum Offset : std::size_t {
  kFlags = 80,
  kFourCc = 84,
  kBits = 88,
  kRed = 92,
  kGreen = 96,
  kBlue = 100,
  kAlpha = 104
};
enum Flag : std::uint32_t { kHasAlpha = 0x1, kOnlyAlpha = 0x2, kHasFourCc = 0x4, kLuminance = 0x20000 };

constexpr int kBlockSide = 4;
using Block = std::array<Color, kBlockSide * kBlockSide>;

std::uint64_t littleEndian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    number |= std::uint64_t{static_cast<std::uint8_t>(bytes[i])} << 8 * i;
  }
  return number;
}

std::uint8_t channelOf(std::uint64_t pixel, std::uint32_t mask, std::uint8_t absent = 0) {
  return mask != 0 ? static_cast<std::uint8_t>(((pixel & mask) * 255 + mask / 2) / mask) : absent;
}

std::uint8_t mix(int from, int to, int step, int steps) {
  return static_cast<std::uint8_t>((from * (steps - step) + to * step + steps / 2) / steps);
}

Block decodeColors(std::string_view bytes, bool mayHaveHoles) {
  const std::uint64_t first = littleEndian(bytes.substr(0, 2));
  const std::uint64_t second = littleEndian(bytes.substr(2, 2));
  const auto from565 = [](std::uint64_t bits) {
    return Color{channelOf(bits, 0xF800), channelOf(bits, 0x07E0), channelOf(bits, 0x001F), 255};
  };
  const Color a = from565(first);
  const Color b = from565(second);
  const auto between = [&](int step, int steps) {
    return Color{mix(a.r, b.r, step, steps), mix(a.g, b.g, step, steps), mix(a.b, b.b, step, steps), 255};
  };
  const auto palette = mayHaveHoles && first <= second ? std::array{a, b, between(1, 2), kTransparent}
                                                       : std::array{a, b, between(1, 3), between(2, 3)};
  Block block;
  std::uint64_t indices = littleEndian(bytes.substr(4, 4));
  for (Color& pixel : block) {
    pixel = palette[indices & 3];
    indices >>= 2;
  }
  return block;
}

void addListedAlpha(std::string_view bytes, Block& block) {
  std::uint64_t alphas = littleEndian(bytes);
  for (Color& pixel : block) {
    pixel.a = channelOf(alphas, 0xF);
    alphas >>= 4;
  }
}

void addInterpolatedAlpha(std::string_view bytes, Block& block) {
  const auto first = static_cast<std::uint8_t>(bytes[0]);
  const auto second = static_cast<std::uint8_t>(bytes[1]);
  std::array<std::uint8_t, 8> palette{first, second, 0, 0, 0, 0, 0, 255};
  const int steps = first > second ? 7 : 5;
  for (int step = 1; step < steps; ++step) palette[step + 1] = mix(first, second, step, steps);
  std::uint64_t indices = littleEndian(bytes.substr(2));
  for (Color& pixel : block) {
    pixel.a = palette[indices & 7];
    indices >>= 3;
  }
}

}  // namespace

std::optional<DdsFile> DdsFile::open(std::string_view bytes) {
  return bytes.starts_with("DDS ") && bytes.size() >= kHeaderSize ? std::optional(DdsFile(bytes))
                                                                  : std::nullopt;
}

std::uint32_t DdsFile::field(std::size_t offset) const {
  return static_cast<std::uint32_t>(littleEndian(bytes_.substr(offset, 4)));
}

std::string_view DdsFile::pixelData(std::size_t size) const {
  if (bytes_.size() - kHeaderSize < size) throw std::runtime_error("its pixels are cut short");
  return bytes_.substr(kHeaderSize, size);
}

Image DdsFile::decode() const {
  return (field(kFlags) & kHasFourCc) != 0 ? decodeBlocks(bytes_.substr(kFourCc, 4)) : decodeRaw();
}

Image DdsFile::decodeBlocks(std::string_view format) const {
  // DXT2 and DXT4 are stored like their successors. Direct3D, too, leaves their colours premultiplied.
  if (format < "DXT1" || format > "DXT5")
    throw std::runtime_error("its DDS compression is none of DXT1 to DXT5");
  const int columns = static_cast<int>(width());
  const int rows = static_cast<int>(height());
  const std::size_t alphaSize = format == "DXT1" ? 0 : 8;
  const std::size_t blockSize = alphaSize + 8;
  std::string_view data = pixelData(blockSize * ((columns + 3) / kBlockSide) * ((rows + 3) / kBlockSide));
  Image image(columns, rows);
  for (int top = 0; top < rows; top += kBlockSide) {
    for (int left = 0; left < columns; left += kBlockSide, data.remove_prefix(blockSize)) {
      Block block = decodeColors(data.substr(alphaSize, 8), alphaSize == 0);
      if (alphaSize != 0)
        (format < "DXT4" ? addListedAlpha : addInterpolatedAlpha)(data.substr(0, alphaSize), block);
      for (int y = 0; y < std::min(kBlockSide, rows - top); ++y) {
        std::copy_n(&block[y * kBlockSide], std::min(kBlockSide, columns - left), &image.row(top + y)[left]);
      }
    }
  }
  return image;
}

Image DdsFile::decodeRaw() const {
  const std::size_t pixelSize = field(kBits) / 8;
  if (field(kBits) % 8 != 0 || pixelSize < 1 || pixelSize > 4) {
    throw std::runtime_error("its DDS pixels are not of 8, 16, 24 or 32 bits");
  }
  const bool isGrey = (field(kFlags) & kLuminance) != 0;
  const std::uint32_t red = field(kRed);
  const std::uint32_t green = isGrey ? red : field(kGreen);
  const std::uint32_t blue = isGrey ? red : field(kBlue);
  const std::uint32_t alpha = (field(kFlags) & (kHasAlpha | kOnlyAlpha)) != 0 ? field(kAlpha) : 0;
  std::string_view data = pixelData(pixelSize * width() * height());
  Image image(static_cast<int>(width()), static_cast<int>(height()));
  for (Color& pixel : image.pixels()) {
    const std::uint64_t bits = littleEndian(data.substr(0, pixelSize));
    pixel = {channelOf(bits, red), channelOf(bits, green), channelOf(bits, blue),
             channelOf(bits, alpha, 255)};
    data.remove_prefix(pixelSize);
  }
  return image;
}

}  // namespace tamaya::draw
