#pragma once

#include <tamaya/draw/draw_list.hpp>
#include <tamaya/draw/list_view.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace tamaya::draw {

/// Draws vertex by vertex: `begin`, `add`, `end`. Use `PrimitiveBatch` or `WorldBatch`.
///
/// A full buffer goes to the list by itself, and strips and fans carry on from where they were,
/// so the capacity never changes the picture. Misuse throws std::logic_error.
template <typename VertexType>
class BasicBatch {
 public:
  using Position = decltype(VertexType::position);

  static constexpr std::size_t kMinCapacity = 4;
  static constexpr std::size_t kMaxCapacity = std::size_t{1} << 24U;

  /// The list must outlive the batch. The default buffer fits a first-level cache.
  explicit BasicBatch(DrawList& list, std::size_t capacity = 512);
  BasicBatch(const BasicBatch&) = delete;
  BasicBatch& operator=(const BasicBatch&) = delete;
  ~BasicBatch() = default;

  void begin(Topology topology, const RenderState& state = {});
  /// Every four vertices, in order round its edge, make a quad.
  void beginQuads(const RenderState& state = {});
  /// Vertices that complete no primitive are dropped.
  void end();

  void add(const VertexType& vertex) { *reserve() = vertex; }
  void add(Position position, Color color, Vec2 uv) { *reserve() = {position, color, uv}; }
  void add(Position position, Color color) { add(position, color, uv_); }
  void add(float x, float y) { add(Position{x, y}, color_, uv_); }
  void add(float x, float y, float z) requires std::is_same_v<VertexType, WorldVertex> {
    // Clang 14 compiles this for every vertex type, whatever the constraint says.
    if constexpr (std::is_same_v<VertexType, WorldVertex>) {
      add(Position{x, y, z}, color_, uv_);
    }
  }
  void addAll(ListView<VertexType> vertices);

  /// The colour and texture coordinate of later vertices that name none.
  void setColor(Color color) { color_ = color; }
  void setUv(Vec2 uv) { uv_ = uv; }
  /// The matrices, light and fog of later runs. Not allowed between `begin` and `end`.
  void setWorld(const WorldState& world) requires std::is_same_v<VertexType, WorldVertex> {
    requireIdle("setWorld");
    world_ = world;
  }

  [[nodiscard]] bool active() const { return limit_ != nullptr; }
  [[nodiscard]] std::size_t capacity() const { return buffer_.size(); }
  /// How many times vertices have gone to the list.
  [[nodiscard]] std::size_t flushCount() const { return flushCount_; }

 private:
  VertexType* reserve() {
    // Outside `begin` and `end` both are null, so one comparison also catches misuse.
    if (next_ == limit_) [[unlikely]] {
      makeRoom();
    }
    return next_++;
  }
  void makeRoom();
  void flush();
  void requireIdle(const char* call) const;
  void requireActive(const char* call) const;

  DrawList& list_;
  std::vector<VertexType> buffer_;
  VertexType* next_ = nullptr;
  VertexType* limit_ = nullptr;
  Topology topology_ = Topology::PointList;
  bool quads_ = false;
  std::vector<std::uint32_t> quadIndices_;
  RenderState state_;
  WorldState world_;
  Color color_ = kWhite;
  Vec2 uv_;
  std::size_t flushCount_ = 0;
};

using PrimitiveBatch = BasicBatch<Vertex>;
using WorldBatch = BasicBatch<WorldVertex>;

extern template class BasicBatch<Vertex>;
extern template class BasicBatch<WorldVertex>;

}  // namespace tamaya::draw
