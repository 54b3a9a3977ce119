#include <fmt/core.h>

#include "api/families.hpp"
#include "api/stage_terms.hpp"

namespace tamaya::api {
namespace {

using world::Item;
using world::Point;

constexpr double kTossHeight = 128;

// With no destination, it is tossed straight up.
int toss(Script& script, int type, int graphic, Point from, std::optional<Point> to, std::int64_t score) {
  if (type != world::kUserItem && (type < world::kLifeItem || type >= world::kScorePopUp)) {
    throw Error(fmt::format("{} is no ITEM_ type; CreateItemU1 makes the items of an item data file", type));
  }
  world::Stage& stage = *script.stage;
  if (stage.items.isFull()) return world::kNoObject;
  Item& item = stage.items.make(script.id, type);
  item.score = stage.dialect.hasFullerItems ? score : truncated(static_cast<double>(score));
  item.toss(stage.snapped(from), stage.snapped(to.value_or(stage.snapped(from) - Point{0, kTossHeight})));
  item.setGraphic(graphic);
  stage.items.release(item);
  return item.id();
}

Value itemInfo(const Item* item, Info info) {
  switch (info) {
    case Info::ItemScore: return Value(item != nullptr ? item->score : 0);
    case Info::ItemFlight: return Value(item != nullptr ? item->flight() : world::ItemFlight::Still);
    case Info::ItemType: return Value(item != nullptr ? item->reportedType : std::numeric_limits<int>::min());
    default: return {};
  }
}

}  // namespace

void addItems(script::Library& library) {
  library.setScope(kStageScopes);
  library.add("CreateItemA1(type, x, y, score)", "Tosses up a built-in item, and gives its ID.",
              [](Script& script, int type, double x, double y, std::int64_t score) {
                return toss(script, type, -1, {x, y}, std::nullopt, score);
              });
  library.add("CreateItemA2(type, x, y, toX, toY, score)", "Tosses a built-in item towards a point.",
              [](Script& script, int type, double x, double y, double toX, double toY, std::int64_t score) {
                return toss(script, type, -1, {x, y}, Point{toX, toY}, score);
              });
  library.add("CreateItemU1(id, x, y, score)", "Tosses up an item of the item data.",
              [](Script& script, int id, double x, double y, std::int64_t score) {
                return toss(script, world::kUserItem, id, {x, y}, std::nullopt, score);
              });
  library.add("CreateItemU2(id, x, y, toX, toY, score)", "Tosses an item of the item data towards a point.",
              [](Script& script, int id, double x, double y, double toX, double toY, std::int64_t score) {
                return toss(script, world::kUserItem, id, {x, y}, Point{toX, toY}, score);
              });
  library.add(
      "CreateItemScore(score, x, y)", "Shows a rising number.",
      [](Script& script, std::int64_t score, double x, double y) {
        const Item* shown = script.stage->items.showScore(score, script.stage->snapped({x, y}), script.id);
        return shown != nullptr ? shown->id() : world::kNoObject;
      });

  library.add("CollectAllItems()", "Draws all items to the player.",
              [](Script& script) { script.stage->items.pull.takesAll = true; });
  library.add("CollectItemsByType(type)", "Draws the items of a type to the player.",
              [](Script& script, int type) { script.stage->items.pull.types.push_back(type); });
  library.add("CollectItemsInCircle(x, y, radius)", "Draws the items in a circle to the player.",
              [](Script& script, double x, double y, double radius) {
                script.stage->items.pull.circles.push_back(
                    {script.stage->snapped({x, y}), script.stage->snapped(radius)});
              });
  library.add("CancelCollectItems()", "Lets go of all items that are drawn to the player.",
              [](Script& script) { script.stage->items.pull.isCancelled = true; });
  library.add("SetDefaultBonusItemEnable(on)", "Whether cancelled shots leave bonus items.",
              [](Script& script, bool isOn) { script.stage->items.dropsBonuses = isOn; });
  library.add("StartItemScript(path)", "Starts the script that hears of items and cancelled shots.",
              [](Script& script, const std::string& path) {
                startHelperScript(script, path, Role::Item, script.facts->itemScript);
              });
  library.add(
      "LoadItemData(path)", "Adds a file of item graphics, unless it is loaded.",
      [](Script& script, const std::string& path) { return script.stage->items.table.load(path, false); });
  library.add(
      "ReloadItemData(path)", "Adds a file of item graphics, even if it is loaded.",
      [](Script& script, const std::string& path) { return script.stage->items.table.load(path, true); });

  library.add(
      "ObjItem_Create(type)", "Makes an inactive ITEM_USER, and gives its ID.", [](Script& script, int type) {
        return type == world::kUserItem ? script.stage->items.make(script.id, type).id() : world::kNoObject;
      });
  library.add("ObjItem_Regist(item)", "Activates it.",
              [](Script& script, Item& item) { script.stage->items.release(item); });
  library.add("ObjItem_SetItemID(item, id)", "Chooses its entry in the item data.",
              [](Item& item, int id) { item.setGraphic(id); });
  library.add("ObjItem_SetRenderScoreEnable(item, on)", "Whether its score pops up when it is collected.",
              [](Item& item, bool isOn) { item.showsScore = isOn; });
  library.add("ObjItem_SetAutoCollectEnable(item, on)", "Whether it can be drawn to the player.",
              [](Item& item, bool isOn) { item.course().mayBeAttracted = isOn; });
  library.add("ObjItem_SetDefinedMovePatternA1(item, pattern)", "Gives it an ITEM_MOVE_ pattern.",
              [](Item& item, int pattern) { item.fly(world::ItemFlight{pattern}); });
  library.add("ObjItem_GetInfo(item, info)", "An INFO_ITEM_ fact about it.",
              [](Script& script, int id, int info) {
                return itemInfo(script.objects.find<Item>(id), infoOf(script, info));
              });
}

}  // namespace tamaya::api
