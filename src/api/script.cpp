#include "api/script.hpp"

#include "assets/assets.hpp"
#include "script/probe.hpp"

namespace tamaya::api {

Script::Script(const Surroundings& surroundings, int ownId, Role ownRole, std::string ownPath,
               std::shared_ptr<const script::Program> program, std::shared_ptr<world::Random> generator)
    : Host(surroundings.session.assets.work, surroundings.session.probe),
      Surroundings(surroundings),
      id(ownId),
      role(ownRole),
      path(std::move(ownPath)),
      random(std::move(generator)),
      sounds(session.sounds),
      machine_(std::move(program), *this),
      mainLoop_(machine_.findEvent("MainLoop")),
      onEvent_(machine_.findEvent("Event")) {
  if (probe != nullptr) objects.findMaker = [debugger = probe] { return debugger->runningCall(); };
}

void Script::initialise() {
  if (session.dialect.startsAfresh) {
    result = {};
    eventType = -1;
    isClosed = isPaused = false;
  }
  machine_.start(machine_.findEvent("Initialize"));
}

Value Script::send(int event, std::vector<Value> withArguments) {
  if (!onEvent_) return {};

  const int outerType = std::exchange(eventType, event);
  Value outerResult = std::exchange(result, {});
  eventArguments.swap(withArguments);
  machine_.run(onEvent_);
  eventType = outerType;
  if (session.dialect.keepsEventArguments) eventArguments.swap(withArguments);
  return std::exchange(result, std::move(outerResult));
}

}  // namespace tamaya::api
