#include "api/ph3sx/stage/families.hpp"
#include "api/stage_terms.hpp"
#include "world/ph3sx/item.hpp"

namespace tamaya::api::ph3sx {
namespace {

using world::ph3sx::Item;

std::vector<int> idsInCircle(const Script& script, const world::Circle& circle, std::optional<int> type) {
  std::vector<int> ids;
  script.stage->work.charge(std::ssize(script.stage->items.all()));
  for (const world::Item* item : script.stage->items.all()) {
    if (item != nullptr && type.value_or(item->reportedType) == item->reportedType &&
        length(whole(whole(circle.centre) - item->position())) <= std::abs(std::trunc(circle.radius)))
      ids.push_back(item->id());
  }
  return ids;
}

}  // namespace

void addStageItems(script::Library& library) {
  library.add("GetAllItemID()", "All items.",
              [](Script& script) { return idsInCircle(script, world::kEverywhere, std::nullopt); });
  library.add("GetItemIdInCircleA1(x, y, radius)", "The items in a circle.",
              [](Script& script, double x, double y, double radius) {
                return idsInCircle(script, {{x, y}, radius}, std::nullopt);
              });
  library.add("GetItemIdInCircleA2(x, y, radius, type)", "The items of a type in a circle.",
              [](Script& script, double x, double y, double radius, int type) {
                return idsInCircle(script, {{x, y}, radius}, type);
              });
  library.add(
      "SetItemAutoDeleteClip(left, top, right, bottom)",
      "Sets how far beyond the field items may go. From 1.33 on, SetEnemyAutoDeleteClip decides that.",
      [](Script& script, int left, int top, int right, int bottom) {
        script.stage->items.margins = wholeBox(left, top, right, bottom);
      });
  library.add("ObjItem_SetAutoCollectEnableFlags(item, flags)",
              "Sets the ITEM_AUTOCOLLECT_ ways in which it can be attracted.",
              [](Item& item, int flags) { item.rules.attractions = flags; });
  library.add("ObjItem_SetMoveToPlayer(item, on)", "Attracts it to the player, or lets it go.",
              [](Item& item, bool isOn) { item.setAttracted(isOn); });
  library.add("ObjItem_IsMoveToPlayer(item)", "Whether it is attracted.",
              [](Item& item) { return item.course().isAttracted; });
  library.add("ObjItem_Collect(item)", "Gives it to the player at once.", [](Script& script, Item& item) {
    if (script.stage->player() != nullptr) item.collect();
  });
  library.add("ObjItem_SetAutoDelete(item, on)", "Whether leaving the field deletes it.",
              [](Item& item, bool isOn) { item.rules.autoDeletes = isOn; });
  library.add("ObjItem_SetIntersectionRadius(item, radius)",
              "Sets how near the player must come to collect it.",
              [](Item& item, double radius) { item.setRadius(truncated(std::round(radius))); });
  library.add("ObjItem_SetIntersectionEnable(item, on)", "Whether touching collects it.",
              [](Item& item, bool isOn) { item.rules.isCollectable = isOn; });
  library.add("ObjItem_GetIntersectionEnable(item)", "Whether touching collects it.",
              [](Item& item) { return item.rules.isCollectable; });
  library.add("ObjItem_SetDefaultCollectMovement(item, on)",
              "Whether it flies to the player when it is attracted.",
              [](Item& item, bool isOn) { item.course().homes = isOn; });
  library.add("ObjItem_SetPositionRounding(item, on)", "Whether it is drawn on whole pixels.",
              [](Item& item, bool isOn) { item.rules.isDrawnOnPixels = isOn; });
}

}  // namespace tamaya::api::ph3sx
