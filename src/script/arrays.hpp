#pragma once

// The memory of arrays: making, unsharing and growing them.

#include "script/value.hpp"

namespace tamaya::script {

constexpr std::size_t kLongestArray = std::size_t{1} << 24;
constexpr int kDeepestArray = 250;

// Throws if no array may be that long.
void checkLength(std::size_t length);
void checkDepth(int depth);

inline TypeCode typeCodeOf(const Value& value) {
  return value.isArray() ? value.storage().type : static_cast<TypeCode>(value.kind());
}

// An empty string with room for that many elements.
Value newArray(std::size_t capacity);

// Gives back the memory, and leaves the elements alone.
void freeArray(Array& array);

// A new array of part of another's elements, and of its type.
Value copyArray(const Value& array, std::size_t begin, std::size_t end, std::size_t capacity);

// Gives the value an array of its own with room for `length` elements, ready to be changed.
Array& reallocate(Value& array, std::size_t length);
inline Array& makeWritable(Value& array, std::size_t length) {
  Array& storage = array.storage();
  if (storage.references != 1 || storage.capacity < length) [[unlikely]]
    return reallocate(array, length);
  storage.hash = 0;
  return storage;
}

// To be called before an element is put into an array.
inline void admit(Array& array, const Value& element) {
  if (!element.isCounted() || element.storage().depth < array.depth) return;
  checkDepth(element.storage().depth + 1);
  array.depth = element.storage().depth + 1;
}

// An empty array takes its type from the element.
void pushElement(Value& array, Value element);
// The array must have room for the elements, which come from an array of the given depth.
void pushElements(Array& array, std::span<const Value> elements, std::uint16_t depth);

}  // namespace tamaya::script
