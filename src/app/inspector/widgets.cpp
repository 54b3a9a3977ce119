#include "app/inspector/widgets.hpp"

#include <fmt/core.h>

#include "app/studio/wording.hpp"

namespace tamaya::app {

void showText(const std::string& text, draw::Color color) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopStyleColor();
}

void showWrapped(const std::string& text, draw::Color color) {
  ImGui::PushTextWrapPos();
  showText(text, color);
  ImGui::PopTextWrapPos();
}

void showTip(const std::string& text) {
  constexpr float kWidestTip = 520;
  if (!ImGui::IsItemHovered()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(kWidestTip);
  showText(text);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

bool beginTable(const char* name, std::initializer_list<Column> columns, float height) {
  if (!ImGui::BeginTable(name, static_cast<int>(columns.size()),
                         ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX,
                         {0, height}))
    return false;
  ImGui::TableSetupScrollFreeze(0, 1);
  for (const Column& column : columns) {
    ImGui::TableSetupColumn(
        column.title,
        column.width > 0 ? ImGuiTableColumnFlags_WidthFixed : ImGuiTableColumnFlags_WidthStretch,
        column.width);
  }
  ImGui::TableHeadersRow();
  return true;
}

void showCell(const std::string& text, draw::Color color) {
  ImGui::TableNextColumn();
  showText(text, color);
}

void showPlaceCell(const Place& place) {
  if (place.file.empty()) return showCell("the engine", kFaintInk);
  ImGui::TableNextColumn();
  // The line's number must stay in view, so it is the name that gives way.
  const std::string whole = shortPlace(place);
  const std::u16string name = toUtf16(whole.substr(0, whole.rfind(':')));
  std::string shown = whole;
  for (std::size_t length = name.size();
       length > 0 && ImGui::CalcTextSize(shown.c_str()).x > ImGui::GetContentRegionAvail().x;)
    shown = shortened(name, --length) + whole.substr(whole.rfind(':'));
  showText(shown, kGold);
  const std::string full = fmt::format("{}:{}:{}", place.file, place.line, place.column);
  showTip(full + "\n" + codeOf(place));
  if (ImGui::IsItemClicked() && ImGui::GetIO().KeyCtrl) ImGui::SetClipboardText(full.c_str());
}

bool beginChoosableRow(int id, const std::string& text, bool isChosen) {
  ImGui::TableNextColumn();
  ImGui::PushID(id);
  const bool isClicked = ImGui::Selectable(
      "", isChosen, ImGuiSelectableFlags_SpanAllColumns | ImGuiSelectableFlags_AllowItemOverlap);
  ImGui::PopID();
  ImGui::SameLine(0, 0);
  showText(text);
  return isClicked;
}

}  // namespace tamaya::app
