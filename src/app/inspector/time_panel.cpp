#include "app/inspector/time_panel.hpp"

#include <fmt/core.h>

#include "app/inspector/widgets.hpp"
#include "app/studio/wording.hpp"
#include "app/terminal.hpp"

namespace tamaya::app {
namespace {

constexpr std::size_t kFramesKept = 180;
constexpr float kGraphHeight = 84;
constexpr float kFrameBudget = 1000.0F / 60;
constexpr draw::Color kDrawingColor{110, 170, 255};
constexpr const char* kProfileFile = "tamaya.speedscope.json";

void showShareCell(double share, draw::Color color) {
  ImGui::TableNextColumn();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  color.a = 70;
  ImGui::GetWindowDrawList()->AddRectFilled(
      corner,
      {corner.x + ImGui::GetContentRegionAvail().x * static_cast<float>(share),
       corner.y + ImGui::GetTextLineHeight()},
      packed(color));
  showText(fmt::format("{:.1f}%", 100 * share));
}

}  // namespace

void TimePanel::noteFrame(FrameCost cost) {
  if (costs_.size() == kFramesKept) costs_.pop_front();
  costs_.push_back(cost);
}

void TimePanel::showGraph() const {
  FrameCost sum;
  float worst = 0;
  for (const FrameCost& cost : costs_) {
    sum = {sum.updating + cost.updating, sum.drawing + cost.drawing};
    worst = std::max(worst, cost.updating + cost.drawing);
  }
  const auto count = static_cast<float>(std::max<std::size_t>(costs_.size(), 1));
  showText(fmt::format("Update {:.2f} ms", sum.updating / count), kGold);
  ImGui::SameLine(0, 16);
  showText(fmt::format("Draw {:.2f} ms", sum.drawing / count), kDrawingColor);
  ImGui::SameLine(0, 16);
  showText(fmt::format("Worst {:.1f} ms", worst), worst > kFrameBudget ? kAlarm : kFaintInk);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  const float top = std::clamp(worst, kFrameBudget / 4, 3 * kFrameBudget) * 1.1F;
  const auto heightOf = [&](float time) {
    return corner.y + kGraphHeight * (1 - std::min(time / top, 1.0F));
  };
  list.AddRectFilled(corner, {corner.x + width, heightOf(0)}, ImGui::GetColorU32(ImGuiCol_FrameBg));
  const float step = width / kFramesKept;
  float left = corner.x + width - step * static_cast<float>(costs_.size());
  for (const FrameCost& cost : costs_) {
    list.AddRectFilled({left, heightOf(cost.updating + cost.drawing)}, {left + step, heightOf(0)},
                       packed(kDrawingColor));
    list.AddRectFilled({left, heightOf(cost.updating)}, {left + step, heightOf(0)}, packed(kGold));
    left += step;
  }
  if (top > kFrameBudget) {
    list.AddLine({corner.x, heightOf(kFrameBudget)}, {corner.x + width, heightOf(kFrameBudget)},
                 packed(kAlarm));
  }
  ImGui::Dummy({width, kGraphHeight});
  showTip(fmt::format("The last {} frames, up to {:.1f} ms. A frame has 16.7 ms.", kFramesKept, top));
}

void TimePanel::showProfilerButtons(Profiler& profiler) {
  if (bool isRunning = profiler.isRunning(); ImGui::Checkbox("Profile by line", &isRunning))
    profiler.setRunning(isRunning);
  ImGui::SameLine();
  if (ImGui::Button("Clear")) profiler.clear();
  ImGui::SameLine();
  if (ImGui::Button("Save")) {
    try {
      saveProfile(profiler, kProfileFile);
      news_ = "Saved " + std::filesystem::absolute(kProfileFile).string();
    } catch (const std::system_error& error) {
      news_ = error.what();
    }
    printDiagnostic(news_);
  }
  showTip(fmt::format("As {} in the working folder", kProfileFile));
  ImGui::SameLine();
  showText(fmt::format("{:.0f} ms", profiler.seconds() * 1000), kFaintInk);
  if (!news_.empty()) showWrapped(news_);
}

void TimePanel::show(Profiler& profiler) {
  showGraph();
  showProfilerButtons(profiler);
  const std::vector<Profiler::Line> lines = profiler.lines();
  if (!beginTable("lines", {{"Own", 44}, {"Total", 48}, {"Line"}, {"Code"}})) return;
  showVisibleRows(lines.size(), [&](int row) {
    const auto& [entry, own, total] = lines[row];
    showShareCell(own / profiler.seconds(), kGold);
    showShareCell(total / profiler.seconds(), kFaintInk);
    showPlaceCell(entry->place);
    showCell(entry->place.file.empty() ? entry->name.substr(entry->name.find(' ') + 1)
                                       : codeOf(entry->place));
  });
  ImGui::EndTable();
}

}  // namespace tamaya::app
