#pragma once

#include <imgui.h>

#include "app/studio/timeline.hpp"

namespace tamaya::api {
struct CommonData;
}

namespace tamaya::app {

/// The tasks, by the line that started them and the line at which they wait.
void showTasks(const script::Probe& probe);
void showCommonData(const api::CommonData& data, ImGuiTextFilter& filter);
void showLog(const Timeline& timeline);

}  // namespace tamaya::app
