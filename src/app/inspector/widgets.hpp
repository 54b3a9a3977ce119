#pragma once

#include <imgui.h>

#include <initializer_list>
#include <string>

#include "app/menu/theme.hpp"
#include "app/pictures.hpp"
#include "base/error.hpp"

// A game's text never goes to ImGui as a format or a label, in which % and ## have meanings.

namespace tamaya::app {

inline ImVec2 toIm(draw::Vec2 point) { return {point.x, point.y}; }
inline draw::Vec2 fromIm(ImVec2 point) { return {point.x, point.y}; }
inline ImU32 packed(draw::Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }

void showText(const std::string& text, draw::Color color = kInk);
void showWrapped(const std::string& text, draw::Color color = kFaintInk);
/// For the item just shown.
void showTip(const std::string& text);

struct Column {
  const char* title;
  /// 0 takes a share of the rest.
  float width = 0;
};

/// A scrolling table. If this is true, ImGui::EndTable must follow. A height of 0 takes all that is left.
bool beginTable(const char* name, std::initializer_list<Column> columns, float height = 0);
void showCell(const std::string& text, draw::Color color = kInk);
/// "boss.dnh:12", with the path and the source line in a tip. Ctrl and a click copy the place.
void showPlaceCell(const Place& place);
/// Begins a row that can be clicked, and tells whether it was. Its first cell holds the text.
bool beginChoosableRow(int id, const std::string& text, bool isChosen);

/// Calls `showRow` for those of `count` rows of one height that can be seen.
template <class ShowRow>
void showVisibleRows(std::size_t count, ShowRow showRow) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) showRow(row);
  }
}

}  // namespace tamaya::app
