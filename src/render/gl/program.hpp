#pragma once

#include <epoxy/gl.h>

#include <tamaya/draw/color.hpp>
#include <tamaya/draw/geometry.hpp>

#include <tuple>
#include "render/effect/pixel_shader.hpp"

namespace tamaya::render::gl {

/// What a program reads from its vertex attributes.
enum class Input { Vertices, Sprites, Circles, WholeViewport };

struct Variant {
  Input input = Input::Vertices;
  bool textured = false;
  bool fogged = false;
  bool smooth = false;
  bool negative = false;

  [[nodiscard]] auto key() const { return std::tuple(input, textured, fogged, smooth, negative); }
  friend bool operator<(const Variant& a, const Variant& b) { return a.key() < b.key(); }
};

class Program {
 public:
  /// Throws std::runtime_error, with the driver's message, if it does not compile.
  explicit Program(Variant variant, const effect::Program* effect = nullptr);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  void useOn(draw::Rect target, draw::Color fogColor) const;
  /// For the program in use, if it was made of this shader's.
  void setConstants(const draw::PixelShader& shader) const;
  /// For `Input::WholeViewport`: shows `source` of the bound texture, the right way up.
  void useToShow(draw::Rect source, draw::Rect texture) const;

 private:
  GLuint name_;
  GLint size_;
  GLint fogColor_;
  GLint source_;
  GLint constants_;
};

}  // namespace tamaya::render::gl
