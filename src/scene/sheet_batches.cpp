#include "scene/sheet_batches.hpp"

#include <span>

namespace tamaya::scene {

void SheetBatches::reset() {
  recent_ = {};
  std::erase_if(batches_, [](const auto& entry) {
    return entry.second.sprites.empty() && entry.second.ribbons.empty();
  });
  for (auto& [key, batch] : batches_) {
    batch.sprites.clear();
    batch.ribbons.clear();
    batch.ribbonVertices.clear();
  }
}

void SheetBatches::drawPriority(int priority, const Layer& layer, draw::DrawList& list) const {
  const auto firstOf = [&](std::uint64_t level) { return batches_.lower_bound(level << kPriorityShift); };
  for (auto entry = firstOf(priority), end = firstOf(priority + 1); entry != end; ++entry) {
    const SheetBatch& batch = entry->second;
    if (batch.sprites.empty() && batch.ribbons.empty()) continue;
    const draw::RenderState state = layer.state(batch.picture, batch.blend);
    std::size_t drawn = 0;
    const auto drawSpritesUpTo = [&](std::size_t count) {
      if (count > drawn)
        std::copy_n(&batch.sprites[drawn], count - drawn, list.appendSprites(count - drawn, state).begin());
      drawn = count;
    };
    std::span<const draw::Vertex> vertices = batch.ribbonVertices;
    for (const SheetBatch::Ribbon& ribbon : batch.ribbons) {
      drawSpritesUpTo(ribbon.spritesBefore);
      list.draw(draw::Topology::TriangleStrip, vertices.first(ribbon.vertexCount), state);
      vertices = vertices.subspan(ribbon.vertexCount);
    }
    drawSpritesUpTo(batch.sprites.size());
  }
}

}  // namespace tamaya::scene
