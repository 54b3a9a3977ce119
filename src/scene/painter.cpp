#include "scene/painter.hpp"

#include "base/memory.hpp"
#include "scene/hitbox_painter.hpp"
#include "scene/shot_painter.hpp"
#include "world/mesh_object.hpp"

namespace tamaya::scene {
namespace {

enum Band { kOnScreen, kInFrame, kUnderCamera, kBandCount };

// Danmakufu switches the frame and the camera as it passes certain priorities, so a drawing that starts
// beyond one of those misses the switch.
Band bandOf(const world::Frame& frame, int firstDrawn, int priority) {
  const int entry = std::max(firstDrawn, frame.firstPriority);
  if (priority < entry || priority > std::max(entry, frame.lastPriority)) return kOnScreen;
  const int lastUnderCamera = frame.lastCameraPriority;
  return entry <= lastUnderCamera && priority > lastUnderCamera ? kInFrame : kUnderCamera;
}

Layer layerOf(const View& view, Band band) {
  const draw::Rect area = view.frame.area;
  Layer layer;
  layer.viewport = band == kOnScreen ? view.screen : area;
  const bool isOffset = view.stage == nullptr || !view.stage->dialect.usesScreenCoordinates;
  if (band != kOnScreen && isOffset) {
    const world::FlatCamera camera =
        band == kUnderCamera ? view.cameras.flat : world::FlatCamera::atRest(area);
    layer.camera = view.dialect.turnsCameraBack ? camera.counterMatrix(area) : camera.matrix(area);
  }
  layer.space.view = view.cameras.space.view();
  layer.space.projection =
      view.cameras.space.projection(view.dialect.projectsOnScreen ? *layer.viewport : area);
  layer.targetAlpha = view.dialect.targetAlpha;
  layer.fogsAfterProjection = view.dialect.sharesFog;
  layer.isMidFrame = view.isMidFrame;
  layer.detour = view.detour;
  if (view.dialect.sharesFog) {
    layer.space.fog = view.cameras.fog;
  } else if (view.stage != nullptr) {
    layer.space.fog = view.stage->objects.fog;
  } else if (view.overlay != nullptr) {
    layer.space.fog = view.overlay->fog;
  }
  return layer;
}

// Calls `paint` once for each pass of the pool's shader at that priority.
template <class Paint>
void inPasses(const world::ObjectPool* pool, int priority, Layer& layer, Paint paint) {
  world::Shader* shader = pool != nullptr ? pool->shaders[priority].get() : nullptr;
  for (int pass = 0; pass < (shader != nullptr ? shader->passCount() : 1); ++pass) {
    layer.shader = shader != nullptr ? shader->snapshot(pass) : nullptr;
    paint();
  }
}

// Many objects can share one mesh or text, so their list can be far larger than they are.
class GrowthCheck {
 public:
  void check(const draw::DrawList& list) {
    const std::size_t bytes = list.vertices().size_bytes() + list.clipVertices().size_bytes() +
                              list.indices().size_bytes() + list.sprites().size_bytes();
    if (bytes < next_) return;
    requireMemory(bytes);
    next_ = bytes + kInterval;
  }

 private:
  static constexpr std::size_t kInterval = std::size_t{16} << 20;

