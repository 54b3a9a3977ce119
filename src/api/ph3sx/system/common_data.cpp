#include "api/ph3sx/system/families.hpp"
#include "api/script.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

// Far from any number that a script might pass by mistake.
constexpr std::int64_t kFirstPointer = std::int64_t{1} << 40;

CommonData& dataOf(Script& script) { return script.session.commonData; }

// A missing key is made if there is a value for it. 0 if it stays missing.
std::int64_t pointerTo(CommonData& data, const Value& areaName, const Value& keyName, const Value* first) {
  ValueTable* area = data.area(areaName);
  const Value key = keyName.toKey();
  if (area != nullptr && first != nullptr && !area->contains(key)) (*area)[key] = *first;
  if (area == nullptr || !area->contains(key)) return 0;
  script::Table<std::size_t>& indices = data.pointerIndices[areaName];
  if (!indices.contains(key)) {
    indices[key] = data.pointers.size();
    data.pointers.push_back({areaName.toKey(), key});
  }
  return kFirstPointer + static_cast<std::int64_t>(indices[key]);
}

// Null unless the pointer's area and key both exist.
Value* pointee(CommonData& data, std::int64_t pointer) {
  if (pointer < kFirstPointer || pointer - kFirstPointer >= std::ssize(data.pointers)) return nullptr;
  CommonData::Pointer& named = data.pointers[pointer - kFirstPointer];
  ValueTable* area = data.areas.find(named.area, named.areaHint);
  return area != nullptr ? area->find(named.key, named.keyHint) : nullptr;
}

Value valueAt(Script& script, std::int64_t pointer, const Value& fallback) {
  const Value* value = pointee(dataOf(script), pointer);
  return value != nullptr ? *value : fallback;
}

}  // namespace

void addCommonData(script::Library& library) {
  library.add("GetCommonData(key)", "A value of the default area, or no value.",
              [](Script& script, const Value& key) { return lookUp(dataOf(script).defaultArea(), key, {}); });
  library.add("GetAreaCommonData(area, key)", "A value of an area, or no value.",
              [](Script& script, const Value& area, const Value& key) {
                return lookUp(dataOf(script).area(area), key, {});
              });
  library.add("DeleteWholeAreaCommonData(area)", "Removes an area. The default one is only emptied.",
              [](Script& script, const Value& area) {
                CommonData& data = dataOf(script);
                data.areas.erase(area);
                data.areas[data.defaultName];
              });

  library.add("LoadCommonDataValuePointer(key)", "A pointer to a value of the default area, or 0.",
              [](Script& script, const Value& key) {
                return pointerTo(dataOf(script), dataOf(script).defaultName, key, nullptr);
              });
  library.add("LoadCommonDataValuePointer(key, first)",
              "A pointer to a value of the default area, which is made if it is missing.",
              [](Script& script, const Value& key, const Value& first) {
                return pointerTo(dataOf(script), dataOf(script).defaultName, key, &first);
              });
  library.add("LoadAreaCommonDataValuePointer(area, key)", "A pointer to a value of an area, or 0.",
              [](Script& script, const Value& area, const Value& key) {
                return pointerTo(dataOf(script), area, key, nullptr);
              });
  library.add("LoadAreaCommonDataValuePointer(area, key, first)",
              "A pointer to a value, which is made if the area lacks it.",
              [](Script& script, const Value& area, const Value& key, const Value& first) {
                return pointerTo(dataOf(script), area, key, &first);
              });
  library.add(
      "IsValidCommonDataValuePointer(pointer)", "Whether a pointer leads to a value.",
      [](Script& script, std::int64_t pointer) { return pointee(dataOf(script), pointer) != nullptr; });
  library.add("SetCommonDataPtr(pointer, value)", "Stores a value through a pointer.",
              [](Script& script, std::int64_t pointer, const Value& value) {
                if (Value* stored = pointee(dataOf(script), pointer)) *stored = value;
              });
  library.add("GetCommonDataPtr(pointer)", "The value that a pointer leads to, or no value.",
              [](Script& script, std::int64_t pointer) { return valueAt(script, pointer, {}); });
  library.add("GetCommonDataPtr(pointer, fallback)", "The value that a pointer leads to, or the fallback.",
              [](Script& script, std::int64_t pointer, const Value& fallback) {
                return valueAt(script, pointer, fallback);
              });
}

}  // namespace tamaya::api::ph3sx::system
