#include <fmt/core.h>

#include "api/families.hpp"
#include "api/stage_terms.hpp"

namespace tamaya::api {
namespace {

using world::Item;
using world::Point;

constexpr int kInfoItemScore = 132;
constexpr double kTossHeight = 128;

Item& toss(Script& script, int type, Point from, Point to, int score) {
  if (type != world::kUserItem && (type < world::kLifeItem || type >= world::kScorePopUp)) {
    throw Error(fmt::format("{} is no ITEM_ type; CreateItemU1 makes the items of an item data file", type));
  }
  Item& item = script.create<Item>(*script.stage, type);
  item.score = score;
  item.toss(from, to);
  script.stage->items.release(item);
  return item;
}

int tossUser(Script& script, int graphic, Point from, Point to, int score) {
  Item& item = toss(script, world::kUserItem, from, to, score);
  item.setGraphic(graphic);
  return item.id();
}

Point above(int x, int y) { return pointAt(x, y) - Point{0, kTossHeight}; }

}  // namespace

void addItems(script::Library& library) {
  library.setScope(kStageScopes);
  library.add("CreateItemA1(type, x, y, score)", "Tosses up a built-in item, and gives its ID.",
              [](Script& script, int type, int x, int y, int score) {
                return toss(script, type, pointAt(x, y), above(x, y), score).id();
              });
  library.add("CreateItemA2(type, x, y, toX, toY, score)", "Tosses a built-in item towards a point.",
              [](Script& script, int type, int x, int y, int toX, int toY, int score) {
                return toss(script, type, pointAt(x, y), pointAt(toX, toY), score).id();
              });
  library.add("CreateItemU1(id, x, y, score)", "Tosses up an item of the item data.",
              [](Script& script, int id, int x, int y, int score) {
                return tossUser(script, id, pointAt(x, y), above(x, y), score);
              });
  library.add("CreateItemU2(id, x, y, toX, toY, score)", "Tosses an item of the item data towards a point.",
              [](Script& script, int id, int x, int y, int toX, int toY, int score) {
                return tossUser(script, id, pointAt(x, y), pointAt(toX, toY), score);
              });
  library.add("CreateItemScore(score, x, y)", "Shows a rising number.",
              [](Script& script, std::int64_t score, int x, int y) {
                return script.stage->items.showScore(score, pointAt(x, y), script.id).id();
              });

  library.add("CollectAllItems()", "Draws all items to the player.",
              [](Script& script) { script.stage->items.pull.takesAll = true; });
  library.add("CollectItemsByType(type)", "Draws the items of a type to the player.",
              [](Script& script, int type) { script.stage->items.pull.types.push_back(type); });
  library.add("CollectItemsInCircle(x, y, radius)", "Draws the items in a circle to the player.",
              [](Script& script, int x, int y, double radius) {
                script.stage->items.pull.circles.push_back({pointAt(x, y), world::whole(radius)});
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
        return type == world::kUserItem ? script.create<Item>(*script.stage, type).id() : world::kNoObject;
      });
  library.add("ObjItem_Regist(item)", "Activates it.",
              [](Script& script, Item& item) { script.stage->items.release(item); });
  library.add("ObjItem_SetItemID(item, id)", "Chooses its entry in the item data.",
              [](Item& item, int id) { item.setGraphic(id); });
  library.add("ObjItem_SetRenderScoreEnable(item, on)", "Whether its score pops up when it is collected.",
              [](Item& item, bool isOn) { item.showsScore = isOn; });
  library.add("ObjItem_SetAutoCollectEnable(item, on)", "Whether it can be drawn to the player.",
              [](Item& item, bool isOn) { item.mayBeAttracted = isOn; });
  library.add("ObjItem_SetDefinedMovePatternA1(item, pattern)", "Gives it an ITEM_MOVE_ pattern.",
              [](Item& item, int pattern) { item.fly(world::ItemFlight{pattern}); });
  library.add("ObjItem_GetInfo(item, info)", "Its INFO_ITEM_SCORE.", [](Script& script, int id, int info) {
    const Item* item = script.objects.find<Item>(id);
    return info == kInfoItemScore ? Value(item != nullptr ? item->score : 0) : Value();
  });
}

}  // namespace tamaya::api
