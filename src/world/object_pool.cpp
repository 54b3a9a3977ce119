#include "world/object_pool.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace tamaya::world {
namespace {

constexpr std::size_t kFirstSize = 65536;
constexpr std::size_t kSmallFirstSize = 16384;

}  // namespace

ObjectPool::ObjectPool(PoolRules rules) : rules_(rules) { grow(); }

// Scripts can see IDs, so this follows Danmakufu: a queue, rebuilt in ascending order when it grows.
void ObjectPool::grow() {
  byId_.resize(rules_.growsWhenFull ? std::max(kSmallFirstSize, byId_.size() * 2)
                                    : std::max(kFirstSize, byId_.size() * 3 / 2));
  freeIds_.clear();
  for (std::size_t id = 0; id < byId_.size(); ++id) {
    if (!byId_[id]) freeIds_.push_back(static_cast<int>(id));
  }
}

Object& ObjectPool::add(std::shared_ptr<Object> object, int script) {
  if (liveCount_ + deleted_.size() >= kMostObjects) {
    throw Error(fmt::format("more than {} objects exist at once", kMostObjects));
  }
  if (rules_.growsWhenFull ? freeIds_.empty() : liveCount_ >= byId_.size() / 2) grow();
  ++liveCount_;
  object->id_ = freeIds_.front();
  object->script_ = script;
  object->bornAt_ = frames_;
  freeIds_.pop_front();
  if (findMaker) {
    makers_.resize(byId_.size());
    makers_[object->id_] = findMaker();
  }
  return *(byId_[object->id_] = std::move(object));
}

void ObjectPool::activate(Object& object) {
  if (!object.isActive_ && !object.isDeleted_) active_.push_back({&object, activateApart(object)});
}

std::uint64_t ObjectPool::activateApart(Object& object) {
  object.isActive_ = true;
  object.bornAt_ = frames_;
  return takeOrder();
}

void ObjectPool::remove(Object& object) {
  if (object.isDeleted_) return;
  object.isDeleted_ = true;
  --liveCount_;
  if (rules_.deletesLate) {
    lateIds_.push_back(object.id_);
    deleted_.push_back(byId_[object.id_]);
  } else {
    freeIds_.push_back(object.id_);
    deleted_.push_back(std::move(byId_[object.id_]));
  }
  object.onDelete();
}

void ObjectPool::removeAllOf(int script) {
  for (const std::shared_ptr<Object>& object : byId_) {
    if (object && object->script_ == script) remove(*object);
  }
}

void ObjectPool::beginFrame() {
  for (const int id : lateIds_) {
    byId_[id] = nullptr;
    freeIds_.push_back(id);
  }
  lateIds_.clear();
  std::erase_if(toldOfFrames_, [](const auto& entry) { return entry.second.expired(); });
  for (const auto& entry : toldOfFrames_) entry.second.lock()->beginFrame();
}

void ObjectPool::retire() {
  ++frames_;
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
