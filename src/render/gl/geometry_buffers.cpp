#include "render/gl/geometry_buffers.hpp"

#include <cstddef>

#include "render/assembler.hpp"

namespace tamaya::render::gl {
namespace {

using Kind = draw::Command::Kind;

struct Attribute {
  std::size_t offset;
  GLint size;
  GLenum type = GL_FLOAT;
};

/// Instances start at `first` by way of the offsets, as ES 3.0 has no base instance.
template <class T>
void describe(std::initializer_list<Attribute> attributes, std::size_t first, bool perInstance) {
  GLuint location = 0;
  for (const Attribute& attribute : attributes) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers.
    const auto* offset = reinterpret_cast<const void*>(first * sizeof(T) + attribute.offset);
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, attribute.size, attribute.type, attribute.type != GL_FLOAT, sizeof(T),
                          offset);
    glVertexAttribDivisor(location++, perInstance ? 1 : 0);
  }
}

void describeVertices(std::size_t first) {
  describe<ScreenVertex>({{offsetof(ScreenVertex, x), 4},
                          {offsetof(ScreenVertex, u), 3},
                          {offsetof(ScreenVertex, color), 4, GL_UNSIGNED_BYTE}},
                         first, false);
}

template <class T>
void fill(const Buffer& buffer, std::span<const T> items) {
  if (items.empty()) return;
  glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), GL_STREAM_DRAW);
}

}  // namespace

Input inputOf(const draw::Command& command) {
  if (command.kind == Kind::Sprites) return Input::Sprites;
  return command.kind == Kind::Circles ? Input::Circles : Input::Vertices;
}

void GeometryBuffers::upload(const draw::DrawList& list, draw::Rect target) {
  ranges_.clear();
  vertices_.clear();
  varyings_.clear();
  sprites_.clear();
  circles_.clear();
  for (const draw::Command& command : list.commands()) {
    switch (inputOf(command)) {
      case Input::Sprites: ranges_.push_back(addSprites(list, command)); break;
      case Input::Circles: ranges_.push_back(addCircles(list, command)); break;
      default: ranges_.push_back(addTriangles(list, command, target));
    }
  }
  fill<ScreenVertex>(vertexStream_.buffer, vertices_);
  fill<float>(varyingStream_.buffer, varyings_);
  fill<draw::Sprite>(spriteStream_.buffer, sprites_.empty() ? list.sprites() : sprites_);
  fill<draw::Circle>(circleStream_.buffer, circles_);
}

GeometryBuffers::Range GeometryBuffers::addTriangles(const draw::DrawList& list, const draw::Command& command,
                                                     draw::Rect target) {
  const std::size_t first = vertices_.size();
  const Assembler assembler(list, command, target);
  const std::size_t firstVarying = varyings_.size();
  const auto varyingCount = static_cast<int>(command.varyingCount + 3) / 4 * 4;
  Polygon polygon;
  for (std::size_t primitive = 0; primitive < assembler.size(); ++primitive) {
    assembler.polygon(primitive, polygon);
    for (std::size_t i = 2; i < polygon.size; ++i) {
      vertices_.insert(vertices_.end(), {polygon.corners[0], polygon.corners[i - 1], polygon.corners[i]});
    }
    if (varyingCount == 0) continue;
    assembler.weights(primitive, polygon);
    for (std::size_t i = 2; i < polygon.size; ++i) {
      for (const std::size_t corner : {std::size_t{0}, i - 1, i}) {
        for (int which = 0; which < varyingCount; ++which)
          varyings_.push_back(assembler.varying(primitive, polygon.corners[corner], which));
      }
    }
  }
  return {Input::Vertices, first, vertices_.size() - first, firstVarying, varyingCount};
}

GeometryBuffers::Range GeometryBuffers::addSprites(const draw::DrawList& list, const draw::Command& command) {
  // Most lists go to the GPU as they are, without this copy.
  if (const Blending blending(command.state); blending.changesVertexColors()) {
    if (sprites_.empty()) sprites_.assign(list.sprites().begin(), list.sprites().end());
    for (draw::Sprite& sprite : std::span(sprites_).subspan(command.first, command.count)) {
      sprite.color = blending.vertexColor(sprite.color);
    }
  }
  return {Input::Sprites, command.first, command.count};
}

GeometryBuffers::Range GeometryBuffers::addCircles(const draw::DrawList& list, const draw::Command& command) {
  const std::size_t first = circles_.size();
  for (const draw::Circle& circle : list.circles().subspan(command.first, command.count)) {
    if (const auto drawn = drawnCircle(circle, command.edge)) circles_.push_back(*drawn);
  }
  return {Input::Circles, first, circles_.size() - first};
}

void GeometryBuffers::drawWithVaryings(const Range& range) const {
  constexpr GLuint kFirstLocation = 3;
  glBindVertexArray(varyingStream_.array.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertexStream_.buffer.name());
  describeVertices(range.first);
  glBindBuffer(GL_ARRAY_BUFFER, varyingStream_.buffer.name());
  const GLuint vectors = range.varyingCount / 4;
  for (GLuint i = 0; i < vectors; ++i) {
    const std::size_t bytes = (range.firstVarying + std::size_t{4} * i) * sizeof(float);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers.
    const auto* offset = reinterpret_cast<const void*>(bytes);
    glEnableVertexAttribArray(kFirstLocation + i);
    glVertexAttribPointer(kFirstLocation + i, 4, GL_FLOAT, GL_FALSE,
                          static_cast<GLsizei>(range.varyingCount * sizeof(float)), offset);
  }
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(range.count));
  for (GLuint i = 0; i < vectors; ++i) glDisableVertexAttribArray(kFirstLocation + i);
}

void GeometryBuffers::draw(std::size_t command) const {
  using draw::Circle;
  using draw::Sprite;
  const auto [input, first, count, firstVarying, varyingCount] = ranges_[command];
  if (count == 0) return;
  if (varyingCount > 0) return drawWithVaryings(ranges_[command]);
  const auto bind = [](const Stream& stream) {
    glBindVertexArray(stream.array.name());
    glBindBuffer(GL_ARRAY_BUFFER, stream.buffer.name());
  };
  if (input == Input::Vertices) {
    bind(vertexStream_);
    describeVertices(0);
    glDrawArrays(GL_TRIANGLES, static_cast<GLint>(first), static_cast<GLsizei>(count));
    return;
  }
  if (input == Input::Sprites) {
    bind(spriteStream_);
    describe<Sprite>({{offsetof(Sprite, origin), 2},
                      {offsetof(Sprite, across), 4},
                      {offsetof(Sprite, uv), 4},
                      {offsetof(Sprite, color), 4, GL_UNSIGNED_BYTE}},
                     first, true);
  } else {
    bind(circleStream_);
    describe<Circle>({{offsetof(Circle, center), 3},
                      {offsetof(Circle, color), 4, GL_UNSIGNED_BYTE},
                      {offsetof(Circle, holeRadius), 1}},
                     first, true);
  }
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
}

void GeometryBuffers::drawWholeViewport() const {
  glBindVertexArray(noAttributes_.name());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace tamaya::render::gl
