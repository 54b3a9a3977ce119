#include "app/inspector/list_panels.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "api/common_data.hpp"
#include "app/inspector/widgets.hpp"
#include "app/studio/wording.hpp"

namespace tamaya::app {
namespace {

constexpr std::size_t kLongestValue = 400;

struct TaskGroup {
  std::string name;
  Place startedAt;
  Place waitsAt;
  std::size_t count = 0;
};

std::vector<TaskGroup> groupsOf(const script::Probe& probe) {
  std::map<std::pair<script::Probe::Spot, script::Probe::Spot>, std::size_t> counts;
  for (const auto& [startedAt, waitsAt] : probe.tasks()) ++counts[{startedAt, waitsAt}];
  std::map<std::string, TaskGroup> byLine;
  for (const auto& [spots, count] : counts) {
    const auto start = probe.callsAt(spots.first);
    const auto wait = probe.callsAt(spots.second);
    if (start.empty() || wait.empty()) continue;
    const TaskGroup fresh{wait.back().routine, start.front().place, wait.back().place};
    const std::string key = fmt::format("{}:{} {}:{}", fresh.startedAt.file, fresh.startedAt.line,
                                        fresh.waitsAt.file, fresh.waitsAt.line);
    byLine.try_emplace(key, fresh).first->second.count += count;
  }
  std::vector<TaskGroup> groups;
  groups.reserve(byLine.size());
  for (auto& [key, group] : byLine) groups.push_back(std::move(group));
  std::ranges::stable_sort(groups, std::greater(), &TaskGroup::count);
  return groups;
}

// It stops early, since an array can be far too large to spell out in every frame.
void describe(const script::Value& value, std::string& text) {
  if (value.isReal()) {
    text += fmt::format("{:.10g}", value.real());
  } else if (!value.isArray()) {
    text += value.toString();
  } else if (value.isString() && !value.elements().empty()) {
    text += '"' + shortened(value.toText(), kLongestValue) + '"';
  } else {
    text += '[';
    for (const script::Value& element : value.elements()) {
      if (&element != value.elements().data()) text += ", ";
      if (text.size() > kLongestValue) {
        text += "...";
        break;
      }
      describe(element, text);
    }
    text += ']';
  }
}

}  // namespace

void showTasks(const script::Probe& probe) {
  const std::vector<TaskGroup> groups = groupsOf(probe);
  showWrapped(fmt::format("{} tasks. A count that only grows is a leak.", probe.taskCount()));
  if (!beginTable("tasks", {{"Count", 44}, {"Task"}, {"Started at"}, {"Waits at"}})) return;
  showVisibleRows(groups.size(), [&](int row) {
    showCell(std::to_string(groups[row].count));
    showCell(groups[row].name);
    showPlaceCell(groups[row].startedAt);
    showPlaceCell(groups[row].waitsAt);
  });
  ImGui::EndTable();
}

void showCommonData(const api::CommonData& data, ImGuiTextFilter& filter) {
  filter.Draw("Filter", ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize("Filter  ").x);
  std::vector<std::tuple<std::string, std::string, const script::Value*>> rows;
  for (const auto& [area, table] : data.areas) {
    const std::string areaName = area.toString();
    for (const auto& [key, value] : table) {
      std::string name = key.toString();
      if (filter.PassFilter(name.c_str()) || filter.PassFilter(areaName.c_str()))
        rows.emplace_back(areaName, std::move(name), &value);
    }
  }
  std::ranges::sort(rows);
  if (!beginTable("data", {{"Area", 70}, {"Key", 120}, {"Value"}})) return;
  showVisibleRows(rows.size(), [&](int row) {
    const auto& [area, key, value] = rows[row];
    std::string text;
    describe(*value, text);
    std::ranges::replace(text, '\n', ' ');
    showCell(area, kFaintInk);
    showCell(key, kGold);
    showCell(text);
    showTip(text);
  });
  ImGui::EndTable();
}

void showLog(const Timeline& timeline) {
  if (!beginTable("log", {{"Frame", 44}, {"WriteLog and warnings"}})) return;
  const bool isAtEnd = ImGui::GetScrollY() >= ImGui::GetScrollMaxY();
  showVisibleRows(timeline.log().size(), [&](int row) {
    const auto& [frame, text, isWarning] = timeline.log()[row];
    showCell(std::to_string(frame), kFaintInk);
    showCell(text.substr(0, text.find('\n')), isWarning ? kAlarm : kInk);
    showTip(text);
  });
  if (isAtEnd) ImGui::SetScrollHereY(1);
  ImGui::EndTable();
}

}  // namespace tamaya::app
