#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <tamaya/draw/draw_list.hpp>
#include <vector>

#include "scene/layer.hpp"

namespace tamaya::scene {

// What one sheet draws at one priority in one blend mode, in order.
struct SheetBatch {
  struct Ribbon {
    std::size_t spritesBefore;
    std::size_t vertexCount;
  };

  const assets::Picture* picture = nullptr;
  draw::Blend blend = draw::Blend::Alpha;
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
    const std::uint64_t key = keyOf(priority, source, sheet, blend);
    Recent& recent = recent_[(static_cast<std::size_t>(blend) + sheet * 8) % recent_.size()];
    if (recent.batch == nullptr || recent.key != key) {
      recent = {key, &batches_[key]};
      recent.batch->picture = &picture;
      recent.batch->blend = blend;
    }
    return *recent.batch;
  }

  void drawPriority(int priority, const Layer& layer, draw::DrawList& list) const;

 private:
  struct Recent {
    std::uint64_t key = 0;
    SheetBatch* batch = nullptr;
  };

  static constexpr int kPriorityShift = 48;

  static std::uint64_t keyOf(int priority, Source source, int sheet, draw::Blend blend) {
    // By Blend's value: additive modes come first, and plain alpha last.
    constexpr std::array<std::uint64_t, 9> kRank = {6, 5, 1, 0, 2, 3, 7, 4, 8};
    return static_cast<std::uint64_t>(priority) << kPriorityShift |
           static_cast<std::uint64_t>(source >= Source::StockItems) << 44 |
           kRank[static_cast<std::size_t>(blend)] << 40 | static_cast<std::uint64_t>(source) << 32 |
           static_cast<std::uint32_t>(sheet);
  }

  std::map<std::uint64_t, SheetBatch> batches_;
  std::array<Recent, 32> recent_{};
};

}  // namespace tamaya::scene
