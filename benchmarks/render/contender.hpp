#pragma once

#include <tamaya/render/renderer.hpp>

#include <memory>

#include "scene.hpp"

namespace tamaya::benchmarks {

/// One library, set up to draw one scene, which must outlive it.
class Contender {
 public:
  virtual ~Contender() = default;

  /// Clears the frame, submits every item, and returns when the pixels are finished.
  virtual void drawFrame() = 0;
  virtual draw::Image picture() = 0;
};

std::unique_ptr<Contender> withTamaya(const Scene& scene, std::unique_ptr<render::Renderer> renderer);
std::unique_ptr<Contender> withSdl(const Scene& scene);
std::unique_ptr<Contender> withCairo(const Scene& scene);

}  // namespace tamaya::benchmarks
