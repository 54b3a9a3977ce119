#pragma once

#include <tamaya/draw/command.hpp>
#include <tamaya/draw/instances.hpp>
#include <tamaya/draw/render_state.hpp>
#include <tamaya/draw/texture.hpp>
#include <tamaya/draw/topology.hpp>
#include <tamaya/draw/vertex.hpp>
#include <tamaya/draw/world_state.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tamaya::draw {

/// A recording of draws, which any renderer can play into any target, any number of times.
///
/// Draws appear in the order of the calls. Neighbours of one kind and state become one command.
/// A primitive with an index past the end, or a coordinate that is not finite, is left out.
class DrawList {
 public:
  /// Forgets every draw and keeps the memory, for the next frame.
  void reset();

  /// Sets the pixels of the target, or of `area`, to `color`. Depth stays.
  void clear(Color color, std::optional<Rect> area = std::nullopt);
  void clearDepth(float depth = 1, std::optional<Rect> area = std::nullopt);

  void draw(Topology topology, std::span<const Vertex> vertices, const RenderState& state = {});
  void draw(Topology topology, std::span<const WorldVertex> vertices, const WorldState& world,
            const RenderState& state = {});
  void drawIndexed(Topology topology, std::span<const Vertex> vertices,
                   std::span<const std::uint32_t> indices, const RenderState& state = {});
  void drawIndexed(Topology topology, std::span<const WorldVertex> vertices,
                   std::span<const std::uint32_t> indices, const WorldState& world,
                   const RenderState& state = {});

  /// For vertices that a shader has placed. `varyings` has equally many numbers for each, which only
  /// `state.shader` reads. With no `indices`, the vertices are taken in order.
  void drawShaded(Topology topology, std::span<const ClipVertex> vertices, std::span<const float> varyings,
                  std::span<const std::uint32_t> indices, const RenderState& state);

  void draw(const Sprite& sprite, const RenderState& state = {}) { appendSprites(1, state)[0] = sprite; }
  void draw(const Circle& circle, Edge edge = Edge::Smooth, const RenderState& state = {}) {
    appendCircles(1, edge, state)[0] = circle;
  }

  /// Makes room for `count` instances. Assign every one, before the next call on this list.
  [[nodiscard]] std::span<Sprite> appendSprites(std::size_t count, const RenderState& state = {});
  [[nodiscard]] std::span<Circle> appendCircles(std::size_t count, Edge edge = Edge::Smooth,
                                                const RenderState& state = {});
  /// Gives back the last `count` instances of the append just made, if fewer were needed.
  void dropLast(std::size_t count);

  [[nodiscard]] std::span<const Command> commands() const { return commands_; }
  [[nodiscard]] std::span<const Vertex> vertices() const { return vertices_; }
  [[nodiscard]] std::span<const ClipVertex> clipVertices() const { return clipVertices_.used(); }
  [[nodiscard]] std::span<const float> varyings() const { return varyings_; }
  [[nodiscard]] std::span<const std::uint32_t> indices() const { return indices_.used(); }
  [[nodiscard]] std::span<const Sprite> sprites() const { return sprites_.used(); }
  [[nodiscard]] std::span<const Circle> circles() const { return circles_.used(); }

 private:
  /// An array that does not initialise again what an earlier frame has used.
  template <class T>
  class Pool {
   public:
    std::span<T> append(std::size_t count) {
      size_ = size();
      items_.resize(std::max(items_.size(), size_ + count));
      size_ += count;
      return std::span(items_).subspan(size_ - count, count);
    }
    void truncate(std::size_t size) { size_ = size; }
    // A move leaves the count behind, but not the items.
    [[nodiscard]] std::size_t size() const { return std::min(size_, items_.size()); }
    [[nodiscard]] std::span<const T> used() const { return std::span(items_).first(size()); }

   private:
    std::vector<T> items_;
    std::size_t size_ = 0;
  };

  /// Everything but the state that decides whether two draws can share a command.
  struct Batch {
    Command::Kind kind{};
    bool inClipSpace = false;
    std::optional<Color> fogColor = std::nullopt;
    Edge edge = Edge::Crisp;
    std::ptrdiff_t varyingCount = 0;
    std::ptrdiff_t varyingOrigin = 0;
  };

  /// A run of vertices that was just stored, and the order in which to take them.
  struct Run {
    std::size_t first = 0;
    std::size_t count = 0;
    std::optional<std::span<const std::uint32_t>> order = std::nullopt;
  };

  Run store(std::span<const Vertex> vertices);
  Run store(std::span<const WorldVertex> vertices, const WorldState& world);
  static Batch batchIn(const WorldState& world);
  void addPrimitives(Topology topology, const Run& run, Batch batch, const RenderState& state);
  void addCommand(const Batch& batch, const RenderState& state, std::size_t first, std::size_t count);

  std::vector<Command> commands_;
  std::vector<Vertex> vertices_;
  Pool<ClipVertex> clipVertices_;
  std::vector<float> varyings_;
  Pool<std::uint32_t> indices_;
  Pool<Sprite> sprites_;
  Pool<Circle> circles_;
};

}  // namespace tamaya::draw
