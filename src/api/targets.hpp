#pragma once

// What the built-ins for textures and render targets share.

#include <string>

#include "api/script.hpp"

namespace tamaya::api {

// The values are those of the IFF_ constants.
enum class ImageFormat { Bmp, Jpeg, Tga, Png, Dds, Ppm };

// Of the size that the dialect gives a target for this screen. Null, after a warning, if too many exist.
assets::PicturePtr createScreenTarget(const Session& session, const std::string& name);

// Where this script's loads are held.
Holdings& holdingsOf(Script& script);
// Gives what loading gives.
bool hold(Script& script, const std::string& name, std::shared_ptr<const void> loaded);

// Null, after a warning, unless it names a render target.
draw::RenderTargetPtr targetNamed(Script& script, const std::string& name);
// An image's path or a render target's name. Empty for null.
std::string nameOf(const Script& script, const assets::PicturePtr& picture);
draw::Rect areaOf(int left, int top, int right, int bottom);

// Both tell whether that worked, and warn if it did not.
bool saveImage(Script& script, const draw::Image& image, const std::string& path, ImageFormat format);
bool saveTarget(Script& script, const std::string& name, const std::string& path, draw::Rect area,
                ImageFormat format = ImageFormat::Bmp);

}  // namespace tamaya::api
