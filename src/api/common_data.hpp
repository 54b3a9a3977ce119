#pragma once

#include <vector>

#include "script/table.hpp"

namespace tamaya::api {

using ValueTable = script::Table<script::Value>;

[[gnu::always_inline]] inline script::Value lookUp(const ValueTable* table, const script::Value& key,
                                                   const script::Value& fallback) {
  const script::Value* found = table != nullptr ? table->find(key) : nullptr;
  return found != nullptr ? *found : fallback;
}

// Tells whether the key is new.
[[gnu::always_inline]] inline bool put(ValueTable& table, const script::Value& key,
                                       const script::Value& value) {
  script::Value* found = table.find(key);
  (found != nullptr ? *found : table[key]) = value;
  return found == nullptr;
}

// The values that all scripts share, in named areas.
struct CommonData {
  CommonData() { areas[defaultName]; }

  // Null if there is no such area. It lasts until one is made or removed.
  ValueTable* area(const script::Value& name) { return areas.find(name); }
  ValueTable* defaultArea() { return area(defaultName); }

  script::Value defaultName{std::u16string_view()};
  script::Table<ValueTable> areas;
  // What each of ph3sx's pointers names, and where that was last found.
  struct Pointer {
    script::Value area;
    script::Value key;
    std::size_t areaHint = 0;
    std::size_t keyHint = 0;
  };
  std::vector<Pointer> pointers;
  // The places in `pointers`, by area and key.
  script::Table<script::Table<std::size_t>> pointerIndices;
};

}  // namespace tamaya::api
