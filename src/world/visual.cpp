#include "world/visual.hpp"

#include "world/motion.hpp"

namespace tamaya::world {

void Visual::follow(const std::shared_ptr<const RenderObject>& leader) {
  leader_ = leader;
  hasLeader_ = true;
  catchUp();
}

void Visual::catchUp() {
  const std::shared_ptr<const RenderObject> leader = leader_.lock();
  if (!leader || leader->isDeleted()) {
    finish();
  } else if (const Motion* moving = leader->motion()) {
    setX(moving->position().x);
    setY(moving->position().y);
  } else {
    transform.position = leader->transform.position;
  }
}

bool Visual::advance() {
  if (hasLeader_) catchUp();
  if (isFinishing_) return wane();
  grow();
  return true;
}

bool RibbonVisual::wane() {
  const std::size_t points = trail.points().size();
  if (points <= 2) return false;
  trail.setCapacity(points - 1);
  return true;
}

EmitterVisual::EmitterVisual(const draw::ParticleOptions& options)
    : Visual(ObjectType::Emitter, kClass), system(draw::Emitter{}, options) {
  if (options.trailLength > 0) style.shape = draw::ParticleShape::Trail;
}

void EmitterVisual::burst(std::size_t count) {
  emitter().position = place();
  system.emit(count);
}

void EmitterVisual::grow() {
  emitter().position = place();
  system.step();
}

bool EmitterVisual::wane() {
  system.stop();
  grow();
  return !system.finished();
}

}  // namespace tamaya::world
