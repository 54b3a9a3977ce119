#include <csignal>
#include <exception>
#include <new>

#include "app/command_line.hpp"
#include "app/headless.hpp"
#include "app/script_tools.hpp"
#include "app/terminal.hpp"
#include "app/window_session.hpp"
#include "base/error.hpp"

namespace tamaya::app {
namespace {

ExitStatus execute(const Command& command) {
  if (const std::optional<ExitStatus> status = runScriptTool(command)) return *status;
  Profiler profiler;
  profiler.setRunning(!command.profile.empty());
  const ExitStatus status =
      command.headless ? runHeadless(command, profiler) : playInWindow(command, profiler);
  if (!command.profile.empty()) {
    saveProfile(profiler, command.profile);
    printDiagnostic(summaryOf(profiler));
  }
  return status;
}

ExitStatus run(std::vector<std::string> arguments) {
  try {
    const std::optional<Command> command = parseCommandLine(std::move(arguments));
    return command ? execute(*command) : ExitStatus::Success;
  } catch (const Error& error) {
    printDiagnostic(error.describe());
    return ExitStatus::GameError;
  } catch (const std::bad_alloc&) {
    printDiagnostic("error: the game ran out of memory");
    return ExitStatus::GameError;
  } catch (const std::exception& error) {
    printDiagnostic(std::string("tamaya: ") + error.what());
    return ExitStatus::Usage;
  }
}

}  // namespace
}  // namespace tamaya::app

int main(int argc, char** argv) {
  // A closed pipe or a limit on file sizes then makes a write fail, in place of killing the game unsaved.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return static_cast<int>(tamaya::app::run({argv + 1, argv + argc}));
}
