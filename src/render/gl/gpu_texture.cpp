#include "render/gl/gpu_texture.hpp"

#include <stdexcept>
#include <string>

namespace tamaya::render::gl {
namespace {

void allocate(const TextureObject& object, draw::Rect bounds, const draw::Color* pixels) {
  glBindTexture(GL_TEXTURE_2D, object.name());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, bounds.width, bounds.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

void setSampling(draw::Filter filter, draw::Wrap wrap) {
  for (const GLenum name : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
    glTexParameteri(GL_TEXTURE_2D, name, filter == draw::Filter::Nearest ? GL_NEAREST : GL_LINEAR);
  }
  for (const GLenum name : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
    glTexParameteri(GL_TEXTURE_2D, name, wrap == draw::Wrap::Clamp ? GL_CLAMP_TO_EDGE : GL_REPEAT);
  }
}

}  // namespace

GpuTexture::GpuTexture(const draw::Texture& texture) : version_(texture.version()) {
  GLint longestSide = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longestSide);
  if (std::max(texture.width(), texture.height()) > longestSide) {
    throw std::runtime_error(
        "a texture of " + std::to_string(texture.width()) + "x" + std::to_string(texture.height()) +
        " is too large for this GPU, whose limit is " + std::to_string(longestSide) + " a side");
  }
  allocate(pixels_, texture.bounds(), texture.isTarget() ? nullptr : texture.image().pixels().data());
  if (texture.isTarget()) makeFramebuffer(texture.bounds());
}

void GpuTexture::makeFramebuffer(draw::Rect bounds) {
  GLint previous = 0;
  glGetIntegerv(GL_FRAMEBUFFER_BINDING, &previous);
  glBindRenderbuffer(GL_RENDERBUFFER, depth_.emplace().name());
  glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, bounds.width, bounds.height);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.emplace().name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, pixels_.name(), 0);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_->name());
  const bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
  glScissor(0, 0, bounds.width, bounds.height);
  glDepthMask(GL_TRUE);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
  const float farthest = 1;
  glClearBufferfv(GL_DEPTH, 0, &farthest);
  glBindFramebuffer(GL_FRAMEBUFFER, previous);
  if (!complete) throw std::runtime_error("the GPU has no room for another render target");
}

void GpuTexture::bind(const draw::Texture& texture, draw::Filter filter, draw::Wrap wrap) {
  glBindTexture(GL_TEXTURE_2D, pixels_.name());
  if (const draw::Rect rows = texture.changedSince(version_); !rows.empty()) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.y, rows.width, rows.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    texture.image().row(rows.y).data());
    version_ = texture.version();
  }
  setSampling(filter, wrap);
}

void GpuTexture::bindSnapshot(const draw::Texture& texture, draw::Filter filter, draw::Wrap wrap) {
  if (!snapshot_) allocate(snapshot_.emplace(), texture.bounds(), nullptr);
  glBindTexture(GL_TEXTURE_2D, snapshot_->name());
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, texture.width(), texture.height());
  setSampling(filter, wrap);
}

void GpuTexture::bindFramebuffer() const { glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_->name()); }

}  // namespace tamaya::render::gl
