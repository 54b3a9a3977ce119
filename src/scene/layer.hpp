#pragma once

#include <functional>
#include <optional>
#include <tamaya/draw/draw_list.hpp>
#include <tamaya/draw/instances.hpp>
#include <tamaya/draw/render_state.hpp>
#include <tamaya/draw/world_state.hpp>

#include "assets/picture.hpp"
#include "world/primitive.hpp"

namespace tamaya::scene {

// What a matrix does to the plane in which 2D vertices lie.
struct FlatMap {
  static FlatMap of(const draw::Mat4& matrix) {
    const auto& [x, y, z, w] = matrix.rows;
    return {{x.x, x.y}, {y.x, y.y}, {z.x + w.x, z.y + w.y}};
  }

  draw::Vec2 turn(draw::Vec2 offset) const { return x * offset.x + y * offset.y; }
  draw::Vec2 operator()(draw::Vec2 point) const { return turn(point) + origin; }
  FlatMap then(const FlatMap& next) const { return {next.turn(x), next.turn(y), next(origin)}; }

  // The corners take Danmakufu's half pixel before they are mapped.
  draw::Sprite quad(draw::Vec2 corner, draw::Vec2 size, draw::UvRect uv, draw::Color color) const {
    return {(*this)(corner - draw::Vec2{world::kHalfPixel, world::kHalfPixel}), x * size.x, y * size.y, uv,
            color};
  }
  // A rectangle about its centre, turned by a unit vector, and without the half pixel.
  draw::Sprite about(draw::Vec2 centre, draw::Vec2 unit, draw::Vec2 size, draw::UvRect uv,
                     draw::Color color) const {
    const draw::Vec2 across = turn(unit * size.x);
    const draw::Vec2 down = turn(draw::Vec2{-unit.y, unit.x} * size.y);
    return {(*this)(centre) - (across + down) * 0.5F, across, down, uv, color};
  }
  // A rectangle of the picture at its own size. An odd side has its extra pixel right or below.
  draw::Sprite centred(const assets::Picture& picture, const assets::TexelRect& rect,
                       draw::Color color) const {
    const int width = rect.right - rect.left;
    const int height = rect.bottom - rect.top;
    const int left = -width / 2;
    const int top = -height / 2;
    const int across = width > 0 ? width : -2 * left;
    const int down = height > 0 ? height : -2 * top;
    return quad({static_cast<float>(left), static_cast<float>(top)},
                {static_cast<float>(across), static_cast<float>(down)}, picture.uvOf(rect), color);
  }

  draw::Vec2 x{1, 0};
  draw::Vec2 y{0, 1};
  draw::Vec2 origin;
};

// Gives a list that is drawn into another target, before the list in hand is. It lasts until the next call.
using Detour = std::function<draw::DrawList&(const draw::RenderTargetPtr& target)>;

// How the things of one priority reach the screen.
struct Layer {
  draw::RenderState state(const assets::Picture* picture, draw::Blend blend) const {
    return {.texture = picture != nullptr ? picture->texture : nullptr,
            .blend = blend,
            .targetAlpha = targetAlpha,
            .cull = draw::Cull::None,
            .viewport = viewport,
            .shader = shader};
  }

  // The list of an object's own render target, else `usual`.
  draw::DrawList& listFor(const world::RenderObject& object, draw::DrawList& usual) const {
    const assets::PicturePtr target =
        detour != nullptr && object.hasOwnLook() ? object.look().target.lock() : nullptr;
    return target ? (*detour)(target->target) : usual;
  }

  std::optional<draw::Rect> viewport;
  // The playing field's origin and the 2D camera, where they apply.
  draw::Mat4 camera;
  // The 3D camera and the fog.
  draw::WorldState space;
  std::shared_ptr<const draw::PixelShader> shader;
  draw::TargetAlpha targetAlpha = draw::TargetAlpha::LikeColor;
  bool fogsAfterProjection = false;
  // A script is drawing, in the middle of a frame.
  bool isMidFrame = false;
  // Null where objects' own targets do not count.
  const Detour* detour = nullptr;
};

// Both are rounded down, as in Danmakufu.
inline draw::Color withAlphaScaled(draw::Color color, double factor) {
  color.a = world::channel(truncated(color.a * factor));
  return color;
}

inline draw::Color allScaled(draw::Color color, double factor) {
  const auto scaled = [&](std::uint8_t value) { return world::channel(truncated(value * factor)); };
  return {scaled(color.r), scaled(color.g), scaled(color.b), scaled(color.a)};
}

}  // namespace tamaya::scene
