#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <tamaya/draw/draw_list.hpp>
#include <vector>

#include "scene/layer.hpp"

namespace tamaya::scene {

inline draw::Vec2 toVec(world::Point point) {
  return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

inline draw::Blend unlessNone(draw::Blend own, draw::Blend fallback) {
  return own == draw::Blend::None ? fallback : own;
}

// What one sheet, or in ph3sx one side, draws at one priority in one blend mode, in order.
struct SheetBatch {
  struct Ribbon {
    std::size_t spritesBefore;
    std::size_t vertexCount;
  };

  // A stretch that is drawn alike.
  struct Run {
    const assets::Picture* picture;
    // The object whose own shader and render target count, if any do.
    const world::RenderObject* styled = nullptr;
    std::size_t spritesBefore = 0;
    std::size_t ribbonsBefore = 0;
  };

  draw::Blend blend = draw::Blend::Alpha;
  draw::Filter filter = draw::Filter::Bilinear;
  bool takesLayersShader = true;
  std::vector<Run> runs;
  std::vector<draw::Sprite> sprites;
  std::vector<Ribbon> ribbons;
  std::vector<draw::Vertex> ribbonVertices;
};

// Sorts shots and items as Danmakufu draws them: by priority, shots before items, by blend mode, by sheet.
class SheetBatches {
 public:
  enum class Source : std::uint8_t { PlayerShots, EnemyShots, StockItems, UserItems };

  // Forgets what was not drawn.
  void reset();

  SheetBatch& batch(int priority, Source source, int sheet, const assets::Picture& picture,
                    draw::Blend blend) {
    const std::uint64_t key = keyOf(priority, source >= Source::StockItems ? 1 : 0, blend) |
                              static_cast<std::uint64_t>(source) << 32 | static_cast<std::uint32_t>(sheet);
    return find(key, static_cast<std::size_t>(blend) + sheet * 8, [&](SheetBatch& found) {
      found.blend = blend;
      found.runs.assign(1, {&picture});
    });
  }

  // As ph3sx sorts them: items before shots, the player's before the enemy's, by blend mode, and then as they
  // come.
  [[gnu::always_inline]] SheetBatch& inOrder(const world::RenderObject& object, Source source,
                                             const assets::Picture& picture, draw::Blend blend,
                                             draw::Filter filter) {
    const unsigned group = (static_cast<unsigned>(source) + 2) % 4;
    SheetBatch& batch = find(keyOf(object.priority(), group, blend),
                             static_cast<std::size_t>(blend) + group * 8, [&](SheetBatch& found) {
                               found.blend = blend;
                               found.filter = filter;
                               found.takesLayersShader = source == Source::StockItems;
                             });
    const bool isStyled = source != Source::StockItems && (object.shader || object.hasOwnLook());
    const world::RenderObject* styled = isStyled ? &object : nullptr;
    if (batch.runs.empty() || batch.runs.back().picture != &picture || batch.runs.back().styled != styled)
      batch.runs.push_back({&picture, styled, batch.sprites.size(), batch.ribbons.size()});
    return batch;
  }

  void drawPriority(int priority, const Layer& layer, draw::DrawList& list) const;

 private:
  struct Recent {
    std::uint64_t key = 0;
    SheetBatch* batch = nullptr;
  };

  static constexpr int kPriorityShift = 48;

  static std::uint64_t keyOf(int priority, std::uint64_t group, draw::Blend blend) {
    // By Blend's value: additive modes come first, and plain alpha near the end.
    constexpr std::array<std::uint64_t, 10> kRank = {7, 6, 1, 0, 3, 4, 2, 5, 8, 9};
    return static_cast<std::uint64_t>(priority) << kPriorityShift | group << 44 |
           kRank[static_cast<std::size_t>(blend)] << 40;
  }

  template <class Prepare>
  SheetBatch& find(std::uint64_t key, std::size_t hint, Prepare prepare) {
    Recent& recent = recent_[hint % recent_.size()];
    if (recent.batch == nullptr || recent.key != key) {
      recent = {key, &batches_[key]};
      prepare(*recent.batch);
    }
    return *recent.batch;
  }

  std::map<std::uint64_t, SheetBatch> batches_;
  std::array<Recent, 32> recent_{};
};

}  // namespace tamaya::scene
