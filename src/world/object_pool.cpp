#include "world/object_pool.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace tamaya::world {
namespace {

constexpr std::size_t kFirstSize = 65536;

}  // namespace

ObjectPool::ObjectPool() { grow(); }

// Scripts can see IDs, so this follows Danmakufu: a queue, rebuilt in ascending order when it grows.
void ObjectPool::grow() {
  byId_.resize(byId_.empty() ? kFirstSize : byId_.size() * 3 / 2);
  freeIds_.clear();
  for (std::size_t id = 0; id < byId_.size(); ++id) {
    if (!byId_[id]) freeIds_.push_back(static_cast<int>(id));
  }
}

Object& ObjectPool::add(std::shared_ptr<Object> object, int script) {
  if (liveCount_ + deleted_.size() >= kMostObjects) {
    throw Error(fmt::format("more than {} objects exist at once", kMostObjects));
  }
  if (liveCount_ >= byId_.size() / 2) grow();
  ++liveCount_;
  object->id_ = freeIds_.front();
  object->script_ = script;
  freeIds_.pop_front();
  if (findMaker) {
    makers_.resize(byId_.size());
    makers_[object->id_] = findMaker();
  }
  return *(byId_[object->id_] = std::move(object));
}

void ObjectPool::activate(Object& object) {
  if (object.isActive_ || object.isDeleted_) return;
  object.isActive_ = true;
  active_.push_back({&object, takeOrder()});
}

void ObjectPool::remove(Object& object) {
  if (object.isDeleted_) return;
  object.isDeleted_ = true;
  --liveCount_;
  freeIds_.push_back(object.id_);
  deleted_.push_back(std::move(byId_[object.id_]));
  object.onDelete();
}

void ObjectPool::removeAllOf(int script) {
  for (const std::shared_ptr<Object>& object : byId_) {
    if (object && object->script_ == script) remove(*object);
  }
}

void ObjectPool::retire() {
  bool wasAnyActive = false;
  for (const std::shared_ptr<Object>& object : deleted_) {
    object->isGone_ = true;
    wasAnyActive |= object->isActive_;
  }
  if (wasAnyActive) std::erase_if(active_, [](const Activation& entry) { return entry.object->isDeleted_; });
  retired_.clear();
  retired_.swap(deleted_);
}

}  // namespace tamaya::world
