#pragma once

#include <tamaya/draw/draw_list.hpp>
#include <tamaya/render/renderer.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "assets/font_library.hpp"
#include "scene/text_atlas.hpp"

namespace tamaya::app {

struct Pen {
  int size = 14;
  draw::Color color = draw::kWhite;
  bool bold = false;
  std::u16string_view font = u"Arial";
  bool alignsRight = false;
};

/// Null if it cannot be loaded: a menu's missing picture is not worth a warning.
draw::TexturePtr loadPicture(const files::FileSystem& files, std::string_view path, bool isThumbnail = false);

/// What the engine's own screens draw on: 640 x 480 units, at the window's resolution.
class Canvas {
 public:
  static constexpr draw::Rect kBounds{0, 0, 640, 480};

  Canvas() : reader_(noFiles_, silence_, work_), fonts_(reader_) {}

  void begin(draw::Rect room);
  const draw::RenderTargetPtr& finish(render::Renderer& renderer);

  /// A copy of a picture, with a line of text across its top.
  const draw::RenderTargetPtr& withNotice(render::Renderer& renderer, const draw::RenderTargetPtr& picture,
                                          std::u16string_view text);

  /// From pixels of the last picture.
  draw::Vec2 toUnits(int x, int y) const { return draw::Vec2{1.0F * x, 1.0F * y} / scale_; }

  void fill(draw::Rect area, draw::Color color) { fill(area, color, color); }
  void fill(draw::Rect area, draw::Color top, draw::Color bottom);
  /// As large as fits, in the middle.
  void picture(const draw::TexturePtr& texture, draw::Rect area);
  /// Fills the area, and loses what sticks out.
  void cover(const draw::TexturePtr& texture, draw::Rect area);
  /// One line in the middle of `area`'s height; an ellipsis stands for what does not fit.
  void label(std::u16string_view text, draw::Rect area, const Pen& pen);
  /// Breaks lines at line ends and between words, and returns the height used.
  int paragraph(std::u16string_view text, draw::Rect area, const Pen& pen);

 private:
  draw::Rect toPixels(draw::Rect area) const;
  assets::TextStyle styleOf(const Pen& pen) const;
  assets::Font& fontOf(const Pen& pen);
  /// In pixels.
  int widthOf(std::u16string_view text, const Pen& pen);
  std::size_t fittingLength(std::u16string_view text, int width, const Pen& pen);

  files::FileSystem noFiles_{std::vector<files::Mount>()};
  Warnings silence_;
  Work work_;
  assets::AssetReader reader_;
  assets::FontLibrary fonts_;
  scene::GlyphAtlas atlas_;
  draw::DrawList list_;
  draw::RenderTargetPtr target_;
  draw::RenderTargetPtr noticeTarget_;
  float scale_ = 1;
};

}  // namespace tamaya::app