  std::size_t next_ = kInterval;
};

}  // namespace

Layer layerAt(const View& view, int priority) { return layerOf(view, bandOf(view.frame, 0, priority)); }

void Painter::gatherObjects(const world::ObjectPool& pool, int first, int last) {
  for (const auto& [object, order] : pool.active()) {
    const int priority = object->priority();
    if (object->isVisible && !object->isDeleted() && priority >= first && priority <= last) {
      byPriority_[priority].push_back(object);
    }
  }
}

void Painter::gatherShotsAndItems(const View& view, int first, int last) {
  std::array<FlatMap, world::kTopPriority + 1> cameras;
  std::array<FlatMap, kBandCount> byBand;
  for (const Band band : {kInFrame, kUnderCamera}) byBand[band] = FlatMap::of(layerOf(view, band).camera);
  for (int priority = first; priority <= last; ++priority)
    cameras[priority] = byBand[bandOf(view.frame, first, priority)];
  const auto isWanted = [&](const world::Object* object) {
    return object != nullptr && !object->isDeleted() && object->priority() >= first &&
           object->priority() <= last;
  };

  const world::Stage& stage = *view.stage;
  const std::span<world::Shot* const> shots = stage.shots.all();
  const auto paintOne = stage.dialect.drawsShotsInOrder ? paintShotInOrder : paintShot;
  for (std::size_t next = 0; next < shots.size(); ++next) {
    world::Shot::prefetch(shots[std::min(next + world::Shot::kPrefetchDistance, shots.size() - 1)]);
    const world::Shot* shot = shots[next];
    if (isWanted(shot)) paintOne(*shot, stage.shots, cameras[shot->priority()], batches_);
  }
  for (world::Item* item : stage.items.all()) {
    if (!isWanted(item)) continue;
    item->refreshTransform();
    if (!items_) items_.emplace(assets_.pictures);
    items_->paint(*item, stage, cameras[item->priority()], batches_);
  }
}

void Painter::paint(const View& view, int first, int last, draw::DrawList& list) {
  first = std::max(first, 0);
  last = std::min(last, world::kTopPriority);
  if (first > last) return;
  batches_.reset();
  if (view.stage != nullptr) {
    gatherShotsAndItems(view, first, last);
    gatherObjects(view.stage->objects, first, last);
  }
  std::array<std::size_t, world::kTopPriority + 1> stageCounts{};
  for (int priority = first; priority <= last; ++priority)
    stageCounts[priority] = byPriority_[priority].size();
  if (view.overlay != nullptr) gatherObjects(*view.overlay, first, last);

  std::array<Layer, kBandCount> layers = {layerOf(view, kOnScreen), layerOf(view, kInFrame),
                                          layerOf(view, kUnderCamera)};
  GrowthCheck growth;
  bool hasFlatDepth = false;
  for (int priority = first; priority <= last; ++priority) {
    if (priority == view.frame.firstPriority || priority - 1 == view.frame.lastPriority) hasFlatDepth = false;
    Layer& layer = layers[bandOf(view.frame, first, priority)];

    if (priority == std::max(first, view.frame.firstPriority) && priority < view.firstHidden &&
        view.stage != nullptr) {
      list.clear(draw::kTransparent, view.frame.area);
      list.clearDepth(1, view.frame.area);
    }
    const auto paintAll = [&](std::span<const world::Object* const> objects) {
      for (const world::Object* object : objects) {
        // Flat meshes share no depth with the 3D scene behind them.
        const auto* mesh = object->as<world::MeshObject>();
        if (mesh != nullptr && mesh->isFlat && !std::exchange(hasFlatDepth, true))
          list.clearDepth(1, layer.viewport);
        objects_.paint(*object, layer, list);
        growth.check(list);
      }
    };
    const std::span objects = byPriority_[priority];
    inPasses(view.stage != nullptr ? &view.stage->objects : nullptr, priority, layer, [&] {
      batches_.drawPriority(priority, layer, list);
      paintAll(objects.first(stageCounts[priority]));
    });
    if (view.stage != nullptr && !view.isMidFrame && view.stage->collisions.isShownByScript &&
        view.stage->collisions.shownPriority == priority)
      paintHitboxes(view, list);
    inPasses(view.overlay, priority, layer, [&] { paintAll(objects.subspan(stageCounts[priority])); });
    byPriority_[priority].clear();
  }
}

void Painter::paintAlone(const View& view, const world::Object& object, bool isCameraLeftOn,
                         draw::DrawList& list) {
  Layer layer = layerOf(view, kOnScreen);
  if (isCameraLeftOn) {
    // The camera then takes its focus for a point of the screen, so the frame's corner counts twice.
    world::FlatCamera camera = view.cameras.flat;
    camera.focus = camera.focus -
                   draw::Vec2{static_cast<float>(view.frame.area.x), static_cast<float>(view.frame.area.y)};
    layer.camera = camera.matrix(view.frame.area);
  }
  objects_.paint(object, layer, list);
}

}  // namespace tamaya::scene
