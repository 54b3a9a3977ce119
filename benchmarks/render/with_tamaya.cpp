#include <algorithm>

#include "contender.hpp"

namespace tamaya::benchmarks {
namespace {

using namespace draw;

constexpr Vec2 kHalfPixel{0.5F, 0.5F};

class TamayaContender final : public Contender {
 public:
  TamayaContender(const Scene& scene, std::unique_ptr<render::Renderer> renderer)
      : scene_(scene),
        renderer_(std::move(renderer)),
        target_(RenderTarget::create(scene.width, scene.height)),
        sprite_(Texture::create(scene.sprite)),
        vertices_(scene.vertices) {
    for (Vertex& vertex : vertices_) vertex.position = vertex.position - kHalfPixel;
  }

  void drawFrame() override {
    list_.reset();
    list_.clear(kBackground);
    record();
    renderer_->render(list_, target_);
    // Reading a pixel waits for GL.
    static_cast<void>(renderer_->read(target_, {0, 0, 1, 1}));
  }

  Image picture() override { return renderer_->read(target_); }

 private:
  void record() {
    const RenderState plain{.cull = Cull::None};
    switch (scene_.subject) {
      case Subject::Triangles: return list_.draw(Topology::TriangleList, vertices_, plain);
      case Subject::Lines: return list_.draw(Topology::LineList, vertices_, plain);
      case Subject::Ribbons:
        for (std::size_t i = 0; i < vertices_.size(); i += kRibbonVertices) {
          list_.draw(Topology::TriangleStrip, std::span(vertices_).subspan(i, kRibbonVertices), plain);
        }
        return;
      case Subject::Circles:
        std::ranges::transform(
            scene_.items, list_.appendCircles(scene_.items.size()).begin(), [](const Item& item) {
              return Circle{item.center - kHalfPixel, static_cast<float>(item.radius), item.color};
            });
        return;
      default: return recordSprites();
    }
  }

  void recordSprites() {
    constexpr Vec2 kSize{kSpriteSide, kSpriteSide};
    const bool rotated = scene_.subject == Subject::RotatedSprites;
    const RenderState state{.texture = sprite_,
                            .blend = scene_.subject == Subject::AdditiveSprites ? Blend::Add : Blend::Alpha,
                            .filter = rotated ? Filter::Bilinear : Filter::Nearest};
    std::ranges::transform(scene_.items, list_.appendSprites(scene_.items.size(), state).begin(),
                           [&](const Item& item) {
                             return rotated ? Sprite::rotated(item.center, kSize, item.angle)
                                            : Sprite::upright(item.center - kSize / 2, kSize);
                           });
  }

  const Scene& scene_;
  std::unique_ptr<render::Renderer> renderer_;
  RenderTargetPtr target_;
  TexturePtr sprite_;
  std::vector<Vertex> vertices_;
  DrawList list_;
};

}  // namespace

std::unique_ptr<Contender> withTamaya(const Scene& scene, std::unique_ptr<render::Renderer> renderer) {
  return std::make_unique<TamayaContender>(scene, std::move(renderer));
}

}  // namespace tamaya::benchmarks
