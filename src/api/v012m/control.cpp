#include <fmt/core.h>

#include "api/v012m/families.hpp"
#include "files/path.hpp"

namespace tamaya::api::v012m {
namespace {

using world::VirtualKey;

constexpr int kSlowest = 3;

world::KeyState keyState(const Instance& script, int key) {
  const world::Keys& keys = script.session.keys;
  switch (key) {
    case 8: return keys[VirtualKey::Shot];
    case 9: return keys[VirtualKey::Slow];
    case 10: return keys[VirtualKey::Spell];
    case 11: return script.cast.skipKey();
    case 13: return keys[VirtualKey::User1];
    default: return key >= 0 && key <= 3 ? keys[static_cast<VirtualKey>(key)] : world::KeyState::Free;
  }
}

void addDownToZero(std::int64_t& count, std::int64_t amount) {
  world::Tally::add(count, std::max(amount, -count));
}

std::string windowsFolderOf(const std::string& path) {
  std::string folder = files::folderOf(path).substr(1);
  std::replace(folder.begin(), folder.end(), '/', '\\');
  return folder;
}

void showDebugRow(Instance& script, int row, const std::string& label, const Value& value) {
  auto& rows = script.cast.debugRows;
  if (!rows || !script.session.log) return;
  const std::string text = fmt::format("[{}] {}: {}", row, label, value.toString());
  if (std::exchange((*rows)[row], text) != text) script.session.log(text);
}

void addField(Library& library) {
  library.add("GetClipMinX()", "The left edge of the field: 32.",
              [](Instance& script) { return script.stage->fieldBounds().left; });
  library.add("GetClipMinY()", "The top edge of the field: 16.",
              [](Instance& script) { return script.stage->fieldBounds().top; });
  library.add("GetClipMaxX()", "The right edge of the field: 416.",
              [](Instance& script) { return script.stage->fieldBounds().right; });
  library.add("GetClipMaxY()", "The bottom edge of the field: 464.",
              [](Instance& script) { return script.stage->fieldBounds().bottom; });
  library.add("GetCenterX()", "The middle of the field: 224.", [](Instance& script) {
    const world::Box field = script.stage->fieldBounds();
    return (field.left + field.right) / 2;
  });
  library.add("GetCenterY()", "The middle of the field: 240.", [](Instance& script) {
    const world::Box field = script.stage->fieldBounds();
    return (field.top + field.bottom) / 2;
  });
}

void addStageFlow(Library& library) {
  library.setScope(kStage);
  const auto clear = [](Instance& script) { script.cast.clearStage(); };
  library.add("ClearStage()", "Ends the stage as won.", clear);
  library.add("Clear()", "The same as ClearStage.", clear);
  library.add("IsClear()", "Whether the stage has been won.",
              [](Instance& script) { return script.cast.isClear; });
  library.add("SetClearFrameEffectEnable(on)", "Whether the stage's end has its effect.",
              [](Instance& script, bool isOn) { script.cast.showsClearEffect = isOn; });
  library.add("Retry()", "Starts the stage again.",
              [](Instance& script) { script.cast.asksForRetry = true; });
  library.add("SetRenderFrame(on)", "Whether the frame round the field is drawn.",
              [](Instance& script, bool isOn) { script.cast.presenter.panel.showsFrame = isOn; });
  library.add("CompileEnemyFromFile(path)", "Compiles an enemy ahead of its use.",
              [](Instance& script, const std::string& path) {
                script.cast.programs.get(script.resolve(path), BlockKind::Enemy);
              });
  const auto forget = [](Instance& script) {
    if (script.cast.enemies.count() == 0) script.cast.programs.forget();
  };
  library.add("ClearByteCodeCache()", "Forgets the compiled scripts, if there is no enemy.", forget);
  library.add("ClearByteCodeCash()", "The same as ClearByteCodeCache.", forget);
  library.setScope(kEvent);
  library.add("StageClear()", "Ends the stage as won.", clear);
}

}  // namespace

void addControl(Library& library) {
  library.setScope(kAll);
  addField(library);
  borrowFromPh3(library, {"assert", "ToString", "WriteLog", "GetScore", "GetGraze", "AddGraze", "GetPoint"});
  library.add(
      "AddScore(amount)", "Changes the score, but not below 0.",
      [](Instance& script, std::int64_t amount) { addDownToZero(script.stage->tally.score, amount); });
  borrowFromPh3(library, "GetFps", "GetCurrentFps");
  borrowFromPh3(library, "GetTime", "GetStageTime");
  library.add("GetVersion()", "The text v0.12m.", []() { return std::string("v0.12m"); });
  library.add("RaiseError(message, caption)", "Stops the game with the message.",
              [](const std::string& message, const std::string& caption) {
                throw Error(caption.empty() ? message : caption + ": " + message);
              });
  library.add("GetCurrentScriptDirectory()", "The script's folder from the game's, with a closing backslash.",
              [](Instance& script) { return windowsFolderOf(script.path); });
  library.add("IsRenderFrame()", "Whether the frame round the field is drawn.",
              [](Instance& script) { return script.cast.presenter.panel.showsFrame; });
  library.add("SetDefaultStatusVisible(on)", "Whether the score panel is drawn.",
              [](Instance& script, bool isOn) { script.cast.presenter.panel.showsStatus = isOn; });
  library.add("SetRateScoreSystemEnable(on)", "Whether the rate multiplies the score.",
              [](Instance& script, bool isOn) { script.cast.rate.isOn = isOn; });
  library.add("CreateDebugWindow()", "From now on, OutputDebugString prints on standard output.",
              [](Instance& script) {
                if (!script.cast.debugRows) script.cast.debugRows.emplace();
              });
  library.add("OutputDebugString(row, label, value)", "Prints a row of the debug window, if it has changed.",
              [](Instance& script, int row, const std::string& label, const Value& value) {
                showDebugRow(script, row, label, value);
              });

  library.setScope(kAllButEvents);
  library.add(
      "AddPoint(amount)", "Changes the points, but not below 0.",
      [](Instance& script, std::int64_t amount) { addDownToZero(script.stage->tally.points, amount); });
  library.add(
      "SetNormPoint(points)", "Shows a goal beside the points; a negative one is hidden.",
      [](Instance& script, int points) { script.cast.presenter.panel.pointQuota = std::max(points, -1); });
  library.add("GetKeyState(key)", "The KEY_ state of a VK_ key.",
              [](Instance& script, int key) { return keyState(script, key); });
  library.add("UsedDebugKey()", "Always false, as Tamaya has no cheat key.",
              [](Instance& /*script*/) { return false; });

  library.setScope(kAll & ~kShot);
  borrowFromPh3(library, {"IsReplay"});
  borrowFromPh3(library, "SaveSnapShot", "SaveSnapShotA2");

  library.setScope(kAllButEvents & ~kShot);
  library.add("Slow(level)", "Runs the game at 1 / (level + 1) of its speed, for a level from 0 to 3.",
              [](Instance& script, int level) {
                script.stage->slowRates.fill(world::kFramesPerSecond / (std::clamp(level, 0, kSlowest) + 1));
              });
  library.add("IsBGStopping()", "Whether TimeStop holds the background.",
              [](Instance& script) { return script.cast.freeze.holdsBackground; });

  library.setScope(kEnemy);
  library.add("TimeStop(frames, player, shots, background)", "Holds still for a time whatever is given a 1.",
              [](Instance& script, int frames, bool player, bool shots, bool background) {
                script.cast.freeze = frames > 0 ? Freeze{frames, player, shots, background} : Freeze{};
              });

  library.setScope(kShot | kSpell | kEvent);
  library.add("End()", "Ends this shot, spell or dialogue.", [](Instance& script) {
    script.asksToEnd = true;
    if (script.kind == BlockKind::Event && !script.isClosed) script.suspend();
  });
  addStageFlow(library);
}

}  // namespace tamaya::api::v012m
