#pragma once

#include <algorithm>
#include <vector>

#include "script/value.hpp"

namespace tamaya::script {

// Items by name, where any value names what its text form does, or else only itself. A script mostly asks
// with the very string that it stored under, so a search seldom reads a character. Adding or removing an item
// moves the others.
template <class Item, bool NamesAreTexts = true>
class Table {
 public:
  struct Entry {
    Value name;
    Item item;
  };

  std::size_t size() const { return entries_.size(); }
  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }

  // Null if there is none.
  [[gnu::always_inline]] const Item* find(const Value& name) const {
    if (slots_.empty()) return nullptr;
    const Slot& slot = slots_[!NamesAreTexts || name.isString() ? placeOf(name) : placeOfText(name)];
    return slot.isFree() ? nullptr : &entries_[slot.entry].item;
  }
  [[gnu::always_inline]] Item* find(const Value& name) {
    return const_cast<Item*>(std::as_const(*this).find(name));
  }
  // For a key that is asked for again and again. `hint` is where it was last found.
  Item* find(const Value& key, std::size_t& hint) {
    if (hint < size() && entries_[hint].name == key) return &entries_[hint].item;
    if (!contains(key)) return nullptr;
    return &entries_[hint = slots_[placeOf(key)].entry].item;
  }
  bool contains(const Value& name) const { return find(name) != nullptr; }

  Item& operator[](const Value& name) {
    Item* found = find(name);
    return found != nullptr ? *found : add(keyOf(name));
  }

  void erase(const Value& name) {
    if (!contains(name)) return;
    const std::size_t place = placeOfText(name);
    const std::uint32_t entry = slots_[place].entry;
    slots_[placeOf(entries_.back().name)].entry = entry;
    std::swap(entries_[entry], entries_.back());
    entries_.pop_back();
    // Those that had to pass over the slot get their places anew.
    slots_[place] = {};
    for (std::size_t at = next(place); !slots_[at].isFree(); at = next(at))
      settle(std::exchange(slots_[at], {}));
  }

  void clear() { *this = {}; }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t entry = 0;

    bool isFree() const { return hash == 0; }
  };

  static Value keyOf(const Value& name) { return NamesAreTexts ? name.toKey() : name; }
  // Never 0.
  static std::uint32_t hashOf(const Value& name) {
    return static_cast<std::uint32_t>(name.hash()) | 1U << 31;
  }
  std::size_t next(std::size_t place) const { return (place + 1) & (slots_.size() - 1); }

  // The slot of that name, or else a free one.
  [[gnu::always_inline]] std::size_t placeOf(const Value& name) const {
    const std::uint32_t hash = hashOf(name);
    for (std::size_t place = hash & (slots_.size() - 1);; place = next(place)) {
      const Slot& slot = slots_[place];
      if (slot.isFree() || (slot.hash == hash && entries_[slot.entry].name == name)) return place;
    }
  }

  [[gnu::noinline]] std::size_t placeOfText(const Value& name) const { return placeOf(keyOf(name)); }

  void settle(Slot slot) {
    std::size_t place = slot.hash & (slots_.size() - 1);
    while (!slots_[place].isFree()) place = next(place);
    slots_[place] = slot;
  }

  [[gnu::noinline]] Item& add(Value name) {
    constexpr std::size_t kFewestSlots = 8;
    if (2 * entries_.size() >= slots_.size()) {
      const std::size_t count = std::max(kFewestSlots, 2 * slots_.size());
      entries_.reserve(count / 2);
      for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(count))) {
        if (!slot.isFree()) settle(slot);
      }
    }
    settle({hashOf(name), static_cast<std::uint32_t>(entries_.size())});
    entries_.push_back({std::move(name), {}});
    return entries_.back().item;
  }

  std::vector<Entry> entries_;
  // At least half are free, and their count is a power of two.
  std::vector<Slot> slots_;
};

}  // namespace tamaya::script
