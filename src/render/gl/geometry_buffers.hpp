#pragma once

#include <tamaya/draw/draw_list.hpp>

#include <vector>

#include "render/gl/object.hpp"
#include "render/gl/program.hpp"
#include "render/screen_shapes.hpp"

namespace tamaya::render::gl {

Input inputOf(const draw::Command& command);

/// The geometry of one list on the GPU, uploaded at once.
class GeometryBuffers {
 public:
  void upload(const draw::DrawList& list, draw::Rect target);

  /// Draws the geometry of the list's command with this index, in the state that is set.
  void draw(std::size_t command) const;
  void drawWholeViewport() const;

 private:
  struct Range {
    Input input;
    std::size_t first;
    std::size_t count;
    std::size_t firstVarying = 0;
    /// For each vertex, a multiple of four.
    int varyingCount = 0;
  };

  struct Stream {
    VertexArray array;
    Buffer buffer;
  };

  Range addTriangles(const draw::DrawList& list, const draw::Command& command, draw::Rect target);
  void drawWithVaryings(const Range& range) const;
  Range addSprites(const draw::DrawList& list, const draw::Command& command);
  Range addCircles(const draw::DrawList& list, const draw::Command& command);

  std::vector<Range> ranges_;
  std::vector<ScreenVertex> vertices_;
  std::vector<draw::Sprite> sprites_;
  std::vector<draw::Circle> circles_;
  std::vector<float> varyings_;
  Stream vertexStream_;
  Stream varyingStream_;
  Stream spriteStream_;
  Stream circleStream_;
  VertexArray noAttributes_;
};

}  // namespace tamaya::render::gl
