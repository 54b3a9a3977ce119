// Scripts are told of one and the same computer, so that a game plays alike on all: its monitor is 1920 x
// 1080, and its window has the size of the game's screen and never loses the focus.

#include "api/parameters.hpp"
#include "api/ph3sx/system/conversions.hpp"
#include "api/ph3sx/system/families.hpp"
#include "world/stage.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

using world::Tally;

double frameRate(const Script& script) {
  return script.facts != nullptr ? script.facts->frameRate : script.session.framesPerSecond;
}

std::int64_t milliseconds(const Script& script) {
  return script.session.startDate * 1000 + script.session.milliseconds;
}

void setTotal(const Script& script, std::int64_t Tally::*total, std::int64_t amount) {
  if (script.session.stage != nullptr) script.session.stage->world->tally.*total = amount;
}

// What Windows gives for the first button of a box with these flags.
int firstAnswer(int flags) {
  constexpr std::array kAnswers = {1, 1, 3, 6, 6, 4, 2};
  const auto buttons = static_cast<std::size_t>(flags & 0xF);
  return buttons < kAnswers.size() ? kAnswers[buttons] : 0;
}

int showMessage(Script& script, const std::string& title, const std::string& text, int flags) {
  script.session.warnings.warn(title + ": " + text, script.callingPlace());
  return firstAnswer(flags);
}

void addWindow(script::Library& library) {
  library.add("GetMonitorWidth()", "1920, on every computer.", [] { return 1920; });
  library.add("GetMonitorHeight()", "1080, on every computer.", [] { return 1080; });
  library.add("GetWindowedWidth()", "The width of the first size that the game lists for its window.",
              [](Script& script) { return script.session.window.sizes.front()[0]; });
  library.add("GetWindowedHeight()", "The height of the first size that the game lists for its window.",
              [](Script& script) { return script.session.window.sizes.front()[1]; });
  library.add("GetConfigWindowSizeIndex()", "0: the window is scaled without the game's knowledge.",
              [] { return 0; });
  library.add("GetConfigWindowSizeList()", "The sizes that th_dnh.def lists, each as [width, height].",
              [](Script& script) { return script.session.window.sizes; });
  library.add("IsFullscreenMode()", "False: the picture is scaled without the game's knowledge.",
              [] { return false; });
  library.add("IsWindowFocused()", "True, so that a replay sees the same.", [] { return true; });
  library.add("SetEnableUnfocusedProcessing(on)",
              "Whether the game goes on while its window lacks the focus.",
              [](Script& script, bool isOn) { script.session.window.runsUnfocused = isOn; });
  library.add("GetConfigWindowTitle()", "The title in th_dnh.def.",
              [](Script& script) { return script.session.window.firstTitle; });
  library.add("SetWindowTitle(title)", "Sets the window's title. An empty one restores the first.",
              [](Script& script, const std::string& title) {
                script.session.window.title = title.empty() ? script.session.window.firstTitle : title;
              });

  library.add("SetWindowedDisplayMatrix(matrix)", "Moves, turns or scales the finished picture.",
              [](Script& script, const Value& matrix) { script.session.window.matrix = matrixOf(matrix); });
  library.add("SetWindowedDisplayShader(object)",
              "Puts the finished picture through an object's shader, and tells whether it has one.",
              [](Script& script, const Value& id) {
                const auto* object = objectOrNull<world::RenderObject>(script, id);
                script.session.window.shader = object != nullptr ? object->shader : nullptr;
                return script.session.window.shader != nullptr;
              });
  library.add("SetFullscreenDisplayMatrix(matrix)",
              "Only checks the matrix, as a game is always shown as in its window.",
              [](const Value& matrix) { matrixOf(matrix); });
  library.add("SetFullscreenDisplayShader(object)",
              "Only tells whether the object has a shader, as a game is always shown as in its window.",
              [](world::RenderObject& object) { return object.shader != nullptr; });
  library.add("SetEnableAntiAliasing(on)",
              "True. As on the original without multisampling, edges stay as they are.",
              [](bool /*isOn*/) { return true; });

  library.add("RaiseMessageWindow(title, text)", "Shows a message as a warning, and gives 1 for OK.",
              [](Script& script, const std::string& title, const std::string& text) {
                return showMessage(script, title, text, 0);
              });
  library.add("RaiseMessageWindow(title, text, flags)",
              "Shows a message as a warning, and gives the number of the first button.",
              [](Script& script, const std::string& title, const std::string& text, int flags) {
                return showMessage(script, title, text, flags);
              });
}

void addTime(script::Library& library) {
  library.add("GetCurrentUpdateFps()", "The frame rate.", [](Script& script) { return frameRate(script); });
  library.add("GetCurrentRenderFps()", "The frame rate.", [](Script& script) { return frameRate(script); });
  library.add("GetLastFrameUpdateSpeed()", "0: a replay could not repeat how long a frame's scripts took.",
              [] { return 0; });
  library.add("GetLastFrameRenderSpeed()", "0: a replay could not repeat how long a frame's drawing took.",
              [] { return 0; });
  library.add("IsEngineFastMode()", "Whether the skip key is held.", [](Script& script) {
    return script.session.keys.key(script.session.skipKey) == world::KeyState::Hold;
  });
  library.add("GetSystemTimeMilliS()", "The milliseconds since 1970, at the start of this frame.",
              [](Script& script) { return milliseconds(script); });
  library.add(
      "GetSystemTimeNanoS()", "The nanoseconds since 1970, at the start of this frame.", [](Script& script) {
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(milliseconds(script)) * 1'000'000);
      });
}

}  // namespace

void addMachine(script::Library& library) {
  addWindow(library);
  addTime(library);
  library.add("GetVirtualKeyMapping(virtualKey)",
              "What a virtual key is bound to, as [key, pad button]; or [-1, -1].",
              [](Script& script, int id) { return script.session.keys.bindingOf(world::VirtualKey{id}); });
  library.add("GetConfigVirtualKeyMapping(virtualKey)",
              "What a virtual key was bound to at the start, as [key, pad button]; or [-1, -1].",
              [](int id) { return world::Keys().bindingOf(world::VirtualKey{id}); });

  library.add("SetScore(score)", "Sets the score.",
              [](Script& script, std::int64_t amount) { setTotal(script, &Tally::score, amount); });
  library.add("SetGraze(count)", "Sets the count of grazes.",
              [](Script& script, std::int64_t amount) { setTotal(script, &Tally::graze, amount); });
  library.add("SetPoint(count)", "Sets the count of points.",
              [](Script& script, std::int64_t amount) { setTotal(script, &Tally::points, amount); });
  library.convertResults(Value::Kind::Real, {"GetMouseX", "GetMouseY", "GetMouseMoveZ", "GetStgFrameLeft",
                                             "GetStgFrameTop", "GetStgFrameWidth", "GetStgFrameHeight"});
}

}  // namespace tamaya::api::ph3sx::system
