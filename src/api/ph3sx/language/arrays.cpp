#include <fmt/core.h>

#include <algorithm>

#include "api/ph3sx/language/families.hpp"
#include "script/typed/static_types.hpp"

namespace tamaya::api::ph3sx {
namespace {

using script::Host;
using script::StaticType;
using script::Value;
namespace typed = script::typed;

constexpr int kComparisonSteps = 6;

// An empty array of the same type, with room for so many elements.
Value emptyLike(Host& host, const Value& array, std::size_t room) {
  typed::requireArray(array);
  host.work.spend(script::kAllocationSteps +
                  static_cast<std::int64_t>(std::min(room, script::kLongestArray)));
  return script::copyArray(array, 0, 0, room);
}

void addPart(Value& result, const Value& array, std::size_t begin, std::size_t end) {
  script::pushElements(result.storage(), array.elements().subspan(begin, end - begin), array.storage().depth);
}

// The array must have room.
void addOne(Value& result, const Value& element) {
  script::Array& storage = result.storage();
  script::admit(storage, element);
  new (storage.data() + storage.size++) Value(element);
}

// As `append` would convert it.
Value asElementOf(Host& host, const Value& array, const Value& element) {
  Value single = emptyLike(host, array, 1);
  typed::append(single, element, host.work);
  return single.elements().front();
}

bool areEqual(Host& host, const Value& left, const Value& right) {
  host.work.spend(kComparisonSteps);
  return typed::compare(left, right, host.work) == 0;
}

Value resized(Host& host, const Value& array, std::int64_t length, const Value* given) {
  if (length < 0) throw Error(fmt::format("an array cannot have the length {}", length));
  Value result = emptyLike(host, array, length);
  const std::size_t kept = std::min<std::size_t>(array.elements().size(), length);
  addPart(result, array, 0, kept);
  if (std::cmp_equal(kept, length)) return result;

  const script::TypeCode element = array.storage().type - script::kArrayLevel;
  if (given == nullptr && element == typed::kUntyped)
    throw Error("[] has no type, so it needs a value to be filled with");
  const Value fill = given == nullptr ? typed::emptyOf(element)
                     : kept > 0       ? asElementOf(host, array, *given)
                                      : *given;
  script::requireValue(fill);
  if (kept == 0) result.storage().type = typed::arrayOf(script::typeCodeOf(fill));
  while (result.storage().size < length) addOne(result, fill);
  return result;
}

Value inserted(Host& host, const Value& array, std::int64_t index, const Value& element) {
  const std::size_t length = array.elements().size();
  const std::size_t at =
      array.isArray() && std::cmp_equal(index, length) ? length : typed::position(array, index);
  Value result = emptyLike(host, array, length + 1);
  if (length == 0) {
    typed::append(result, element, host.work);
    return result;
  }
  addPart(result, array, 0, at);
  addOne(result, asElementOf(host, array, element));
  addPart(result, array, at, length);
  return result;
}

}  // namespace

void addArrays(script::Library& library) {
  library.add("resize(array, length)", "A copy of the array, cut or filled up with zeros.",
              [](Host& host, const Value& array, std::int64_t length) {
                return resized(host, array, length, nullptr);
              });
  library.add("resize(array, length, fill)", "A copy of the array, cut or filled up with the value.",
              [](Host& host, const Value& array, std::int64_t length, const Value& fill) {
                return resized(host, array, length, &fill);
              });
  library.add("insert(array, index, element)", "A copy of the array with the element before that index.",
              [](Host& host, const Value& array, std::int64_t index, const Value& element) {
                return inserted(host, array, index, element);
              });
  library.add("contains(array, value)", "Whether an element equals the value.",
              [](Host& host, const Value& array, const Value& value) {
                typed::requireArray(array);
                return std::ranges::any_of(
                    array.elements(), [&](const Value& element) { return areEqual(host, element, value); });
              });
  library.add("replace(array, old, new)",
              "A copy of the array with the new value for each element that equals the old.",
              [](Host& host, const Value& array, const Value& old, const Value& next) {
                Value result = emptyLike(host, array, array.elements().size());
                const Value converted = asElementOf(host, array, next);
                for (const Value& element : array.elements())
                  addOne(result, areEqual(host, element, old) ? converted : element);
                return result;
              });
  library.add(
      "remove(array, value, ...)", "A copy of the array without the elements that equal one of the values.",
      [](Host& host, const Value& array, const Value& value, const script::Rest& more) {
        Value result = emptyLike(host, array, array.elements().size());
        for (const Value& element : array.elements()) {
          const auto matches = [&](const Value& unwanted) { return areEqual(host, element, unwanted); };
          if (!matches(value) && std::ranges::none_of(more.values, matches)) addOne(result, element);
        }
        return result;
      });

  using Types = std::span<const StaticType>;
  library.inferResults([](Types types) { return types[0].onlyArrays(); }, {"remove"});
  library.inferResults([](Types types) { return typed::grownType(types[0], types[2]); },
                       {"insert", "replace"});
  library.inferResults(
      [](Types types) {
        return types.size() == 2 ? types[0].onlyArrays()
                                 : typed::grownType(types[0], types[2]) | types[2].withoutNone().inArray();
      },
      {"resize"});
}

}  // namespace tamaya::api::ph3sx
