#pragma once

#include <string>

#include "base/error.hpp"
#include "script/value.hpp"

#include "base/work.hpp"

namespace tamaya::script {

class Machine;
class Probe;

// The base of the per-script context that built-ins receive. It must outlive its Machine.
class Host {
 public:
  explicit Host(Work& sharedWork, Probe* debugger = nullptr) : work(sharedWork), probe(debugger) {}
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;

  // The path of the file in which the running call of a built-in is written. Only a built-in may ask.
  const std::string& callingFile() const;
  // The place of that call, for a warning.
  Place callingPlace() const;
  // Leaves the event once the running built-in returns. Machine::resume makes the same call again.
  void suspend() const;

  Typing typing() const { return typing_; }

  // A built-in whose cost grows with an argument, or with the world, spends its steps here.
  Work& work;
  Probe* const probe;

 private:
  friend class Machine;
  const Machine* machine_ = nullptr;
  Typing typing_ = Typing::Reals;
};

}  // namespace tamaya::script
