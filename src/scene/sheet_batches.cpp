#include "scene/sheet_batches.hpp"

#include <span>

#include "scene/shading.hpp"

namespace tamaya::scene {
namespace {

// Draws one run of a batch.
class RunPainter {
 public:
  RunPainter(const SheetBatch& batch, const SheetBatch::Run& run, const Layer& layer, draw::DrawList& usual)
      : layer_(layer),
        list_(run.styled != nullptr ? layer.listFor(*run.styled, usual) : usual),
        shader_(run.styled != nullptr ? run.styled->shader.get() : nullptr),
        state_(layer.state(run.picture, batch.blend)) {
    state_.filter = batch.filter;
    if (!batch.takesLayersShader) state_.shader = nullptr;
  }

  void paint(std::span<const draw::Sprite> sprites) const {
    if (shader_ == nullptr) {
      if (!sprites.empty()) std::ranges::copy(sprites, list_.appendSprites(sprites.size(), state_).begin());
      return;
    }
    for (const auto& [origin, across, down, uv, color] : sprites) {
      paint(std::array<draw::Vertex, 4>{{{origin, color, {uv.left, uv.top}},
                                         {origin + across, color, {uv.right, uv.top}},
                                         {origin + down, color, {uv.left, uv.bottom}},
                                         {origin + across + down, color, {uv.right, uv.bottom}}}});
    }
  }

  void paint(std::span<const draw::Vertex> strip) const {
    if (shader_ == nullptr) return list_.draw(draw::Topology::TriangleStrip, strip, state_);
    drawShaded(*shader_, draw::Topology::TriangleStrip, strip, state_, layer_, list_);
  }

 private:
  const Layer& layer_;
  draw::DrawList& list_;
  world::Shader* shader_;
  draw::RenderState state_;
};

void drawBatch(const SheetBatch& batch, const Layer& layer, draw::DrawList& list) {
  const std::span sprites = batch.sprites;
  std::span<const draw::Vertex> vertices = batch.ribbonVertices;
  std::size_t drawn = 0;
  std::size_t ribbon = 0;
  for (auto run = batch.runs.begin(); run != batch.runs.end(); ++run) {
    const RunPainter painter(batch, *run, layer, list);
    const auto paintSpritesUpTo = [&](std::size_t count) {
      painter.paint(sprites.subspan(drawn, count - drawn));
      drawn = count;
    };
    const bool isLast = run + 1 == batch.runs.end();
    for (; ribbon < (isLast ? batch.ribbons.size() : run[1].ribbonsBefore); ++ribbon) {
      paintSpritesUpTo(batch.ribbons[ribbon].spritesBefore);
      painter.paint(vertices.first(batch.ribbons[ribbon].vertexCount));
      vertices = vertices.subspan(batch.ribbons[ribbon].vertexCount);
    }
    paintSpritesUpTo(isLast ? sprites.size() : run[1].spritesBefore);
  }
}

}  // namespace

void SheetBatches::reset() {
  recent_ = {};
  std::erase_if(batches_, [](const auto& entry) { return entry.second.runs.empty(); });
  for (auto& [key, batch] : batches_) {
    batch.runs.clear();
    batch.sprites.clear();
    batch.ribbons.clear();
    batch.ribbonVertices.clear();
  }
}

void SheetBatches::drawPriority(int priority, const Layer& layer, draw::DrawList& list) const {
  const auto firstOf = [&](std::uint64_t level) { return batches_.lower_bound(level << kPriorityShift); };
  for (auto entry = firstOf(priority), end = firstOf(priority + 1); entry != end; ++entry)
    drawBatch(entry->second, layer, list);
}

}  // namespace tamaya::scene
