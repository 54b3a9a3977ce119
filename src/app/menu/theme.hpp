#pragma once

#include <filesystem>
#include <string_view>

#include "app/menu/canvas.hpp"

namespace tamaya::app {

inline constexpr draw::Color kInk{240, 238, 250};
inline constexpr draw::Color kFaintInk{158, 156, 192};
inline constexpr draw::Color kGold{255, 204, 112};
inline constexpr draw::Color kAlarm{255, 128, 128};
inline constexpr draw::Color kPanel{6, 6, 20, 190};

inline constexpr int kMargin = 24;
/// What lies between the heading and the key hints.
inline constexpr draw::Rect kBody{kMargin, 76, Canvas::kBounds.width - 2 * kMargin, 364};

/// Behind the row that is chosen.
void paintCursor(Canvas& canvas, draw::Rect row);
/// Nothing if all rows are in view.
void paintScrollBar(Canvas& canvas, draw::Rect track, int firstRow, int rowsInView, int rows);

/// The look that the engine's own screens share.
class Theme {
 public:
  explicit Theme(const std::filesystem::path& stockFolder);

  /// The backdrop, a heading with a remark to its right, and the key hints.
  void paintPage(Canvas& canvas, std::u16string_view heading, draw::Color color, std::u16string_view aside,
                 std::u16string_view hints) const;

  /// For a script with no picture of its own.
  const draw::TexturePtr& defaultPicture() const { return defaultPicture_; }

 private:
  draw::TexturePtr backdrop_;
  draw::TexturePtr defaultPicture_;
};

}  // namespace tamaya::app
