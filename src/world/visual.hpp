#pragma once

#include <memory>
#include <tamaya/draw/particles/style.hpp>
#include <tamaya/draw/particles/system.hpp>
#include <tamaya/draw/style.hpp>
#include <tamaya/draw/trail.hpp>
#include <vector>

#include "assets/picture.hpp"
#include "world/render_object.hpp"

namespace tamaya::world {

// A circle, ribbon or emitter: the objects that Tamaya adds. They are only drawn, and touch nothing else.
class Visual : public RenderObject {
 public:
  static constexpr auto kClass = kVisualClass;

  // It takes the leader's position each frame, and finishes when the leader is deleted.
  void follow(const std::shared_ptr<const RenderObject>& leader);
  // It leaves nothing more behind, and is deleted once what it has left has faded.
  void finish() { isFinishing_ = true; }
  // One frame. False when it is over.
  bool advance();

  draw::Vec2 place() const { return {transform.position.x, transform.position.y}; }

  draw::Edge edge = draw::Edge::Smooth;
  assets::PicturePtr picture;

 protected:
  Visual(ObjectType type, ObjectClass ownClass) : RenderObject(type) { addClass(kClass | ownClass); }

  virtual void grow() {}
  // In place of grow() while it finishes. False when nothing is left.
  virtual bool wane() { return false; }

 private:
  void catchUp();

  std::weak_ptr<const RenderObject> leader_;
  bool hasLeader_ = false;
  bool isFinishing_ = false;
};

class CircleVisual : public Visual {
 public:
  static constexpr auto kClass = kCircleClass;

  explicit CircleVisual(float ownRadius) : Visual(ObjectType::Circle, kClass), radius(ownRadius) {}

  float radius;
  // Of the outline; 0 fills it.
  float width = 0;
  float from = 0;
  float to = draw::kTau;
};

// The path of its own position over the last frames.
class RibbonVisual : public Visual {
 public:
  static constexpr auto kClass = kRibbonClass;

  explicit RibbonVisual(std::size_t frames) : Visual(ObjectType::Ribbon, kClass), trail(frames + 1) {}

  draw::Trail trail;
  draw::RibbonStyle style;

 private:
  void grow() override { trail.add(place()); }
  bool wane() override;
};

// A particle system, whose one emitter stands at the object's position.
class EmitterVisual : public Visual {
 public:
  static constexpr auto kClass = kEmitterClass;

  explicit EmitterVisual(const draw::ParticleOptions& options);

  draw::Emitter& emitter() { return system.emitter(); }
  void burst(std::size_t count);

  draw::ParticleSystem system;
  // Its frames are in the texels of the picture's file.
  draw::ParticleStyle style;

 private:
  void grow() override;
  bool wane() override;
};

}  // namespace tamaya::world
