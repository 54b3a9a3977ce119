#include "render/cpu/cpu_texture.hpp"

#include <utility>

namespace tamaya::render::cpu {
namespace {

using draw::Rect;

Rect enclosing(Rect a, Rect b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  const int left = std::min(a.x, b.x);
  const int top = std::min(a.y, b.y);
  return {left, top, std::max(a.x + a.width, b.x + b.width) - left,
          std::max(a.y + a.height, b.y + b.height) - top};
}

Rect reachOf(const Job& job, const Boxes& boxes) {
  // More primitives seldom leave much of their clip out.
  constexpr std::size_t kFew = 1024;
  if (job.assembler.size() > kFew) return job.clip;
  Rect reach;
  for (std::size_t i = 0; i < job.assembler.size(); ++i) {
    const Box box = boxes[job.firstBox + i];
    reach = enclosing(reach, {box.left, box.top, box.width(), box.height()});
  }
  return reach;
}

void noteClear(Job& job, bool isToBlank, Rect& marked) {
  if (isToBlank) job.clip = intersection(job.clip, marked);
  marked = isToBlank && job.clip == marked ? Rect() : enclosing(marked, job.clip);
}

}  // namespace

CpuTexture::CpuTexture(const draw::Texture& texture) : version_(texture.version()) {
  if (texture.isTarget()) surface_.emplace(texture.bounds());
}

void CpuTexture::prepareFor(std::span<Job> jobs, const Boxes& boxes) {
  using Kind = draw::Command::Kind;
  for (Job& job : jobs) {
    const draw::Command& command = *job.command;
    if (command.kind == Kind::ClearDepth) {
      noteClear(job, command.clearDepth == 1, deepened_);
    } else if (command.kind == Kind::ClearColor) {
      noteClear(job, command.clearColor == draw::Color{0, 0, 0, 0}, painted_);
      stale_ = enclosing(stale_, job.clip);
    } else {
      const Rect reach = reachOf(job, boxes);
      painted_ = enclosing(painted_, reach);
      stale_ = enclosing(stale_, reach);
      if (testsDepth(command)) deepened_ = enclosing(deepened_, reach);
    }
  }
}

const Texels& CpuTexture::texels(const draw::Texture& texture) {
  wasSampled_ = true;
  if (!texels_) {
    texels_.emplace(texture.bounds());
    stale_ = surface_ ? painted_ : texture.bounds();
  }
  if (!stale_.empty() || version_ != texture.version()) negative_.reset();
  if (surface_) {
    texels_->update(surface_->row(0), surface_->stride() * sizeof(draw::Color), stale_);
  } else {
    texels_->update(texture.image().pixels().data(), texture.width() * sizeof(draw::Color),
                    stale_.empty() ? texture.changedSince(version_) : stale_);
  }
  stale_ = {};
  version_ = texture.version();
  return *texels_;
}

const Texels& CpuTexture::negative(const draw::Texture& texture) {
  const Texels& plain = texels(texture);
  if (!negative_) negative_ = plain.negative();
  return *negative_;
}

void CpuTexture::dropTexelsIfIdle() {
  if (std::exchange(wasSampled_, false)) return;
  texels_.reset();
  negative_.reset();
}

}  // namespace tamaya::render::cpu
