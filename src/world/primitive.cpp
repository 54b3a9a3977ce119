#include "world/primitive.hpp"

#include <fmt/core.h>

#include <array>

#include "base/error.hpp"

namespace tamaya::world {
namespace {

constexpr int kCorners = 4;

}  // namespace

Box centredBox(double width, double height, Fractions fractions) {
  const Point size = fractions == Fractions::Kept ? Point{width, height} : whole({width, height});
  return {-size.x / 2, -size.y / 2, size.x / 2, size.y / 2};
}

Primitive::Primitive(ObjectType type, bool isInSpace) : RenderObject(type), isInSpace_(isInSpace) {
  addClass(kClass);
  testsDepth = isInSpace;
  takesFog = isInSpace;
}

void Primitive::setVertexCount(int count) { vertices_.assign(std::clamp(count, 0, kMostVertices), {}); }

draw::Vec3 Primitive::vertexPosition(int index) {
  const draw::WorldVertex* found = vertex(index);
  if (found == nullptr) return {};
  return isInSpace_ ? found->position
                    : draw::Vec3{found->position.x + kHalfPixel, found->position.y + kHalfPixel, 0};
}

void Primitive::setColor(draw::Color rgb) {
  setRgb(color, rgb);
  for (draw::WorldVertex& each : vertices_) setRgb(each.color, rgb);
}

void Primitive::setAlpha(std::uint8_t alpha) {
  color.a = alpha;
  for (draw::WorldVertex& each : vertices_) each.color.a = alpha;
}

Sprite::Sprite(ObjectType type, bool isInSpace) : Primitive(type, isInSpace) {
  addClass(kClass);
  topology = draw::Topology::TriangleStrip;
  setVertexCount(kCorners);
}

// A flat sprite goes along its top edge first, and one in space down its left edge.
Point Sprite::corner(const Box& box, int index) const {
  const bool isRight = (index & (isInSpace() ? 2 : 1)) != 0;
  const bool isBottom = (index & (isInSpace() ? 1 : 2)) != 0;
  return {isRight ? box.right : box.left, isBottom ? box.bottom : box.top};
}

void Sprite::setSource(const Box& texels) {
  for (int index = 0; index < kCorners; ++index) setVertexTexel(index, corner(texels, index));
}

void Sprite::setDestination(const Box& area) {
  for (int index = 0; index < kCorners; ++index) {
    if (draw::WorldVertex* found = vertex(index)) {
      const Point at = corner(area, index);
      found->position = {static_cast<float>(at.x) - kHalfPixel, static_cast<float>(at.y) - kHalfPixel,
                         isInSpace() ? 0.0F : 1.0F};
    }
  }
}

void Sprite::centreDestination(Fractions fractions) {
  if (!picture || vertices_.size() < kCorners) return;
  const draw::Vec2 first = vertices_[0].uv;
  const draw::Vec2 last = vertices_[3].uv;
  // In doubles, as the original's wide registers have it: rounding can cost the sprite a pixel.
  setDestination(centredBox((double{last.x} - first.x) * picture->width,
                            (double{last.y} - first.y) * picture->height, fractions));
}

SpriteList::SpriteList() : Primitive(ObjectType::SpriteList2d, false) { addClass(kClass); }

void SpriteList::centreDestination(Fractions fractions) {
  if (picture) destination = centredBox(source.width(), source.height(), fractions);
}

void SpriteList::addQuad(Fractions fractions) {
  if (isClosed_ || !picture) return;
  if (vertices_.size() >= kMostVertices) {
    throw Error(fmt::format(
        "this sprite list holds more than {} vertices; is ObjSpriteList2D_ClearVertexCount missing?",
        kMostVertices));
  }
  const draw::Mat4 matrix = transform.matrix();
  const draw::Vec2 firstUv = uvOf({source.left, source.top});
  const draw::Vec2 lastUv = uvOf({source.right, source.bottom});
  const auto baked = [&](double x, double y, draw::Vec2 uv) {
    const Point corner = fractions == Fractions::Kept ? Point{x, y} : whole({x, y});
    const draw::Vec4 at =
        draw::Vec3{static_cast<float>(corner.x) - kHalfPixel, static_cast<float>(corner.y) - kHalfPixel, 1} *
        matrix;
    return draw::WorldVertex{{at.x, at.y, at.z}, color, uv};
  };
  const draw::WorldVertex topRight = baked(destination.right, destination.top, {lastUv.x, firstUv.y});
  const draw::WorldVertex bottomLeft = baked(destination.left, destination.bottom, {firstUv.x, lastUv.y});
  vertices_.insert(vertices_.end(),
                   {baked(destination.left, destination.top, firstUv), bottomLeft, topRight, topRight,
                    bottomLeft, baked(destination.right, destination.bottom, lastUv)});
  constexpr std::size_t kPerQuad = 6;
  if (vertices_.size() <= earlier_.size()) {
    std::copy_n(vertices_.end() - kPerQuad, kPerQuad, &earlier_[vertices_.size() - kPerQuad]);
  }
}

void SpriteList::beginFrame() {
  if (!emptiesItself) return;
  earlier_.swap(vertices_);
  clear();
}

void ParticleList::add() {
  if (count_ == kMostParticles)
    throw Error(fmt::format("this list has got more than {} particles in one frame", kMostParticles));
  if (count_ == particles_.size()) particles_.emplace_back();
  particles_[count_++] = next;
}

void SpriteList::close() {
  isClosed_ = true;
  dimming = 255;
  transform = {};
}

void SpriteList::clear() {
  isClosed_ = false;
  vertices_.clear();
}

}  // namespace tamaya::world
