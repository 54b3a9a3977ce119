#include <SDL.h>

#include <tamaya/draw/topology.hpp>

#include <numbers>

#include "contender.hpp"

namespace tamaya::benchmarks {
namespace {

/// SDL's software renderer, in ARGB8888, the format of its fastest blitters.
class SdlContender final : public Contender {
 public:
  explicit SdlContender(const Scene& scene)
      : scene_(scene),
        surface_(SDL_CreateRGBSurfaceWithFormat(0, scene.width, scene.height, 32, SDL_PIXELFORMAT_ARGB8888),
                 SDL_FreeSurface),
        renderer_(SDL_CreateSoftwareRenderer(surface_.get()), SDL_DestroyRenderer),
        sprite_(upload(scene.sprite)) {
    if (scene.subject == Subject::AdditiveSprites) SDL_SetTextureBlendMode(sprite_, SDL_BLENDMODE_ADD);
    if (scene.subject == Subject::RotatedSprites) SDL_SetTextureScaleMode(sprite_, SDL_ScaleModeLinear);
    SDL_SetRenderDrawBlendMode(renderer_.get(),
                               scene.subject == Subject::Lines ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    // SDL has no circles; tinting a disc drawn beforehand is its fastest way to them.
    for (int radius = 0; radius <= kLargestRadius; ++radius) discs_.push_back(upload(discImage(radius)));
    for (const draw::Vertex& vertex : scene.vertices) {
      const draw::Color color = vertex.color;
      vertices_.push_back({{vertex.position.x, vertex.position.y}, {color.r, color.g, color.b, color.a}, {}});
    }
    for (std::size_t k = 0; k + 2 < kRibbonVertices; ++k) {
      for (const std::size_t corner : primitiveCorners(draw::Topology::TriangleStrip, k))
        strip_.push_back(static_cast<int>(corner));
    }
  }

  void drawFrame() override {
    SDL_Renderer* renderer = renderer_.get();
    SDL_SetRenderDrawColor(renderer, kBackground.r, kBackground.g, kBackground.b, kBackground.a);
    SDL_RenderClear(renderer);
    for (const Item& item : scene_.items) drawItem(item);
    if (scene_.subject == Subject::Triangles) {
      SDL_RenderGeometry(renderer, nullptr, vertices_.data(), static_cast<int>(vertices_.size()), nullptr, 0);
    } else if (scene_.subject == Subject::Ribbons) {
      for (std::size_t i = 0; i < vertices_.size(); i += kRibbonVertices) {
        SDL_RenderGeometry(renderer, nullptr, &vertices_[i], kRibbonVertices, strip_.data(),
                           static_cast<int>(strip_.size()));
      }
    } else {
      for (std::size_t i = 0; i < vertices_.size(); i += 2) drawLine(vertices_[i], vertices_[i + 1]);
    }
    SDL_RenderFlush(renderer);
  }

  draw::Image picture() override {
    draw::Image image(scene_.width, scene_.height);
    SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels().data(),
                         4 * image.width());
    return image;
  }

 private:
  /// The renderer owns the texture.
  SDL_Texture* upload(const draw::Image& image) {
    draw::Image swapped = image;
    for (draw::Color& pixel : swapped.pixels()) std::swap(pixel.r, pixel.b);
    SDL_Texture* texture = SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_BGRA32,
                                             SDL_TEXTUREACCESS_STATIC, image.width(), image.height());
    SDL_UpdateTexture(texture, nullptr, swapped.pixels().data(), 4 * image.width());
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
  }

  void drawItem(const Item& item) {
    const int half = scene_.subject == Subject::Circles ? item.radius + 1 : kSpriteSide / 2;
    const SDL_Rect place{static_cast<int>(item.center.x) - half, static_cast<int>(item.center.y) - half,
                         2 * half, 2 * half};
    if (scene_.subject == Subject::Circles) {
      SDL_Texture* disc = discs_[item.radius];
      SDL_SetTextureColorMod(disc, item.color.r, item.color.g, item.color.b);
      SDL_SetTextureAlphaMod(disc, item.color.a);
      SDL_RenderCopy(renderer_.get(), disc, nullptr, &place);
    } else if (scene_.subject == Subject::RotatedSprites) {
      SDL_RenderCopyEx(renderer_.get(), sprite_, nullptr, &place, item.angle * 180 / std::numbers::pi,
                       nullptr, SDL_FLIP_NONE);
    } else {
      SDL_RenderCopy(renderer_.get(), sprite_, nullptr, &place);
    }
  }

  void drawLine(const SDL_Vertex& from, const SDL_Vertex& to) {
    SDL_SetRenderDrawColor(renderer_.get(), from.color.r, from.color.g, from.color.b, from.color.a);
    SDL_RenderDrawLineF(renderer_.get(), from.position.x, from.position.y, to.position.x, to.position.y);
  }

  const Scene& scene_;
  std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface_;
  std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_;
  SDL_Texture* sprite_;
  std::vector<SDL_Texture*> discs_;
  std::vector<SDL_Vertex> vertices_;
  std::vector<int> strip_;
};

}  // namespace

std::unique_ptr<Contender> withSdl(const Scene& scene) { return std::make_unique<SdlContender>(scene); }

}  // namespace tamaya::benchmarks
