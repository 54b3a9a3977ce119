#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "base/error.hpp"

namespace tamaya::script {

class Interpreter;
struct Frame;
struct Instruction;
struct Program;

// Lets a debugger look into all the scripts of a game. It changes nothing that they can see, and must outlive
// them.
class Probe {
 public:
  // A point in a script. It keeps its meaning until generation() changes.
  using Spot = const Instruction*;

  struct Call {
    std::string routine;
    Place place;
  };
  struct Task {
    Spot startedAt;
    // In the task's own text, not in what it has called.
    Spot waitsAt;
  };

  // The call of the built-in that is running, or null outside scripts.
  Spot runningCall() const;
  // Ask for these two between frames.
  std::vector<Task> tasks() const;
  std::size_t taskCount() const;

  // The routine that holds the spot, then each that it is inlined in. Empty for null.
  std::vector<Call> callsAt(Spot spot) const;
  // Empty unless a built-in is called there.
  std::string builtinAt(Spot spot) const;
  unsigned generation() const { return generation_; }

  // While this is set, scripts run more slowly and look at `isSampleDue` before each instruction.
  bool isSampling = false;
  // Any thread may set it.
  std::atomic<bool> isSampleDue = false;
  // Receives the call stack, innermost first. It is empty if no script was running.
  std::function<void(std::span<const Spot> stack)> onSample;

 private:
  friend class Interpreter;

  void attach(const Interpreter& interpreter, const std::shared_ptr<const Program>& program);
  void detach(const Interpreter& interpreter) { interpreters_.erase(&interpreter); }
  void enter(const Interpreter& interpreter);
  void leave() { running_.pop_back(); }
  void sample(Spot spot, const Frame* frame);
  const Program* programOf(Spot spot) const;

  std::unordered_set<const Interpreter*> interpreters_;
  std::vector<const Interpreter*> running_;
  // By their first instruction.
  std::map<Spot, std::shared_ptr<const Program>> programs_;
  unsigned generation_ = 0;
  std::vector<Spot> stack_;
};

}  // namespace tamaya::script
