#include "script/arrays.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "base/error.hpp"

namespace tamaya::script {
namespace {

// Scripts make and drop small arrays all the time, so those come in a few sizes and their blocks are kept.
constexpr std::size_t kCapacityStep = 4;
constexpr std::size_t kSizeCount = 17;
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define TAMAYA_CHECKS_FREED_MEMORY
#endif
#endif
#ifdef TAMAYA_CHECKS_FREED_MEMORY
constexpr std::size_t kMostSpares = 0;
#else
constexpr std::size_t kMostSpares = 512;
#endif

struct SpareBlock {
  SpareBlock* next;
  std::size_t count;
};
// A thread that ends leaves its own behind, at most 2.5 MB.
constinit thread_local std::array<SpareBlock*, kSizeCount> spareBlocks{};

std::size_t sizeIndexOf(std::size_t capacity) { return (capacity + kCapacityStep - 1) / kCapacityStep; }

Array* allocate(Array* old, std::size_t capacity) {
  const std::size_t index = sizeIndexOf(capacity);
  const std::size_t bytes = sizeof(Array) + index * kCapacityStep * sizeof(Value);
  void* memory = nullptr;
  if (old == nullptr && index < kSizeCount && spareBlocks[index] != nullptr) {
    memory = std::exchange(spareBlocks[index], spareBlocks[index]->next);
  } else if (memory = std::realloc(old, bytes); memory == nullptr) {
    throw std::bad_alloc();
  }
  Array* array = old == nullptr ? new (memory) Array : static_cast<Array*>(memory);
  array->capacity = static_cast<std::uint32_t>(index * kCapacityStep);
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

void freeArray(Array& array) {
  const std::size_t index = sizeIndexOf(array.capacity);
  if (index >= kSizeCount) return std::free(&array);
  SpareBlock*& first = spareBlocks[index];
  const std::size_t count = first != nullptr ? first->count : 0;
  if (count == kMostSpares) return std::free(&array);
  first = new (&array) SpareBlock{first, count + 1};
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
  if (old.references > 1 || (old.depth == 1 && sizeIndexOf(length) < kSizeCount)) {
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
