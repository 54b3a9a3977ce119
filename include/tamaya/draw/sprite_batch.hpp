#pragma once

#include <tamaya/draw/instances.hpp>
#include <tamaya/draw/plane.hpp>
#include <tamaya/draw/texture.hpp>

#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace tamaya::draw {

/// Where and how a texture, or a part of it, is drawn.
struct Placement {
  Vec2 position{};
  float rotation = 0;
  Vec2 scale{1, 1};  ///< A negative factor mirrors.
  Color color = kWhite;
  /// In texels; by default the whole texture.
  std::optional<Box> source = std::nullopt;
  /// The point that lies at `position` and is turned about: {0, 0} is the top left, {1, 1} the bottom right.
  Vec2 pivot{0.5F, 0.5F};
};

/// The parallelogram of a placement, in the coordinates that its position is in.
Sprite place(const Texture& texture, const Placement& placement);

/// Sprites from one texture, placed once and drawn many times.
class SpriteBatch {
 public:
  /// Throws std::invalid_argument for a null texture.
  explicit SpriteBatch(TexturePtr texture);

  /// Returns the sprite's index.
  std::size_t add(const Placement& placement);
  /// Throws std::out_of_range for an index past the end.
  void set(std::size_t index, const Placement& placement);
  void clear() { sprites_.clear(); }
  /// Draws only these sprites from now on. With no arguments, all.
  void setDrawRange(std::size_t first = 0, std::size_t count = kAll);

  [[nodiscard]] std::size_t size() const { return sprites_.size(); }
  [[nodiscard]] const TexturePtr& texture() const { return texture_; }
  [[nodiscard]] std::span<const Sprite> drawn() const;

 private:
  static constexpr std::size_t kAll = std::numeric_limits<std::size_t>::max();

  TexturePtr texture_;
  std::vector<Sprite> sprites_;
  std::size_t first_ = 0;
  std::size_t count_ = kAll;
};

}  // namespace tamaya::draw
