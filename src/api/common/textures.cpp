#include "api/families.hpp"
#include "api/parameters.hpp"
#include "api/targets.hpp"
#include "assets/assets.hpp"

namespace tamaya::api {
namespace {

assets::PictureCache& picturesOf(Script& script) { return script.session.assets.pictures; }

constexpr auto kIgnored = Screen::OwnTargets::Ignored;

void saveSnapshot(Script& script, const std::string& path, draw::Rect area) {
  script.session.screen.drawPriorities(targetNamed(script, Screen::kTransitionTarget), 0, world::kTopPriority,
                                       true, kIgnored);
  saveTarget(script, Screen::kTransitionTarget, path, area);
}

}  // namespace

void addTextures(script::Library& library) {
  library.add("LoadTexture(path)", "Keeps an image loaded while this script lives.",
              [](Script& script, const std::string& path) {
                return hold(script, path, picturesOf(script).load(path));
              });
  library.add("LoadTextureInLoadThread(path)",
              "Like LoadTexture, but the image may wait for its first use to be decoded.",
              [](Script& script, const std::string& path) {
                return hold(script, path, picturesOf(script).preload(path));
              });
  library.add(
      "RemoveTexture(path)", "Lets go of an image or render target that this script kept.",
      [](Script& script, const std::string& path) { holdingsOf(script).erase(files::pathKey(path)); });
  library.add("GetTextureWidth(path)", "The width of a loaded image, or 0.",
              [](Script& script, const std::string& path) {
                const assets::PicturePtr picture = picturesOf(script).find(path);
                return picture ? picture->width : 0;
              });
  library.add("GetTextureHeight(path)", "The height of a loaded image, or 0.",
              [](Script& script, const std::string& path) {
                const assets::PicturePtr picture = picturesOf(script).find(path);
                return picture ? picture->height : 0;
              });

  library.add("CreateRenderTarget(name)", "Makes a texture that can be drawn into.",
              [](Script& script, const std::string& name) {
                const bool isHeld = script.session.holdings.contains(files::pathKey(name));
                return !isHeld && hold(script, name, createScreenTarget(script.session, name));
              });
  library.add("GetTransitionRenderTargetName()",
              "The render target that holds the stage's picture for menus.",
              []() { return std::string(Screen::kTransitionTarget); });
  library.add("GetReservedRenderTargetName(index)", "One of three render targets that always exist.",
              [](int index) { return Screen::reservedTarget(index); });
  library.add("SetRenderTarget(name)", "Clears a render target, which is all that ph3 does for it.",
              [](Script& script, const std::string& name) {
                if (const auto target = targetNamed(script, name))
                  script.session.screen.drawPriorities(target, 0, -1, true, kIgnored);
              });
  library.add("RenderToTextureA1(name, first, last, clear)",
              "Draws a range of priorities into a render target.",
              [](Script& script, const std::string& name, int first, int last, bool clears) {
                if (const auto target = targetNamed(script, name))
                  script.session.screen.drawPriorities(target, first, last, clears, kIgnored);
              });
  library.add("RenderToTextureB1(name, object, clear)", "Draws one object into a render target.",
              [](Script& script, const std::string& name, world::RenderObject& object, bool clears) {
                if (const auto target = targetNamed(script, name))
                  script.session.screen.drawObject(target, object, clears, kIgnored);
              });
  library.add("SetInvalidRenderPriorityA1(first, last)", "Hides a range of priorities from the window.",
              [](Script& script, int first, int last) {
                script.session.hiddenPriorities = {first, last};
              });
  library.add("ClearInvalidRenderPriority()", "Shows all priorities again.",
              [](Script& script) { script.session.hiddenPriorities.reset(); });

  library.add("SaveRenderedTextureA1(name, path)", "Saves a render target as a BMP.",
              [](Script& script, const std::string& name, const std::string& path) {
                saveTarget(script, name, path, script.session.screenArea);
              });
  library.add(
      "SaveRenderedTextureA2(name, path, left, top, right, bottom)",
      "Saves part of a render target as a BMP.",
      [](Script& script, const std::string& name, const std::string& path, int left, int top, int right,
         int bottom) { saveTarget(script, name, path, areaOf(left, top, right, bottom)); });
  library.add(
      "SaveSnapShotA1(path)", "Saves the screen as a BMP.",
      [](Script& script, const std::string& path) { saveSnapshot(script, path, script.session.screenArea); });
  library.add("SaveSnapShotA2(path, left, top, right, bottom)", "Saves part of the screen as a BMP.",
              [](Script& script, const std::string& path, int left, int top, int right, int bottom) {
                saveSnapshot(script, path, areaOf(left, top, right, bottom));
              });
}

}  // namespace tamaya::api
