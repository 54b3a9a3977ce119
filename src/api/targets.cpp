#include "api/targets.hpp"

#include <bit>
#include <tamaya/draw/image_file.hpp>

#include "assets/assets.hpp"
#include "assets/image_file.hpp"
#include "files/bytes.hpp"

namespace tamaya::api {
namespace {

// Uncompressed, with the bytes of a pixel in the order red, green, blue, alpha.
std::string encodeDds(const draw::Image& image) {
  const auto width = static_cast<std::uint32_t>(image.width());
  const auto height = static_cast<std::uint32_t>(image.height());
  std::string bytes = "DDS ";
  files::appendBytes(bytes, std::array<std::uint32_t, 18>{124, 0x100F, height, width, 4 * width});
  files::appendBytes(
      bytes, std::array<std::uint32_t, 13>{32, 0x41, 0, 32, 0xFF, 0xFF00, 0xFF0000, 0xFF000000, 0x1000});
  for (const draw::Color pixel : image.pixels()) files::appendBytes(bytes, pixel);
  return bytes;
}

std::string encoded(const draw::Image& image, ImageFormat format) {
  if (format == ImageFormat::Bmp) return assets::encodeBmp(image);
  if (image.bounds().empty()) throw Error("an image with no pixels cannot be saved");
  switch (format) {
    case ImageFormat::Jpeg: return draw::encodeJpeg(image);
    case ImageFormat::Png: return draw::encodePng(image);
    case ImageFormat::Dds: return encodeDds(image);
    default: throw Error("as in Direct3D, an image is saved only as BMP, JPG, PNG or DDS");
  }
}

}  // namespace

assets::PicturePtr createScreenTarget(const Session& session, const std::string& name) {
  const unsigned spare = session.dialect.targetsFitTheScreen ? 0 : 1;
  const auto side = [&](int screen) { return static_cast<int>(std::bit_ceil(screen + spare)); };
  return session.assets.pictures.createSizedTarget(name, side(session.screenArea.width),
                                                   side(session.screenArea.height));
}

Holdings& holdingsOf(Script& script) {
  return script.session.dialect.resourcesOutliveScripts ? script.session.holdings : script.holdings;
}

bool hold(Script& script, const std::string& name, std::shared_ptr<const void> loaded) {
  if (!loaded) return !script.session.dialect.resourcesOutliveScripts;
  holdingsOf(script)[files::pathKey(name)] = std::move(loaded);
  return true;
}

draw::RenderTargetPtr targetNamed(Script& script, const std::string& name) {
  const assets::PicturePtr picture = script.session.assets.pictures.find(name);
  if (picture && picture->target) return picture->target;
  script.session.warnings.warn("there is no render target named \"" + name + "\"", script.callingPlace());
  return nullptr;
}

std::string nameOf(const Script& script, const assets::PicturePtr& picture) {
  if (!picture) return {};
  return picture->target ? picture->name : script.session.files.windowsPath(picture->name);
}

draw::Rect areaOf(int left, int top, int right, int bottom) {
  return {left, top, truncated(static_cast<double>(right) - left),
          truncated(static_cast<double>(bottom) - top)};
}

bool saveImage(Script& script, const draw::Image& image, const std::string& path, ImageFormat format) {
  try {
    script.session.files.write(path, encoded(image, format));
    script.session.assets.pictures.forget(path);
    return true;
  } catch (const Error& error) {
    script.session.warnings.warn(error.what(), script.callingPlace());
    return false;
  }
}

bool saveTarget(Script& script, const std::string& name, const std::string& path, draw::Rect area,
                ImageFormat format) {
  const draw::RenderTargetPtr target = targetNamed(script, name);
  return target && saveImage(script, script.session.screen.read(target, area), path, format);
}

}  // namespace tamaya::api
