#pragma once

#include <tamaya/draw/image.hpp>

#include "assets/font_face.hpp"
#include "assets/text_style.hpp"

namespace tamaya::scene {

/// Colours a glyph in as the original does: five levels of coverage, a gradient over the glyph's own
/// height, and a border. The image is `paint.borderWidth + 1` larger on every side, so that its
/// outermost pixels are transparent.
draw::Image paintGlyph(const assets::GlyphBitmap& glyph, const assets::GlyphPaint& paint);

}  // namespace tamaya::scene
