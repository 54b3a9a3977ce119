#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <tamaya/draw/world_state.hpp>
#include <unordered_map>
#include <vector>

#include "world/object.hpp"
#include "world/shader.hpp"
#include "world/visual_list.hpp"

namespace tamaya::world {

// How Danmakufu's versions differ in the IDs that scripts see. The defaults are ph3's.
struct PoolRules {
  // It starts with 16,384 IDs and doubles them when none is free. Otherwise it starts with 65,536, and grows
  // by half when half are in use.
  bool growsWhenFull = false;
  // A deleted object answers to its ID until the next frame begins.
  bool deletesLate = false;
};

// The objects of one stage, package or menu, by ID and in order of activation.
class ObjectPool {
 public:
  static constexpr std::size_t kMostObjects = 2'000'000;

  struct Activation {
    Object* object;
    std::uint64_t order;
  };

  explicit ObjectPool(PoolRules rules = {});

  // The object is inactive: neither updated nor drawn. Throws Error past kMostObjects.
  template <class T, class... Arguments>
  T& create(int script, Arguments&&... arguments) {
    return static_cast<T&>(add(std::make_shared<T>(std::forward<Arguments>(arguments)...), script));
  }
  template <class T, class... Arguments>
  T& createActive(int script, Arguments&&... arguments) {
    T& object = create<T>(script, std::forward<Arguments>(arguments)...);
    activate(object);
    return object;
  }

  Object* find(int id) const {
    return static_cast<std::size_t>(id) < byId_.size() ? byId_[id].get() : nullptr;
  }
  template <class T>
  T* find(int id) const {
    Object* object = find(id);
    return object != nullptr ? object->as<T>() : nullptr;
  }
  // A reference that stays valid after the object is deleted.
  template <class T>
  std::shared_ptr<T> share(T& live) const {
    return std::static_pointer_cast<T>(byId_[live.id()]);
  }

  // By ID, with null in the gaps.
  const std::vector<std::shared_ptr<Object>>& all() const { return byId_; }

  // For a debugger: if set, it is asked who makes each new object, and makerOf gives its answer.
  std::function<const void*()> findMaker;
  const void* makerOf(const Object& live) const {
    return static_cast<std::size_t>(live.id()) < makers_.size() ? makers_[live.id()] : nullptr;
  }

  void activate(Object& object);
  // For an object that its field updates and draws: it counts as active, but stays out of active().
  std::uint64_t activateApart(Object& object);
  // Shots keep an order of their own, and take their place in this one by number.
  std::uint64_t takeOrder() { return nextOrder_++; }
  // May hold objects that were deleted since the last retire().
  const std::vector<Activation>& active() const { return active_; }

  // The ID stops working at once, unless deletion is late. The object's memory lasts until the second
  // retire() from now, so that whatever is running may go on using it.
  void remove(Object& object);
  void removeAllOf(int script);
  // Call once a frame, between the scripts and the updates.
  void retire();
  // Call once a frame, before the scripts.
  void beginFrame();
  void tellOfFrames(Object& live) { toldOfFrames_[live.id()] = share(live); }
  // How many frames' updates have begun since an object was made, or else activated.
  std::uint32_t ageOf(const Object& object) const { return frames_ - object.bornAt_; }

  std::optional<draw::Fog> fog;
  // By priority, for whatever has none of its own.
  std::array<std::shared_ptr<Shader>, kTopPriority + 1> shaders;
  VisualList visuals{*this};

 private:
  Object& add(std::shared_ptr<Object> object, int script);
  void grow();

  PoolRules rules_;
  std::uint32_t frames_ = 0;
  std::vector<int> lateIds_;
  std::unordered_map<int, std::weak_ptr<Object>> toldOfFrames_;

  std::vector<std::shared_ptr<Object>> byId_;
  std::deque<int> freeIds_;
  std::vector<Activation> active_;
  std::vector<std::shared_ptr<Object>> deleted_;
  std::vector<std::shared_ptr<Object>> retired_;
  std::uint64_t nextOrder_ = 0;
  std::size_t liveCount_ = 0;
  std::vector<const void*> makers_;
};

}  // namespace tamaya::world
