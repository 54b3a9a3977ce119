#include <tamaya/draw/draw_list.hpp>

#include "draw/world_transform.hpp"

#include <limits>
#include <numeric>
#include <stdexcept>

namespace tamaya::draw {
namespace {

using Kind = Command::Kind;

Kind kindOf(Topology topology) {
  const std::size_t corners = cornerCount(topology);
  if (corners == 1) {
    return Kind::Points;
  }
  return corners == 2 ? Kind::Lines : Kind::Triangles;
}

/// The topology is a template argument so that each loop is free of branches.
template <Topology kTopology>
void listConnected(std::span<std::uint32_t> indices, std::size_t base) {
  constexpr std::size_t kCorners = cornerCount(kTopology);
  for (std::size_t k = 0; k < indices.size() / kCorners; ++k) {
    const auto corners = primitiveCorners(kTopology, k);
    for (std::size_t i = 0; i < kCorners; ++i) {
      indices[k * kCorners + i] = static_cast<std::uint32_t>(base + corners[i]);
    }
  }
}

/// Spells out the corners of every primitive, counting vertices from `base`.
void listCorners(Topology topology, std::span<std::uint32_t> indices, std::size_t base) {
  switch (topology) {
    case Topology::LineStrip: listConnected<Topology::LineStrip>(indices, base); break;
    case Topology::TriangleStrip: listConnected<Topology::TriangleStrip>(indices, base); break;
    case Topology::TriangleFan: listConnected<Topology::TriangleFan>(indices, base); break;
    default: std::iota(indices.begin(), indices.end(), static_cast<std::uint32_t>(base));
  }
}

}  // namespace

void DrawList::reset() {
  commands_.clear();
  vertices_.clear();
  clipVertices_.truncate(0);
  varyings_.clear();
  indices_.truncate(0);
  sprites_.truncate(0);
  circles_.truncate(0);
}

void DrawList::clear(Color color, std::optional<Rect> area) {
  commands_.push_back({.kind = Kind::ClearColor, .state = {.scissor = area}, .clearColor = color});
}

void DrawList::clearDepth(float depth, std::optional<Rect> area) {
  commands_.push_back({.kind = Kind::ClearDepth,
                       .state = {.scissor = area},
                       .clearDepth = depth > 0 ? std::min(depth, 1.0F) : 0});
}

void DrawList::draw(Topology topology, std::span<const Vertex> vertices, const RenderState& state) {
  addPrimitives(topology, store(vertices), {}, state);
}

void DrawList::draw(Topology topology, std::span<const WorldVertex> vertices, const WorldState& world,
                    const RenderState& state) {
  addPrimitives(topology, store(vertices, world), batchIn(world), state);
}

void DrawList::drawIndexed(Topology topology, std::span<const Vertex> vertices,
                           std::span<const std::uint32_t> indices, const RenderState& state) {
  Run run = store(vertices);
  run.order = indices;
  addPrimitives(topology, run, {}, state);
}

void DrawList::drawIndexed(Topology topology, std::span<const WorldVertex> vertices,
                           std::span<const std::uint32_t> indices, const WorldState& world,
                           const RenderState& state) {
  Run run = store(vertices, world);
  run.order = indices;
  addPrimitives(topology, run, batchIn(world), state);
}

void DrawList::drawShaded(Topology topology, std::span<const ClipVertex> vertices,
                          std::span<const float> varyings, std::span<const std::uint32_t> indices,
                          const RenderState& state) {
  if (vertices.empty()) {
    return;
  }
  Run run{clipVertices_.size(), vertices.size()};
  if (!indices.empty()) {
    run.order = indices;
  }
  std::copy(vertices.begin(), vertices.end(), clipVertices_.append(vertices.size()).begin());
  Batch batch{.inClipSpace = true, .varyingCount = std::ssize(varyings) / std::ssize(vertices)};
  if (batch.varyingCount > 0) {
    batch.varyingOrigin = std::ssize(varyings_) - static_cast<std::ptrdiff_t>(run.first) * batch.varyingCount;
    varyings_.insert(varyings_.end(), varyings.begin(), varyings.end());
  }
  addPrimitives(topology, run, batch, state);
}

std::span<Sprite> DrawList::appendSprites(std::size_t count, const RenderState& state) {
  const std::span<Sprite> sprites = sprites_.append(count);
  addCommand({.kind = Kind::Sprites}, state, sprites_.size() - count, count);
  return sprites;
}

std::span<Circle> DrawList::appendCircles(std::size_t count, Edge edge, const RenderState& state) {
  const std::span<Circle> circles = circles_.append(count);
  RenderState untextured = state;
  untextured.texture = nullptr;
  untextured.shader = nullptr;
  addCommand({.kind = Kind::Circles, .edge = edge}, untextured, circles_.size() - count, count);
  return circles;
}

void DrawList::dropLast(std::size_t count) {
  if (count == 0) {
    return;
  }
  Command* last = commands_.empty() ? nullptr : &commands_.back();
  if (last == nullptr || (last->kind != Kind::Sprites && last->kind != Kind::Circles) ||
      count > last->count) {
    throw std::logic_error("DrawList::dropLast: fewer sprites or circles than that were just appended");
  }
  last->count -= count;
  if (last->kind == Kind::Sprites) {
    sprites_.truncate(last->first + last->count);
  } else {
    circles_.truncate(last->first + last->count);
  }
  if (last->count == 0) {
    commands_.pop_back();
  }
}

DrawList::Run DrawList::store(std::span<const Vertex> vertices) {
  const Run run{vertices_.size(), vertices.size()};
  vertices_.insert(vertices_.end(), vertices.begin(), vertices.end());
  return run;
}

DrawList::Run DrawList::store(std::span<const WorldVertex> vertices, const WorldState& world) {
  const Run run{clipVertices_.size(), vertices.size()};
  toClipSpace(vertices, world, clipVertices_.append(vertices.size()));
  return run;
}

DrawList::Batch DrawList::batchIn(const WorldState& world) {
  return {.inClipSpace = true, .fogColor = world.fog ? std::optional(world.fog->color) : std::nullopt};
}

void DrawList::addPrimitives(Topology topology, const Run& run, Batch batch, const RenderState& state) {
  if (run.first + run.count > std::numeric_limits<std::uint32_t>::max()) {
    throw std::length_error("a DrawList holds at most 4,294,967,295 vertices");
  }
  const std::size_t corners = cornerCount(topology);
  const std::size_t first = indices_.size();
  const std::span<std::uint32_t> indices =
      indices_.append(corners * primitiveCount(topology, run.order ? run.order->size() : run.count));
  listCorners(topology, indices, run.order ? 0 : run.first);
  if (run.order) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < indices.size(); at += corners) {
      bool valid = true;
      for (std::size_t i = 0; i < corners; ++i) {
        const std::uint32_t index = (*run.order)[indices[at + i]];
        valid = valid && index < run.count;
        indices[kept + i] = static_cast<std::uint32_t>(run.first + index);
      }
      kept += valid ? corners : 0;
    }
    indices_.truncate(first + kept);
  }
  batch.kind = kindOf(topology);
  addCommand(batch, state, first, indices_.size() - first);
}

void DrawList::addCommand(const Batch& batch, const RenderState& state, std::size_t first,
                          std::size_t count) {
  if (count == 0) {
    return;
  }
  if (!commands_.empty()) {
    Command& last = commands_.back();
    if (last.kind == batch.kind && last.inClipSpace == batch.inClipSpace && last.fogColor == batch.fogColor &&
        last.edge == batch.edge && last.varyingCount == batch.varyingCount &&
        last.varyingOrigin == batch.varyingOrigin && last.state == state) {
      last.count += count;
      return;
    }
  }
  commands_.push_back({batch.kind,
                       state,
                       first,
                       count,
                       batch.inClipSpace,
                       batch.fogColor,
                       batch.edge,
                       {},
                       1,
                       batch.varyingCount,
                       batch.varyingOrigin});
}

}  // namespace tamaya::draw
