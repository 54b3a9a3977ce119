#include "app/script_tools.hpp"

#include <fmt/core.h>

#include <iostream>

#include "app/command_line.hpp"
#include "app/launch.hpp"
#include "app/terminal.hpp"
#include "authoring/new_game.hpp"
#include "authoring/reference.hpp"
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

std::string forShell(const std::filesystem::path& path) {
  const std::string text = (path.string().starts_with('-') ? "./" : "") + path.string();
  if (text.find_first_of(" \t\n!\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) return text;
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

ExitStatus makeGame(const Command& command) {
  const auto written = authoring::writeNewGame(command.paths[0], command.tool.kind, contentFolder());
  for (const std::filesystem::path& file : written) printLine("wrote " + file.string());
  printLine("\nPlay it with: tamaya " + forShell(written[0]));
  return ExitStatus::Success;
}

ExitStatus print(const std::string& text) {
  std::cout << text;
  return ExitStatus::Success;
}

ExitStatus printApi(const Command& command) {
  const game::Dialect& dialect = game::dialectOf(command.version.value_or(script::Version::Ph3));
  if (command.tool.markdown) return print(authoring::referencePage(dialect));
  const std::string lines = authoring::listBuiltins(dialect, command.tool.word);
  if (lines.empty())
    throw Error(fmt::format("no built-in of {} mentions '{}'", dialect.name, command.tool.word));
  return print(lines);
}

}  // namespace

std::optional<ExitStatus> runScriptTool(const Command& command) {
  switch (command.verb) {
    case Command::Verb::New: return makeGame(command);
    case Command::Verb::Check: return checkScripts(command.paths, command.version);
    case Command::Verb::Api: return printApi(command);
    case Command::Verb::Lsp: throw UsageError("the language server is not available yet");
    case Command::Verb::Completion:
      return print(authoring::completionScript(describeCommandLine(), command.tool.shell));
    case Command::Verb::Man: return print(authoring::manPage(describeCommandLine()));
    default: return std::nullopt;
  }
}

}  // namespace tamaya::app
