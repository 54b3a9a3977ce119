#include <tamaya/draw/texture.hpp>

#include <algorithm>
#include <utility>

namespace tamaya::draw {

Texture::Texture(Image image) : image_(std::move(image)), width_(image_.width()), height_(image_.height()) {}

Texture::Texture(int width, int height) : width_(width), height_(height), isTarget_(true) {
  checkImageSize(width, height);
}

std::shared_ptr<Texture> Texture::create(Image image) {
  return std::make_shared<Texture>(Texture(std::move(image)));
}

void Texture::update(const Image& source, int x, int y) {
  const Rect area = intersection(image_.bounds(), {x, y, source.width(), source.height()});
  if (area.empty()) {
    return;
  }
  image_.paste(source, x, y);
  rowVersions_.resize(static_cast<std::size_t>(height_));
  std::fill_n(rowVersions_.begin() + area.y, area.height, ++version_);
}

Rect Texture::changedSince(std::uint64_t version) const {
  if (version >= version_) {
    return {};
  }
  const auto isNewer = [version](std::uint64_t row) { return row > version; };
  const auto first = std::find_if(rowVersions_.begin(), rowVersions_.end(), isNewer);
  const auto end = std::find_if(rowVersions_.rbegin(), rowVersions_.rend(), isNewer).base();
  return {0, static_cast<int>(first - rowVersions_.begin()), width_, static_cast<int>(end - first)};
}

std::shared_ptr<RenderTarget> RenderTarget::create(int width, int height) {
  return std::make_shared<RenderTarget>(RenderTarget(width, height));
}

}  // namespace tamaya::draw
