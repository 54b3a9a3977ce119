#pragma once

#include <tamaya/render/renderer.hpp>

namespace tamaya::app {

// The alpha of a game's screen means nothing, and must not show.

draw::Image readOpaque(render::Renderer& renderer, const draw::RenderTargetPtr& screen);
/// Adds the screen to the list, to fill `area`. This makes the screen itself opaque.
void drawOpaque(render::Renderer& renderer, const draw::RenderTargetPtr& screen, draw::Rect area,
                draw::DrawList& list);

/// A small copy, each of whose pixels is the mean of those that it stands for.
draw::Image thumbnailOf(const draw::Image& image);

inline draw::Vec2 vectorOf(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

inline bool contains(draw::Rect area, draw::Vec2 point) {
  const draw::Vec2 offset = point - vectorOf(area.x, area.y);
  const draw::Vec2 size = vectorOf(area.width, area.height);
  return offset.x >= 0 && offset.y >= 0 && offset.x < size.x && offset.y < size.y;
}

}  // namespace tamaya::app
