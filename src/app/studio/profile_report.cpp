#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/studio/profiler.hpp"
#include "app/studio/wording.hpp"
#include "files/disk.hpp"

namespace tamaya::app {

void saveProfile(const Profiler& profiler, const std::filesystem::path& file) {
  using nlohmann::json;
  json frames = json::array();
  for (const auto& [name, place] : profiler.entries()) {
    frames.push_back(
        place.file.empty()
            ? json{{"name", name}}
            : json{{"name", name + " " + shortPlace(place)}, {"file", place.file}, {"line", place.line}});
  }
  json samples = json::array();
  json weights = json::array();
  for (const auto& [stack, seconds] : profiler.stacks()) {
    samples.push_back(stack);
    weights.push_back(seconds * 1000);
  }
  const json profile = {
      {"type", "sampled"}, {"name", file.stem().string()},          {"unit", "milliseconds"},
      {"startValue", 0},   {"endValue", profiler.seconds() * 1000}, {"samples", samples},
      {"weights", weights}};
  const json whole = {{"$schema", "https://www.speedscope.app/file-format-schema.json"},
                      {"exporter", "Tamaya " TAMAYA_VERSION},
                      {"shared", {{"frames", frames}}},
                      {"profiles", json::array({profile})}};
  files::writeToDisk(file, whole.dump(-1, ' ', false, json::error_handler_t::replace));
}

std::string summaryOf(const Profiler& profiler) {
  constexpr std::size_t kMostLines = 10;
  std::vector<Profiler::Line> lines = profiler.lines();
  lines.resize(std::min(lines.size(), kMostLines));
  std::string table = fmt::format("   own  total  of {:.0f} ms", profiler.seconds() * 1000);
  for (const auto& [entry, own, total] : lines) {
    const Place& place = entry->place;
    table += fmt::format("\n{:5.1f}% {:5.1f}%  ", 100 * own / profiler.seconds(),
                         100 * total / profiler.seconds());
    table +=
        place.file.empty() ? entry->name : fmt::format("{}:{}  {}", place.file, place.line, codeOf(place));
  }
  return table;
}

}  // namespace tamaya::app
