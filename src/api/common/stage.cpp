#include "api/families.hpp"
#include "api/stage_terms.hpp"

namespace tamaya::api {
namespace {

int& slowRate(Script& script) { return script.stage->slowRates[static_cast<std::size_t>(sideOf(script))]; }

}  // namespace

void addStage(script::Library& library) {
  library.setScope(kStageScopes);

  library.add("CloseStgScene()", "Ends the stage.", [](Script& script) { script.facts->isClosed = true; });
  library.add("SetStgFrame(left, top, right, bottom, firstPriority, lastPriority)",
              "Places the playing field, and puts the 2D camera at rest.",
              [](Script& script, double left, double top, double right, double bottom, int first, int last) {
                placeFrame(script, wholeBox(left, top, right, bottom), first, last);
              });
  library.add("GetStgFrameRenderPriorityMinI()", "The first priority that is drawn in the playing field.",
              [](Script& script) { return script.stage->frame.firstPriority; });
  library.add("GetStgFrameRenderPriorityMaxI()", "The last priority that is drawn in the playing field.",
              [](Script& script) { return script.stage->frame.lastPriority; });
  library.add("GetCameraFocusPermitPriorityI()", "The last priority that follows the 2D camera.",
              [](Script& script) { return script.stage->frame.lastCameraPriority; });
  library.add("SetShotRenderPriorityI(priority)", "Sets the priority of new shots.",
              [](Script& script, int priority) { script.stage->shots.priority = priority; });
  library.add("GetShotRenderPriorityI()", "The priority of new shots.",
              [](Script& script) { return script.stage->shots.priority; });
  library.add("SetItemRenderPriorityI(priority)", "Sets the priority of new items.",
              [](Script& script, int priority) { script.stage->items.priority = priority; });
  library.add("GetItemRenderPriorityI()", "The priority of new items.",
              [](Script& script) { return script.stage->items.priority; });
  library.add("GetPlayerRenderPriorityI()", "The player's priority.", [](Script& script) {
    const world::Player* player = script.stage->player();
    return player != nullptr ? player->priority() : world::Player::kPriority;
  });
  library.add("StartSlow(target, framesPerSecond)", "Slows the whole game down.",
              [](Script& script, int /*target*/, int rate) {
                slowRate(script) = std::clamp(rate, 1, world::kFramesPerSecond);
              });
  library.add("StopSlow(target)", "Ends this side's slowdown.",
              [](Script& script, int /*target*/) { slowRate(script) = world::kFramesPerSecond; });
}

}  // namespace tamaya::api
