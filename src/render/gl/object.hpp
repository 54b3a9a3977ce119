#pragma once

#include <epoxy/gl.h>

namespace tamaya::render::gl {

/// Owns the name of a GL object. libepoxy's functions are variables, so they come by reference.
template <auto& kGenerate, auto& kDelete>
class Object {
 public:
  Object() { kGenerate(1, &name_); }
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  ~Object() { kDelete(1, &name_); }

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;
using TextureObject = Object<glGenTextures, glDeleteTextures>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

}  // namespace tamaya::render::gl
