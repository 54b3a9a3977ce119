#include "authoring/check/report_text.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "game/dialect.hpp"

namespace tamaya::authoring {
namespace {

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count == 0 ? "no" : std::to_string(count), noun, count == 1 ? "" : "s");
}

std::string andOthers(const std::string& first, std::size_t count) {
  return count == 1 ? first : fmt::format("{} and {}", first, counted(count - 1, "other"));
}

std::string describe(const CheckReport::Entry& entry) {
  const Finding& finding = entry.finding;
  if (finding.isError()) {
    Error error(finding.message, finding.place);
    // A fragment may be wrong in some of the scripts that include it, and right in the rest.
    if (entry.scripts[0] != finding.place.file)
      error.callStack = {andOthers(entry.scripts[0], entry.scripts.size())};
    return error.describe();
  }
  std::string text;
  Warnings([&](const std::string& told) {
    text = told;
  }).warn(fmt::format("{} [{}]", finding.message, finding.code), finding.place);
  return text;
}

}  // namespace

std::string asText(const CheckReport& report) {
  std::string text;
  // Errors come last, where a terminal still shows them.
  for (const bool wantsErrors : {false, true}) {
    for (const auto& entry : report.entries) {
      if (entry.second.finding.isError() == wantsErrors) text += describe(entry.second) + '\n';
    }
  }
  for (const game::Dialect& dialect : game::dialects()) {
    const auto hasIt = [&](const CheckReport::Script& script) {
      return script.dialect.version == dialect.version;
    };
    const auto first = std::find_if(report.scripts.begin(), report.scripts.end(), hasIt);
    if (first == report.scripts.end()) continue;
    const std::size_t count = std::count_if(first, report.scripts.end(), hasIt);
    text += fmt::format("note: {} {} {}, {}because {}\n", andOthers(first->file, count),
                        count == 1 ? "is" : "are", dialect.name, count == 1 ? "" : "the first ",
                        first->dialect.reason);
  }
  if (!report.unchecked.empty()) {
    text += fmt::format("note: not checked, as no script includes {}: {}\n",
                        report.unchecked.size() == 1 ? "it" : "them",
                        andOthers(report.unchecked[0], report.unchecked.size()));
  }
  return text + fmt::format("{} checked: {}, {}", counted(report.scripts.size(), "script"),
                            counted(report.errors(), "error"), counted(report.warnings(), "warning"));
}

std::string asJson(const CheckReport& report) {
  using Json = nlohmann::json;
  Json scripts = Json::array();
  for (const CheckReport::Script& script : report.scripts) {
    scripts.push_back({{"file", script.file},
                       {"dialect", game::dialectOf(script.dialect.version).name},
                       {"reason", script.dialect.reason}});
  }
  Json findings = Json::array();
  for (const auto& entry : report.entries) {
    const Finding& finding = entry.second.finding;
    findings.push_back({{"severity", finding.isError() ? "error" : "warning"},
                        {"code", finding.code},
                        {"message", finding.message},
                        {"file", finding.place.file},
                        {"line", finding.place.line},
                        {"column", finding.place.column},
                        {"length", finding.length},
                        {"scripts", entry.second.scripts}});
    if (!finding.replacement.empty()) findings.back()["replacement"] = finding.replacement;
  }
  const Json all = {{"errors", report.errors()},
                    {"warnings", report.warnings()},
                    {"scripts", scripts},
                    {"findings", findings},
                    {"unchecked", report.unchecked}};
  return all.dump(2, ' ', false, Json::error_handler_t::replace);
}

}  // namespace tamaya::authoring
