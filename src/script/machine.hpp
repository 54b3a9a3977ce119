#pragma once

#include "script/host.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

namespace tamaya::script {

struct Program;
class Interpreter;

// An `@Name` block of a script. False if the script has none of that name.
struct Event {
  int routine = -1;

  explicit operator bool() const { return routine >= 0; }
};

// Limits that stop a runaway script with an error. The host's Work holds the others.
struct Limits {
  std::uint32_t callDepth = 200'000;
  std::size_t tasks = 2'000'000;
  std::size_t frameBytes = std::size_t{1} << 30;  // for the variables of all calls and tasks
  int nestedEvents = 200;                         // in all scripts together
};

// One running script: its variables and its tasks.
class Machine {
 public:
  // Runs nothing yet. The host must be of the context type that the program's built-ins take.
  Machine(std::shared_ptr<const Program> program, Host& host, const Limits& limits = {});
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;
  ~Machine();

  // Looks up an event by its name without the `@`.
  Event findEvent(std::string_view name) const;

  // Runs an event to its end, after the top-level statements if it is the first. An absent event does
  // nothing. A built-in may call this while the script is running. Throws Error, after which the machine runs
  // nothing more.
  void run(Event event);
  // Runs the top-level statements, unless they have been started already.
  void runTopLevel();

  // Runs the event that starts a script. In some dialects the script first forgets its variables and tasks,
  // and runs its top level again.
  void start(Event event);

  // Goes on with an event that a built-in has suspended, and tells whether there was one. Running another
  // event instead abandons it.
  bool resume();

  // True inside `run`. A running machine must not be destroyed.
  bool isRunning() const;
  // The live tasks, without the main thread.
  std::size_t taskCount() const;

 private:
  friend class Host;
  std::unique_ptr<Interpreter> interpreter_;
};

}  // namespace tamaya::script
