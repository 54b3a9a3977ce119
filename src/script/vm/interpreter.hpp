#pragma once

#include <memory>

#include "script/machine.hpp"
#include "script/typed/operations.hpp"
#include "script/vm/schedule.hpp"

namespace tamaya::script {

// The state of a Machine. interpreter.cpp starts events and reports errors; dispatch.cpp runs instructions.
class Interpreter {
 public:
  Interpreter(std::shared_ptr<const Program> program, Host& host, const Limits& limits);
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;
  ~Interpreter();

  void runTopLevel();
  void reset();
  void run(int routine);
  void suspend() { suspended_ = interrupted_ = nesting_ == 1; }
  bool isSuspended() const { return suspended_; }

  // In place of a routine: the one that is suspended.
  static constexpr int kSuspendedRoutine = -1;

  const Program& program() const { return *program_; }
  bool isRunning() const { return nesting_ > 0; }
  std::size_t taskCount() const { return schedule_.taskCount(); }
  Position callingPosition() const { return program_->siteOf(nativeCall_).position; }

 private:
  friend class Probe;

  // Where to stop a thread that is to run only to the end of a block.
  struct Pause {
    const Frame* frame = nullptr;
    const Instruction* end = nullptr;
  };

  void runOnMainThread(int routine);
  void runNested(int routine);
  void finishBlock();

  // Runs from the current frame until the main thread's event ends, or comes to the pause.
  void execute(Pause pause);
  Frame* prepareCall(const Instruction& call, const Value* registers);
  Frame* afterNestedEvent(Frame* sender, const Instruction* call);
  Frame* breakOutOfTask();
  void noteTask(const Frame* task, const Instruction* start);
  void sample(const Instruction* next);
  Value& variableOf(const Instruction& instruction, Value* registers);
  void store(const Instruction& instruction, Value* registers);
  Value makeList(const Instruction& instruction, const Value* registers);

  int order(const Value& left, const Value& right);

  // typed_instructions.cpp. The index is unboxed.
  void setItem(Value& array, const Value& index, Value element);
  void changeAlongPath(const Instruction& instruction, Value& variable, const Value* registers);
  void addToList(Value& list, const Instruction& instruction, const Value* registers);
  Value::Bits calculate(const Instruction& instruction, const Value& left, const Value& right);
  std::int64_t limitOf(const Value& bound);
  [[noreturn]] static void badPointer(int argumentCount);

  [[noreturn]] void tooDeep() const;
  [[noreturn]] void tooManyTasks() const;
  [[noreturn]] void unset(const Instruction* instruction) const;
  // Adds the place and the call stack to the exception being handled, and throws it on.
  [[noreturn]] void rethrowAt(const Instruction* instruction);

  // What a task is made to run while it must not move.
  static constexpr Instruction kStall = {Op::Stall, 0, 0, 0, {}};

  Schedule schedule_;
  Work& work_;
  const Instruction* nativeCall_ = nullptr;
  // An event has run inside the current built-in, so the thread that called it may not be the one to go on.
  bool interrupted_ = false;
  bool suspended_ = false;
  bool hasInts_;
  Host& host_;
  std::shared_ptr<const Program> program_;
  Limits limits_;
  std::vector<Value> globals_;
  Frames frames_;
  int nesting_ = 0;
  bool started_ = false;
  bool failed_ = false;

  Probe* const probe_ = host_.probe;
  // Only for a probe: where each task was started, by its first frame, and the instruction that ran last.
  std::unordered_map<const Frame*, const Instruction*> taskStarts_;
  const Instruction* watched_ = nullptr;
};

}  // namespace tamaya::script
