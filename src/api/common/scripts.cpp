#include <fmt/core.h>

#include "api/families.hpp"
#include "api/script.hpp"
#include "api/steps.hpp"

namespace tamaya::api {
namespace {

constexpr int kMostArguments = 65536;

Value argumentAt(const std::vector<Value>& arguments, int index, std::string_view whose) {
  if (static_cast<std::size_t>(index) >= arguments.size()) {
    throw Error(
        fmt::format("this {} has no argument {}: it has {}, counted from 0", whose, index, arguments.size()));
  }
  return arguments[index];
}

int loadChild(Script& script, const std::string& path) { return script.group.load(path, script.role).id; }

}  // namespace

void addScripts(script::Library& library) {
  library.add("LoadScript(path)",
              "Compiles a script of this one's kind, runs its @Loading, and gives its ID.",
              [](Script& script, const std::string& path) { return loadChild(script, path); });
  library.add("LoadScriptInThread(path)", "The same as LoadScript, so that loading ends on a known frame.",
              [](Script& script, const std::string& path) { return loadChild(script, path); });
  library.add("StartScript(script)", "Starts a loaded script and runs its @Initialize.",
              [](Script& script, int id) { script.group.start(id); });
  library.add("CloseScript(script)", "Ends a script. Its @Finalize runs in its next turn.",
              [](Script& script, int id) { script.group.close(id); });
  library.add("IsCloseScript(script)", "Whether a script has been closed, or never existed.",
              [](Script& script, int id) {
                const Script* other = script.group.reach(id);
                return other == nullptr || other->isClosed;
              });
  library.add("GetOwnScriptID()", "This script's ID.", [](Script& script) { return script.id; });
  library.add("SetAutoDeleteObject(on)", "Whether this script's objects are deleted when it is closed.",
              [](Script& script, bool isOn) { script.ownsItsObjects = isOn; });

  library.add("SetScriptArgument(script, index, value)", "Gives a loaded script an argument.",
              [](Script& script, int id, int index, const Value& value) {
                Script* other = script.group.reach(id);
                if (other == nullptr) return;
                if (index < 0 || index >= kMostArguments)
                  throw Error(fmt::format("a script's arguments count from 0 to {}, so {} is none",
                                          kMostArguments - 1, index));
                other->arguments.resize(std::max<std::size_t>(other->arguments.size(), index + 1));
                other->arguments[index] = value;
              });
  library.add("GetScriptArgument(index)", "One of this script's arguments.",
              [](Script& script, int index) { return argumentAt(script.arguments, index, "script"); });
  library.add("GetScriptArgumentCount()", "How many arguments this script has.",
              [](Script& script) { return script.arguments.size(); });
  library.add("SetScriptResult(value)", "Sets this script's result, or the answer to the event.",
              [](Script& script, const Value& value) { script.result = value; });
  library.add("GetScriptResult(script)", "A script's result.",
              [](Script& script, int id) { return script.group.resultOf(id); });

  library.add("GetEventType()", "The event that @Event is handling.",
              [](Script& script) { return script.eventType; });
  library.add("GetEventArgument(index)", "One of the event's arguments.",
              [](Script& script, int index) { return argumentAt(script.eventArguments, index, "event"); });
  library.add("NotifyEvent(script, event, argument)", "Runs a script's @Event at once, and gives its answer.",
              [](Script& script, int id, int event, const Value& argument) {
                Script* other = script.group.find(id);
                return other != nullptr ? other->send(event, {argument}) : Value();
              });
  library.add(
      "NotifyEventAll(event, argument)", "Runs every running script's @Event at once.",
      [](Script& script, int event, const Value& argument) { script.group.broadcast(event, {argument}); });

  library.add("rand(a, b)", "A random number from a to b, both included.",
              [](Script& script, double a, double b) { return script.random->between(a, b); });
  library.add("WriteLog(value)", "Prints a line on standard output.",
              [](Script& script, const std::string& text) {
                script.work.spend(steps::kPrintedLine);
                if (script.session.log) script.session.log(text);
              });
}

}  // namespace tamaya::api
