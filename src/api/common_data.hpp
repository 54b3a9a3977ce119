#pragma once

#include <unordered_map>
#include <utility>
#include <vector>

#include "script/value.hpp"

namespace tamaya::api {

// Not noexcept, for then libstdc++'s tables keep each key's hash, and a search reads only the key that it
// finds.
struct KeyHash {
  std::size_t operator()(const script::Value& key) const { return key.hash(); }
};

// Values by name. The keys are strings: see Value::toKey.
using ValueTable = std::unordered_map<script::Value, script::Value, KeyHash>;

inline script::Value lookUp(const ValueTable* table, const script::Value& key,
                            const script::Value& fallback) {
  if (table == nullptr) return fallback;
  const auto found = table->find(key.toKey());
  return found != table->end() ? found->second : fallback;
}

// The values that all scripts share, in named areas.
struct CommonData {
  // Null if there is no such area.
  ValueTable* area(const script::Value& name) {
    const auto found = areas.find(name.toKey());
    return found != areas.end() ? &found->second : nullptr;
  }
  ValueTable* defaultArea() { return area(defaultName); }

  script::Value defaultName{std::u16string_view()};
  std::unordered_map<script::Value, ValueTable, KeyHash> areas{{defaultName, {}}};
  // What each of ph3sx's pointers names: an area and a key.
  std::vector<std::pair<script::Value, script::Value>> pointers{};
  // The places in `pointers`, by area and key.
  std::unordered_map<script::Value, std::unordered_map<script::Value, std::size_t>> pointerIndices{};
};

}  // namespace tamaya::api
