#include "app/script_tools.hpp"

#include <fmt/core.h>

#include <map>
#include <string_view>

#include "app/launch.hpp"
#include "app/terminal.hpp"
#include "game/dialect.hpp"

namespace tamaya::app {
namespace {

template <class Action>
bool succeeds(Action action) {
  try {
    action();
    return true;
  } catch (const Error& error) {
    printDiagnostic(error.describe());
    return false;
  }
}

}  // namespace

ExitStatus checkScripts(const std::vector<std::filesystem::path>& paths,
                        std::optional<script::Version> version) {
  int failures = 0;
  const auto checkPath = [&](const std::filesystem::path& path) {
    Command command;
    command.paths = {path};
    command.version = version;
    const Launch launch = openGame(command);
    if (!launch.isFolder) return launch.folder->check(launch.folder->startScript());
    for (const game::ListedScript& script : launch.scripts()) {
      if (!succeeds([&] { launch.folder->check(script.path); })) ++failures;
    }
  };
  for (const std::filesystem::path& path : paths) {
    if (!succeeds([&] { checkPath(path); })) ++failures;
  }
  return failures == 0 ? ExitStatus::Success : ExitStatus::GameError;
}

ExitStatus printApi(script::Version version) {
  // A name can be registered once for each kind of script.
  std::map<std::string_view, const script::Builtin*> functions;
  for (const script::Builtin& builtin : game::dialectOf(version).library().entries()) {
    if (!builtin.summary.empty()) functions.emplace(builtin.name, &builtin);
  }
  for (const auto& entry : functions) {
    printLine(fmt::format("{}  {}", entry.second->signature, entry.second->summary));
  }
  return ExitStatus::Success;
}

}  // namespace tamaya::app
