#include "api/ph3sx/system/families.hpp"
#include "api/script.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

// The values are those of the STATUS_ constants.
enum Status { kInvalid, kLoaded = 2, kRunning, kPaused, kClosing };

Status statusOf(const Script* script) {
  if (script == nullptr) return kInvalid;
  if (script->isClosed) return kClosing;
  if (!script->isStarted) return kLoaded;
  return script->isPaused ? kPaused : kRunning;
}

Script* runningScript(const Script& asker, int id) {
  Script* script = asker.group.reach(id);
  return script != nullptr && script->isStarted ? script : nullptr;
}

template <class Test>
std::vector<int> objectsWhere(const Script& script, Test test) {
  script.work.spend(std::ssize(script.objects.all()));
  std::vector<int> ids;
  for (const auto& object : script.objects.all()) {
    if (object && test(*object)) ids.push_back(object->id());
  }
  return ids;
}

std::vector<int> objectsOf(const Script& script, int owner) {
  return objectsWhere(script, [&](const world::Object& object) {
    return owner != world::kNoScript && object.script() == owner;
  });
}

}  // namespace

void addScripts(script::Library& library) {
  using script::Rest;

  library.add("StartScript(script, unload)",
              "Starts a loaded script. Unless it is unloaded, it can be started again after its end.",
              [](Script& script, int id, bool unloads) { script.group.start(id, !unloads); });
  library.add("UnloadScript(script)", "Forgets a loaded script. If it is running, it goes on.",
              [](Script& script, int id) { script.group.unload(id); });
  library.add("UnloadScriptFromCache(path)", "Makes the next LoadScript read the file again.",
              [](Script& script, const std::string& path) { script.group.forgetProgram(path); });
  library.add("PauseScript(script, paused)",
              "Stops or resumes another script's @MainLoop. It still gets events.",
              [](Script& script, int id, bool isPaused) {
                if (id == script.id) throw Error("a script cannot pause itself");
                if (Script* other = runningScript(script, id)) other->isPaused = isPaused;
              });
  library.add("GetScriptStatus(script)", "A script's STATUS_.",
              [](Script& script, int id) { return statusOf(script.group.reach(id)); });

  library.add("GetEventArgumentCount()", "How many arguments the event has.",
              [](Script& script) { return static_cast<int>(script.eventArguments.size()); });
  library.replace("NotifyEvent(script, event, ...)",
                  "Runs a running script's @Event at once, and gives its answer.",
                  [](Script& script, int id, int event, Rest arguments) {
                    Script* other = runningScript(script, id);
                    return other != nullptr ? other->send(event, std::move(arguments.values)) : Value();
                  });
  library.add("NotifyEventOwn(event, ...)", "Runs this script's @Event at once, and gives its answer.",
              [](Script& script, int event, Rest arguments) {
                return script.send(event, std::move(arguments.values));
              });
  library.replace("NotifyEventAll(event, ...)", "Runs every running script's @Event at once.",
                  [](Script& script, int event, const Rest& arguments) {
                    script.group.broadcast(event, arguments.values);
                  });

  library.add("GetAllObjectIdInScript()", "The IDs of this script's objects.",
              [](Script& script) { return objectsOf(script, script.id); });
  library.add("GetAllObjectIdInScript(script)", "The IDs of a script's objects.",
              [](Script& script, int id) { return objectsOf(script, id); });
  library.add("GetAllObjectIdInPool()", "The IDs of all objects of this stage, package or menu.",
              [](Script& script) {
                return objectsWhere(script, [](const world::Object& /*object*/) { return true; });
              });
}

}  // namespace tamaya::api::ph3sx::system
