#include <tamaya/draw/sprite_batch.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

namespace tamaya::draw {

Sprite place(const Texture& texture, const Placement& placement) {
  const Box whole = Box::of(texture.bounds());
  const Box source = placement.source.value_or(whole);
  const Vec2 direction = placement.rotation == 0 ? Vec2{1, 0} : polar(1, placement.rotation);
  const Vec2 across = direction * (source.width * placement.scale.x);
  const Vec2 down = perpendicular(direction) * (source.height * placement.scale.y);
  return {placement.position - across * placement.pivot.x - down * placement.pivot.y,
          across,
          down,
          {source.x / whole.width, source.y / whole.height, (source.x + source.width) / whole.width,
           (source.y + source.height) / whole.height},
          placement.color};
}

SpriteBatch::SpriteBatch(TexturePtr texture) : texture_(std::move(texture)) {
  if (!texture_) {
    throw std::invalid_argument("SpriteBatch: the texture is null");
  }
}

std::size_t SpriteBatch::add(const Placement& placement) {
  sprites_.push_back(place(*texture_, placement));
  return sprites_.size() - 1;
}

void SpriteBatch::set(std::size_t index, const Placement& placement) {
  if (index >= size()) {
    throw std::out_of_range("SpriteBatch: there is no sprite " + std::to_string(index));
  }
  sprites_[index] = place(*texture_, placement);
}

void SpriteBatch::setDrawRange(std::size_t first, std::size_t count) {
  first_ = first;
  count_ = count;
}

std::span<const Sprite> SpriteBatch::drawn() const {
  const std::size_t first = std::min(first_, size());
  return std::span(sprites_).subspan(first, std::min(count_, size() - first));
}

}  // namespace tamaya::draw
