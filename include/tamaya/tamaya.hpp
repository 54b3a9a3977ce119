#pragma once

// The whole drawing library, under the one namespace `tamaya`. Window needs the target
// Tamaya::window; all else is in Tamaya::draw.

#include <tamaya/canvas/canvas.hpp>
#include <tamaya/draw/image_file.hpp>
#include <tamaya/draw/painter.hpp>
#include <tamaya/draw/particles/system.hpp>
#include <tamaya/draw/primitive_batch.hpp>
#include <tamaya/draw/trail.hpp>
#include <tamaya/render/gl_renderer.hpp>
#include <tamaya/render/renderer.hpp>
#include <tamaya/window/window.hpp>

namespace tamaya {

using namespace canvas;
using namespace draw;
using namespace render;
using namespace window;

}  // namespace tamaya
