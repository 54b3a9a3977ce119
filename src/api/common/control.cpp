#include <fmt/core.h>

#include "api/families.hpp"
#include "api/script.hpp"
#include "world/stage.hpp"

namespace tamaya::api {
namespace {

using world::Tally;

// A package sees the stage that is running or ran last, and zeros before the first.
world::Stage* lastStage(const Script& script) {
  return script.session.stage != nullptr ? script.session.stage->world : nullptr;
}

std::int64_t tallied(const Script& script, std::int64_t Tally::*total) {
  const world::Stage* stage = lastStage(script);
  return stage != nullptr ? stage->tally.*total : 0;
}

void addTo(const Script& script, std::int64_t Tally::*total, std::int64_t amount) {
  if (world::Stage* stage = lastStage(script)) Tally::add(stage->tally.*total, amount);
}

draw::Rect frameArea(const Script& script) {
  const world::Stage* stage = lastStage(script);
  return stage != nullptr ? stage->frame.area : draw::Rect{};
}

std::string compactDate(std::int64_t seconds) {
  const auto date = calendarDate(seconds);
  return fmt::format("{:04}{:02}{:02}{:02}{:02}{:02}", date[0], date[1], date[3], date[4], date[5], date[6]);
}

}  // namespace

void addControl(script::Library& library) {
  library.add("GetScore()", "The score.", [](Script& script) { return tallied(script, &Tally::score); });
  library.add("GetGraze()", "The count of grazes.",
              [](Script& script) { return tallied(script, &Tally::graze); });
  library.add("GetPoint()", "The count of points.",
              [](Script& script) { return tallied(script, &Tally::points); });
  library.add("AddScore(amount)", "Adds to the score.",
              [](Script& script, std::int64_t amount) { addTo(script, &Tally::score, amount); });
  library.add("AddGraze(amount)", "Adds to the grazes.",
              [](Script& script, std::int64_t amount) { addTo(script, &Tally::graze, amount); });
  library.add("AddPoint(amount)", "Adds to the points.",
              [](Script& script, std::int64_t amount) { addTo(script, &Tally::points, amount); });

  library.add("GetCurrentFps()", "The frame rate.", [](Script& script) {
    return script.facts != nullptr ? script.facts->frameRate : script.session.framesPerSecond;
  });
  library.add("GetCurrentDateTimeS()", "The local date and time, as YYYYMMDDhhmmss.", [](Script& script) {
    return compactDate(script.session.startDate + script.session.milliseconds / 1000);
  });
  library.add("GetStageTime()", "The stage's frames so far, in milliseconds.", [](Script& script) {
    const world::Stage* stage = lastStage(script);
    return stage != nullptr ? stage->frameCount * 1000 / world::kFramesPerSecond : 0;
  });
  library.add("GetStageTimeF()", "The frames since the stage began.", [](Script& script) {
    const world::Stage* stage = lastStage(script);
    return stage != nullptr ? stage->frameCount : 0;
  });
  library.add("GetPackageTime()", "The milliseconds since the package began.", [](Script& script) {
    return script.session.packageScript.empty() ? 0 : script.session.milliseconds;
  });

  library.add("GetScreenWidth()", "The screen's width.",
              [](Script& script) { return script.session.screenArea.width; });
  library.add("GetScreenHeight()", "The screen's height.",
              [](Script& script) { return script.session.screenArea.height; });
  library.add("GetStgFrameLeft()", "The playing field's left edge on the screen.",
              [](Script& script) { return frameArea(script).x; });
  library.add("GetStgFrameTop()", "The playing field's top edge on the screen.",
              [](Script& script) { return frameArea(script).y; });
  library.add("GetStgFrameWidth()", "The playing field's width.",
              [](Script& script) { return frameArea(script).width; });
  library.add("GetStgFrameHeight()", "The playing field's height.",
              [](Script& script) { return frameArea(script).height; });

  library.add("GetPlayerID()", "The #ID of the stage's player.", [](Script& script) {
    return script.session.stage != nullptr ? script.session.stage->playerId : std::string();
  });
  library.add("GetPlayerReplayName()", "The #ReplayName of the stage's player.", [](Script& script) {
    return script.session.stage != nullptr ? script.session.stage->playerReplayName : std::string();
  });
  library.add("SetPauseScriptPath(path)", "Chooses the pause menu, outside a package.",
              [](Script& script, const std::string& path) { script.session.pauseScript = path; });
  library.add("SetEndSceneScriptPath(path)", "Chooses the menu after the stage, outside a package.",
              [](Script& script, const std::string& path) { script.session.endScript = path; });
}

}  // namespace tamaya::api
