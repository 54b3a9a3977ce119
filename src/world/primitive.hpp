#pragma once

#include <span>
#include <tamaya/draw/topology.hpp>
#include <tamaya/draw/vertex.hpp>
#include <utility>
#include <vector>

#include "assets/picture.hpp"
#include "world/render_object.hpp"
#include "world/shapes.hpp"

namespace tamaya::world {

class BoneLink;

// Danmakufu stores a 2D vertex this far up and left, before any transform, so that texels meet pixels.
inline constexpr float kHalfPixel = 0.5F;

// What becomes of the fractions in the sizes and corners of sprites.
enum class Fractions : std::uint8_t { Dropped, Kept };

// Vertices that a script places one by one.
class Primitive : public RenderObject {
 public:
  static constexpr auto kClass = kPrimitiveClass;
  static constexpr int kMostVertices = 1 << 20;

  Primitive(ObjectType type, bool isInSpace);

  bool isInSpace() const { return isInSpace_; }
  std::span<const draw::WorldVertex> vertices() const { return vertices_; }

  // Resets every vertex. The count is capped.
  void setVertexCount(int count);
  // Null for an index out of range.
  draw::WorldVertex* vertex(int index) {
    return static_cast<std::size_t>(index) < vertices_.size() ? &vertices_[index] : nullptr;
  }
  void setVertexPosition(int index, draw::Vec3 position) {
    const float shift = isInSpace_ ? 0 : kHalfPixel;
    if (draw::WorldVertex* found = vertex(index)) found->position = position - draw::Vec3{shift, shift, 0};
  }
  draw::Vec3 vertexPosition(int index);
  void setVertexUv(int index, draw::Vec2 uv) {
    if (draw::WorldVertex* found = vertex(index)) found->uv = uv;
  }
  // Does nothing without a picture.
  void setVertexTexel(int index, Point texel) {
    if (picture) setVertexUv(index, uvOf(texel));
  }

  void setColor(draw::Color rgb) override;
  void setAlpha(std::uint8_t alpha) override;

  draw::Topology topology = draw::Topology::TriangleList;
  assets::PicturePtr picture;
  // The order in which the vertices are taken. Empty for their own.
  std::vector<std::uint32_t> indices;
  // Null unless it is in space and follows a bone.
  std::shared_ptr<BoneLink> boneLink;

 protected:
  draw::Vec2 uvOf(Point texel) const {
    return {static_cast<float>(texel.x / picture->width), static_cast<float>(texel.y / picture->height)};
  }

  std::vector<draw::WorldVertex> vertices_;

 private:
  bool isInSpace_;
};

// A strip of four vertices that shows a rectangle of its picture.
class Sprite : public Primitive {
 public:
  static constexpr auto kClass = kSpriteClass;

  Sprite(ObjectType type, bool isInSpace);

  void setSource(const Box& texels);
  void setDestination(const Box& area);
  // Centres the destination on the position, at the size of the source.
  void centreDestination(Fractions fractions = Fractions::Dropped);

  // In space: always faces the camera.
  bool isBillboard = false;

 private:
  Point corner(const Box& box, int index) const;
};

// Many quads from one picture, each baked from the rectangles, colour and transform of its moment.
class SpriteList : public Primitive {
 public:
  static constexpr auto kClass = kSpriteListClass;

  SpriteList();

  void centreDestination(Fractions fractions = Fractions::Dropped);
  // Throws Error past kMostVertices.
  void addQuad(Fractions fractions = Fractions::Dropped);
  // From now on the transform moves the whole list, and no quad can be added.
  void close();
  void clear();
  bool isClosed() const { return isClosed_; }
  void beginFrame() override;
  // What a script sees when it draws the list itself. Unless that empties itself, these are its vertices.
  std::span<const draw::WorldVertex> earlierVertices() const { return emptiesItself ? earlier_ : vertices_; }

  void setColor(draw::Color rgb) override { setRgb(color, rgb); }
  void setAlpha(std::uint8_t alpha) override { dimming = color.a = alpha; }

  Box source;
  Box destination;
  // In each beginFrame.
  bool emptiesItself = false;
  // Once it is closed, its own alpha dims all its quads.
  bool dimsWhenClosed = false;
  // That alpha, since it was closed.
  std::uint8_t dimming = 255;

 private:
  // As many as the last frame had, of which this frame's overwrite the first.
  std::vector<draw::WorldVertex> earlier_;
  bool isClosed_ = false;
};

// A sprite that is drawn once for each particle that scripts have added in this frame.
class ParticleList : public Sprite {
 public:
  static constexpr auto kClass = kParticleListClass;
  static constexpr std::size_t kMostParticles = 1 << 20;

  ParticleList(ObjectType type, bool isInSpace) : Sprite(type, isInSpace) { addClass(kClass); }

  // Throws Error past kMostParticles.
  void add();
  void clear() { earlierCount_ = std::exchange(count_, 0); }
  void beginFrame() override { clear(); }

  std::span<const Particle> particles() const { return std::span(particles_).first(count_); }
  // What a script sees when it draws the list itself: as many as were last cleared, of which the new ones
  // have overwritten the first.
  std::span<const Particle> earlierParticles() const { return std::span(particles_).first(earlierCount_); }

  Particle next;

 private:
  std::vector<Particle> particles_;
  std::size_t count_ = 0;
  std::size_t earlierCount_ = 0;
};

// A rectangle of this size, centred on the origin.
Box centredBox(double width, double height, Fractions fractions = Fractions::Dropped);

}  // namespace tamaya::world
