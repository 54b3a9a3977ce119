#include "api/parameters.hpp"
#include "api/ph3sx/system/families.hpp"
#include "api/targets.hpp"
#include "assets/assets.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

constexpr double kLargestTarget = 4096;
constexpr auto kHeeded = Screen::OwnTargets::Heeded;

bool loadAs(Script& script, const std::string& path, bool hasMipmaps, bool keepsSize) {
  return hold(
      script, path,
      script.session.assets.pictures.loadAs(path, {.hasMipmaps = hasMipmaps, .keepsSize = keepsSize}));
}

bool clear(Script& script, const std::string& name, draw::Color color,
           std::optional<draw::Rect> area = std::nullopt) {
  const assets::PicturePtr picture = script.session.assets.pictures.find(name);
  if (picture && picture->target)
    script.session.screen.clear(picture->target, color, area.value_or(picture->target->bounds()));
  return picture != nullptr;
}

ImageFormat formatOf(int number) {
  return static_cast<ImageFormat>(std::min(number & 0xFF, static_cast<int>(ImageFormat::Ppm)));
}

bool saveScreen(Script& script, const std::string& path, draw::Rect area,
                ImageFormat format = ImageFormat::Bmp) {
  return saveImage(script, script.session.screen.snapshot(area), path, format);
}

void addTargets(script::Library& library) {
  library.add("CreateRenderTargetEx(name, width, height)",
              "Makes a render target of a size, up to 4096, and tells whether it is new.",
              [](Script& script, const std::string& name, double width, double height) {
                if (!(width >= 1 && height >= 1) || holdingsOf(script).contains(files::pathKey(name)))
                  return false;
                const auto side = [](double stated) { return truncated(std::min(stated, kLargestTarget)); };
                return hold(
                    script, name,
                    script.session.assets.pictures.createSizedTarget(name, side(width), side(height)));
              });
  library.add(
      "ClearRenderTargetA1(name)", "Makes a render target transparent, and tells whether it exists.",
      [](Script& script, const std::string& name) { return clear(script, name, draw::kTransparent); });
  library.add("ClearRenderTargetA2(name, alpha, red, green, blue)",
              "Fills a render target with a colour, and tells whether it exists.",
              [](Script& script, const std::string& name, int alpha, int red, int green, int blue) {
                using world::channel;
                return clear(script, name, {channel(red), channel(green), channel(blue), channel(alpha)});
              });
  library.add("ClearRenderTargetA3(name, red, green, blue, alpha, left, top, right, bottom)",
              "Fills part of a render target, and tells whether it exists.",
              [](Script& script, const std::string& name, int red, int green, int blue, int alpha, int left,
                 int top, int right, int bottom) {
                const auto byte = [](int number) { return static_cast<std::uint8_t>(number); };
                return clear(script, name, {byte(red), byte(green), byte(blue), byte(alpha)},
                             areaOf(left, top, right, bottom));
              });
  library.add("RenderToTextureA2(name, first, last, clear)",
              "Like RenderToTextureA1, but objects with a render target of their own go there.",
              [](Script& script, const std::string& name, int first, int last, bool clears) {
                if (const auto target = targetNamed(script, name))
                  script.session.screen.drawPriorities(target, first, last, clears, kHeeded);
              });
  library.add("RenderToTextureB2(name, object, clear)",
              "Like RenderToTextureB1, but an object with a render target of its own goes there.",
              [](Script& script, const std::string& name, world::RenderObject& object, bool clears) {
                if (const auto target = targetNamed(script, name))
                  script.session.screen.drawObject(target, object, clears, kHeeded);
              });
}

void addSaving(script::Library& library) {
  library.replace("SaveRenderedTextureA1(name, path)",
                  "Saves a render target as a BMP, and tells whether that worked.",
                  [](Script& script, const std::string& name, const std::string& path) {
                    return saveTarget(script, name, path, script.session.screenArea);
                  });
  library.replace("SaveRenderedTextureA2(name, path, left, top, right, bottom)",
                  "Saves part of a render target as a BMP. It always gives false.",
                  [](Script& script, const std::string& name, const std::string& path, int left, int top,
                     int right, int bottom) {
                    saveTarget(script, name, path, areaOf(left, top, right, bottom));
                    return false;
                  });
  library.add("SaveRenderedTextureA3(name, path, left, top, right, bottom, format)",
              "Saves part of a render target in an IFF_ format. It always gives false.",
              [](Script& script, const std::string& name, const std::string& path, int left, int top,
                 int right, int bottom, int format) {
                saveTarget(script, name, path, areaOf(left, top, right, bottom), formatOf(format));
                return false;
              });
  library.replace("SaveSnapShotA1(path)", "Saves the screen as a BMP, and tells whether that worked.",
                  [](Script& script, const std::string& path) {
                    return saveScreen(script, path, script.session.screenArea);
                  });
  library.replace("SaveSnapShotA2(path, left, top, right, bottom)",
                  "Saves part of the screen as a BMP, and tells whether that worked.",
                  [](Script& script, const std::string& path, int left, int top, int right, int bottom) {
                    return saveScreen(script, path, areaOf(left, top, right, bottom));
                  });
  library.add(
      "SaveSnapShotA3(path, left, top, right, bottom, format)",
      "Saves part of the screen in an IFF_ format, and tells whether that worked.",
      [](Script& script, const std::string& path, int left, int top, int right, int bottom, int format) {
        return saveScreen(script, path, areaOf(left, top, right, bottom), formatOf(format));
      });
}

}  // namespace

void addTextures(script::Library& library) {
  for (const char* signature :
       {"LoadTextureEx(path, mipmaps, keepSize)", "LoadTextureInLoadThreadEx(path, mipmaps, keepSize)"}) {
    library.add(signature,
                "Keeps an image loaded: with mipmaps or none, at its own size or stretched to powers of two.",
                [](Script& script, const std::string& path, bool hasMipmaps, bool keepsSize) {
                  return loadAs(script, path, hasMipmaps, keepsSize);
                });
  }
  library.convertResults(Value::Kind::Real, {"GetTextureWidth", "GetTextureHeight"});
  library.add("LoadMesh(path)", "Keeps a model loaded, and tells whether that worked.",
              [](Script& script, const std::string& path) {
                return hold(script, path, script.session.assets.loadMesh(path));
              });
  library.add("RemoveMesh(path)", "Lets go of a loaded model.", [](Script& script, const std::string& path) {
    holdingsOf(script).erase(files::pathKey(path));
  });
  addTargets(library);
  addSaving(library);
}

}  // namespace tamaya::api::ph3sx::system
