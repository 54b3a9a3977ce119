#include "script/arrays.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "base/error.hpp"

namespace tamaya::script {
namespace {

Array* allocate(Array* old, std::size_t capacity) {
  const std::size_t bytes = sizeof(Array) + capacity * sizeof(Value);
  void* memory = old == nullptr ? std::malloc(bytes) : std::realloc(old, bytes);
  if (memory == nullptr) throw std::bad_alloc();
  Array* array = old == nullptr ? new (memory) Array : static_cast<Array*>(memory);
  array->capacity = static_cast<std::uint32_t>(capacity);
  return array;
}

Value::Bits bitsOf(const Array* array) { return Value::kArrayTag + reinterpret_cast<std::uintptr_t>(array); }

}  // namespace

void checkLength(std::size_t length) {
  if (length > kLongestArray) {
    throw Error(fmt::format("an array or string may hold at most {} elements", kLongestArray));
  }
}

Value newArray(std::size_t capacity) {
  checkLength(capacity);
  return Value::adopt(bitsOf(allocate(nullptr, capacity)));
}

Value copyArray(const Value& array, std::size_t begin, std::size_t end, std::size_t capacity) {
  Value copy = newArray(capacity);
  copy.storage().type = array.storage().type;
  pushElements(copy.storage(), array.elements().subspan(begin, end - begin), array.storage().depth);
  return copy;
}

Array& reallocate(Value& array, std::size_t length) {
  checkLength(length);
  Array& old = array.storage();
  if (old.references > 1) {
    // What is joined once is often joined again.
    constexpr std::size_t kSpare = 6;
    array = copyArray(array, 0, old.size, std::min(length + (length > old.size ? kSpare : 0), kLongestArray));
  } else {
    array.overwrite(bitsOf(allocate(&old, std::min(length + length / 2 + 2, kLongestArray))));
  }
  array.storage().hash = 0;
  return array.storage();
}

void checkDepth(int depth) {
  if (depth > kDeepestArray) throw Error(fmt::format("arrays may be nested at most {} deep", kDeepestArray));
}

void pushElement(Value& array, Value element) {
  Array& storage = makeWritable(array, array.storage().size + 1);
  admit(storage, element);
  if (storage.size == 0) storage.type = typeCodeOf(element) + kArrayLevel;
  new (storage.data() + storage.size++) Value(std::move(element));
}

void pushElements(Array& array, std::span<const Value> elements, std::uint16_t depth) {
  Value* end = array.data() + array.size;
  if (depth > 1) {
    std::uninitialized_copy(elements.begin(), elements.end(), end);
  } else {
    // Scalars have no references to count.
    std::memcpy(static_cast<void*>(end), static_cast<const void*>(elements.data()), elements.size_bytes());
  }
  array.size += static_cast<std::uint32_t>(elements.size());
  array.depth = std::max(array.depth, depth);
}

}  // namespace tamaya::script
