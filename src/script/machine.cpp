#include "script/machine.hpp"

#include "script/vm/interpreter.hpp"

namespace tamaya::script {

Machine::Machine(std::shared_ptr<const Program> program, Host& host, const Limits& limits)
    : interpreter_(std::make_unique<Interpreter>(std::move(program), host, limits)) {
  host.machine_ = this;
  host.typing_ = interpreter_->program().dialect.typing;
}

Machine::~Machine() = default;

Event Machine::findEvent(std::string_view name) const {
  const auto& events = interpreter_->program().events;
  const auto found = events.find(std::string(name));
  return found == events.end() ? Event() : Event{found->second};
}

void Machine::run(Event event) {
  if (!event) return;
  interpreter_->runTopLevel();
  interpreter_->run(event.routine);
}

void Machine::runTopLevel() { interpreter_->runTopLevel(); }

void Machine::start(Event event) {
  if (interpreter_->program().dialect.startsAfresh && !isRunning()) {
    interpreter_->reset();
    interpreter_->runTopLevel();
  }
  run(event);
}

bool Machine::resume() {
  if (!interpreter_->isSuspended()) return false;
  interpreter_->run(Interpreter::kSuspendedRoutine);
  return true;
}

bool Machine::isRunning() const { return interpreter_->isRunning(); }
std::size_t Machine::taskCount() const { return interpreter_->taskCount(); }

const std::string& Host::callingFile() const {
  const Interpreter& interpreter = *machine_->interpreter_;
  return interpreter.program().sources.fileAt(interpreter.callingPosition()).path;
}

void Host::suspend() const { machine_->interpreter_->suspend(); }

Place Host::callingPlace() const {
  const Interpreter& interpreter = *machine_->interpreter_;
  return interpreter.program().sources.placeAt(interpreter.callingPosition());
}

}  // namespace tamaya::script
