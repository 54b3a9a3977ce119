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

Value Script::send(int event, std::vector<Value> withArguments) {
  if (!onEvent_) return {};
  // As in ph3, an outer event gets its type and result back, but not its arguments.
  const int outerType = std::exchange(eventType, event);
  Value outerResult = std::exchange(result, {});
  eventArguments = std::move(withArguments);
  machine_.run(onEvent_);
  eventType = outerType;
  return std::exchange(result, std::move(outerResult));
}

}  // namespace tamaya::api
