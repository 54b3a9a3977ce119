#include <tamaya/draw/primitive_batch.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>

namespace tamaya::draw {
namespace {

constexpr std::size_t kQuadCorners = 4;
constexpr std::size_t kQuadIndices = 6;

/// A buffer is cut at a multiple of this: between primitives, and in a triangle strip after an
/// even number of them, so that the next buffer starts with the same winding.
std::size_t cutMultiple(Topology topology) {
  if (isList(topology)) {
    return cornerCount(topology);
  }
  return topology == Topology::TriangleStrip ? 2 : 1;
}

}  // namespace

template <typename VertexType>
BasicBatch<VertexType>::BasicBatch(DrawList& list, std::size_t capacity) : list_(list) {
  if (capacity < kMinCapacity || capacity > kMaxCapacity) {
    throw std::invalid_argument("PrimitiveBatch: the capacity must be from " + std::to_string(kMinCapacity) +
                                " to " + std::to_string(kMaxCapacity) + ", not " + std::to_string(capacity));
  }
  buffer_.resize(capacity);
}

template <typename VertexType>
void BasicBatch<VertexType>::begin(Topology topology, const RenderState& state) {
  requireIdle("begin");
  if (topology < Topology::PointList || topology > Topology::TriangleFan) {
    throw std::invalid_argument("PrimitiveBatch: there is no topology " +
                                std::to_string(static_cast<int>(topology)));
  }
  topology_ = topology;
  quads_ = false;
  state_ = state;
  next_ = buffer_.data();
  limit_ = next_ + capacity() - capacity() % cutMultiple(topology);
}

template <typename VertexType>
void BasicBatch<VertexType>::beginQuads(const RenderState& state) {
  begin(Topology::TriangleList, state);
  quads_ = true;
  const std::size_t quads = capacity() / kQuadCorners;
  limit_ = next_ + quads * kQuadCorners;
  for (std::size_t quad = quadIndices_.size() / kQuadIndices; quad < quads; ++quad) {
    for (const std::size_t corner : {0, 1, 2, 0, 2, 3}) {
      quadIndices_.push_back(static_cast<std::uint32_t>(quad * kQuadCorners + corner));
    }
  }
}

template <typename VertexType>
void BasicBatch<VertexType>::end() {
  requireActive("end");
  flush();
  next_ = nullptr;
  limit_ = nullptr;
  state_ = {};
}

template <typename VertexType>
void BasicBatch<VertexType>::addAll(ListView<VertexType> vertices) {
  requireActive("add");
  for (std::span<const VertexType> rest = vertices; !rest.empty();) {
    if (next_ == limit_) {
      makeRoom();
    }
    const std::size_t count = std::min<std::size_t>(rest.size(), limit_ - next_);
    next_ = std::copy_n(rest.data(), count, next_);
    rest = rest.subspan(count);
  }
}

template <typename VertexType>
void BasicBatch<VertexType>::makeRoom() {
  requireActive("add");
  flush();
  VertexType* const first = buffer_.data();
  switch (topology_) {
    case Topology::LineStrip: next_ = std::copy(limit_ - 1, limit_, first); break;
    case Topology::TriangleStrip: next_ = std::copy(limit_ - 2, limit_, first); break;
    // The hub stays where it is.
    case Topology::TriangleFan: next_ = std::copy(limit_ - 1, limit_, first + 1); break;
    default: next_ = first;
  }
}

template <typename VertexType>
void BasicBatch<VertexType>::flush() {
  const std::span<const VertexType> vertices(buffer_.data(), next_);
  const auto send = [&](const auto&... world) {
    if (quads_) {
      const auto indices = std::span(quadIndices_).first(vertices.size() / kQuadCorners * kQuadIndices);
      list_.drawIndexed(topology_, vertices, indices, world..., state_);
    } else {
      list_.draw(topology_, vertices, world..., state_);
    }
  };
  if constexpr (std::is_same_v<VertexType, WorldVertex>) {
    send(world_);
  } else {
    send();
  }
  ++flushCount_;
}

template <typename VertexType>
void BasicBatch<VertexType>::requireIdle(const char* call) const {
  if (active()) {
    throw std::logic_error(std::string("PrimitiveBatch: ") + call +
                           "() was called before the last begin() had its end()");
  }
}

template <typename VertexType>
void BasicBatch<VertexType>::requireActive(const char* call) const {
  if (!active()) {
    throw std::logic_error(std::string("PrimitiveBatch: ") + call + "() was called without begin()");
  }
}

template class BasicBatch<Vertex>;
template class BasicBatch<WorldVertex>;

}  // namespace tamaya::draw
