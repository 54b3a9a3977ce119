#pragma once

#include <string>

#include "assets/picture_cache.hpp"
#include "script/compiler.hpp"

namespace tamaya::api {

// Has the images that a script's text names decoded before it asks for them.
void foreseePictures(const script::Program& program, const std::string& path, assets::PictureCache& pictures);

}  // namespace tamaya::api
