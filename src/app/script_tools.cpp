#include "app/script_tools.hpp"

#include <fmt/core.h>

#include <iostream>

#include "app/command_line.hpp"
#include "app/launch.hpp"
#include "app/terminal.hpp"
#include "authoring/check/report_text.hpp"
#include "authoring/lsp/server.hpp"
#include "authoring/new_game.hpp"
#include "authoring/reference.hpp"
#include "game/dialect.hpp"

namespace tamaya::app {
namespace {

std::string forShell(const std::filesystem::path& path) {
  std::string text = (path.string().starts_with('-') ? "./" : "") + path.string();
  if (text.find_first_of(" \t\n!\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) return text;
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

ExitStatus makeGame(const Command& command) {
  const auto written = authoring::writeNewGame(command.paths[0], command.tool.kind, contentFolder());
  for (const std::filesystem::path& file : written) printLine("wrote " + file.string());
  printLine(
      fmt::format("\nPlay it, and see each edit as you save it:\n  tamaya {} --watch", forShell(written[0])));
  return ExitStatus::Success;
}

ExitStatus checkScripts(const Command& command) {
  const authoring::CheckReport report = authoring::check(command.paths, stockFolder(), command.version);
  command.tool.json ? printLine(authoring::asJson(report)) : printDiagnostic(authoring::asText(report));
  const bool fails = command.tool.strict ? !report.entries.empty() : report.errors() > 0;
  return fails ? ExitStatus::GameError : ExitStatus::Success;
}

ExitStatus serveEditor(const Command& command) {
  // Only a stream with a buffer of its own can tell whether more input waits.
  std::ios::sync_with_stdio(false);
  const bool endedWell = authoring::lsp::serve(std::cin, std::cout, stockFolder(), command.version);
  return endedWell ? ExitStatus::Success : ExitStatus::GameError;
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
    case Command::Verb::Check: return checkScripts(command);
    case Command::Verb::Api: return printApi(command);
    case Command::Verb::Lsp: return serveEditor(command);
    case Command::Verb::Completion:
      return print(authoring::completionScript(describeCommandLine(), command.tool.shell));
    case Command::Verb::Man: return print(authoring::manPage(describeCommandLine()));
    default: return std::nullopt;
  }
}

}  // namespace tamaya::app
