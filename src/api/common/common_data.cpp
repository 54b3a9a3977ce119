#include <algorithm>

#include "api/families.hpp"
#include "api/script.hpp"
#include "api/steps.hpp"

namespace tamaya::api {
namespace {

CommonData& dataOf(Script& script) { return script.session.commonData; }

void store(Script& script, ValueTable* area, const Value& key, const Value& value) {
  if (area != nullptr && put(*area, key, value)) script.work.spend(steps::kNewEntry);
}

void erase(ValueTable* area, const Value& key) {
  if (area != nullptr) area->erase(key);
}

void clear(ValueTable* area) {
  if (area != nullptr) area->clear();
}

template <class Table>
std::vector<std::u16string> sortedKeys(const Table* table) {
  std::vector<std::u16string> keys;
  if (table == nullptr) return keys;
  for (const auto& entry : *table) keys.push_back(entry.name.toText());
  std::sort(keys.begin(), keys.end());
  return keys;
}

}  // namespace

void addCommonData(script::Library& library) {
  library.add("SetCommonData(key, value)", "Stores a value in the default area.",
              [](Script& script, const Value& key, const Value& value) {
                store(script, dataOf(script).defaultArea(), key, value);
              });
  library.add("GetCommonData(key, fallback)", "A value of the default area.",
              [](Script& script, const Value& key, const Value& fallback) {
                return lookUp(dataOf(script).defaultArea(), key, fallback);
              });
  library.add("DeleteCommonData(key)", "Removes a value from the default area.",
              [](Script& script, const Value& key) { erase(dataOf(script).defaultArea(), key); });
  library.add("ClearCommonData()", "Empties the default area.",
              [](Script& script) { clear(dataOf(script).defaultArea()); });
  library.add("SetDefaultCommonDataArea(area)", "Chooses the default area.",
              [](Script& script, const Value& area) { dataOf(script).defaultName = area.toKey(); });

  library.add("SetAreaCommonData(area, key, value)", "Stores a value, if the area exists.",
              [](Script& script, const Value& area, const Value& key, const Value& value) {
                store(script, dataOf(script).area(area), key, value);
              });
  library.add("GetAreaCommonData(area, key, fallback)", "A value of an area.",
              [](Script& script, const Value& area, const Value& key, const Value& fallback) {
                return lookUp(dataOf(script).area(area), key, fallback);
              });
  library.add(
      "DeleteAreaCommonData(area, key)", "Removes a value from an area.",
      [](Script& script, const Value& area, const Value& key) { erase(dataOf(script).area(area), key); });
  library.add("ClearAreaCommonData(area)", "Empties an area.",
              [](Script& script, const Value& area) { clear(dataOf(script).area(area)); });
  library.add("CreateCommonDataArea(area)", "Makes an area, unless it exists.",
              [](Script& script, const Value& area) {
                if (dataOf(script).area(area) == nullptr) script.work.spend(steps::kNewEntry);
                dataOf(script).areas[area];
              });
  library.add("CopyCommonDataArea(to, from)", "Makes one area a copy of another.",
              [](Script& script, const Value& to, const Value& from) {
                if (const ValueTable* source = dataOf(script).area(from)) {
                  script.work.spend(steps::kNewEntry +
                                    steps::kCopiedEntry * static_cast<std::int64_t>(source->size()));
                  dataOf(script).areas[to] = ValueTable(*source);
                }
              });
  library.add("IsCommonDataAreaExists(area)", "Whether an area exists.",
              [](Script& script, const Value& area) { return dataOf(script).area(area) != nullptr; });
  library.add("GetCommonDataAreaKeyList()", "The names of all areas, sorted.",
              [](Script& script) { return sortedKeys(&dataOf(script).areas); });
  library.add("GetCommonDataValueKeyList(area)", "The keys of an area, sorted.",
              [](Script& script, const Value& area) { return sortedKeys(dataOf(script).area(area)); });
}

}  // namespace tamaya::api
