#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "script/typed/operations.hpp"

namespace tamaya::script::typed {
namespace {

constexpr TypeCode kUnlabelled = kArrayLevel + kUntyped;

void checkJoin(const Value& array, TypeCode tail) {
  if (array.isArray() && converts(array.storage().type, tail) && tail != kUntyped) return;
  throw Error(fmt::format("cannot join {} and {}{}", nameOf(typeCodeOf(array)), nameOf(tail),
                          array.isArray() && tail >= kArrayLevel ? "" : ": '~' needs two arrays"));
}

void checkElement(const Value& array, const Value& element) {
  requireValue(element);
  requireArray(array);
  const TypeCode label = array.storage().type;
  if (label == kUnlabelled || converts(label - kArrayLevel, typeCodeOf(element))) return;
  throw Error(fmt::format("{} cannot take {} as an element", nameOf(label), nameOf(typeCodeOf(element))));
}

void push(Value& array, Value element, TypeCode label, Work& work) {
  spendOnUnsharing(array, work);
  Array& storage = makeWritable(array, array.storage().size + 1);
  admit(storage, element);
  storage.type = label;
  new (storage.data() + storage.size++) Value(std::move(element));
}

void pushConverted(Value& array, Value element, bool takesLabel, Work& work) {
  const TypeCode label = array.storage().type;
  const TypeCode type = typeCodeOf(element);
  if (type + kArrayLevel != label) element = cast(element, label - kArrayLevel, Casting::Explicit, work);
  push(array, std::move(element), label == kUnlabelled && takesLabel ? arrayOf(type) : label, work);
}

}  // namespace

void requireArray(const Value& value) {
  if (!value.isArray()) throw Error(fmt::format("{} has no elements", nameOf(typeCodeOf(value))));
}

std::size_t otherPosition(const Value& array, std::int64_t index) {
  requireArray(array);
  const std::int64_t length = array.storage().size;
  if (index < -length || index >= length)
    throw Error(fmt::format("the index {} is outside an array of length {}", index, length));
  return index < 0 ? index + length : index;
}

Value slice(const Value& array, std::int64_t begin, std::int64_t end, Work& work) {
  requireArray(array);
  if (begin != end && std::min(begin, end) < 0)
    throw Error(fmt::format("the slice {}..{} has a negative bound", begin, end));
  const auto clipped = [&](std::int64_t at) { return std::clamp<std::int64_t>(at, 0, array.storage().size); };
  const std::int64_t first = clipped(std::min(begin, end));
  const std::int64_t last = clipped(std::max(begin, end));
  work.spend(kAllocationSteps + last - first);
  Value part = copyArray(array, first, last, last - first);
  if (begin > end) std::reverse(part.storage().data(), part.storage().data() + part.storage().size);
  return part;
}

void addToList(Value& list, const Value& element, bool isLiteral, Work& work) {
  if (list.storage().size == 0) list.storage().type = kUnlabelled;
  checkElement(list, element);
  if (isLiteral || !element.isArray() || list.storage().size == 0)
    return pushConverted(list, element, true, work);
  push(list, element, list.storage().type, work);
}

void append(Value& array, Value element, Work& work) {
  checkElement(array, element);
  pushConverted(array, std::move(element), true, work);
}

void concatenateOne(Value& array, Value element, bool takesLabel, Work& work) {
  requireValue(element);
  const TypeCode tail = arrayOf(typeCodeOf(element));
  if (typeCodeOf(array) != tail) checkJoin(array, tail);
  pushConverted(array, std::move(element), takesLabel, work);
}

void concatenate(Value& array, const Value& tail, bool takesLabel, Work& work) {
  if (!array.isArray() || typeCodeOf(tail) != array.storage().type) checkJoin(array, typeCodeOf(tail));
  const TypeCode label = array.storage().type;
  const Value added = tail.storage().type == label ? tail : cast(tail, label, Casting::Explicit, work);
  spendOnUnsharing(array, work);
  work.spend(added.storage().size);
  Array& storage = makeWritable(array, std::size_t{array.storage().size} + added.storage().size);
  pushElements(storage, added.elements(), added.storage().depth);
  if (label == kUnlabelled && takesLabel) storage.type = added.storage().type;
}

}  // namespace tamaya::script::typed
