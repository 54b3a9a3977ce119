#include "script/vm/interpreter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "script/probe.hpp"

namespace tamaya::script {
namespace {

constexpr std::size_t kLongestCallStack = 24;
constexpr std::string_view kMoreCalls = "... and more";

// One line for the instruction's routine, and one for each that it is inlined in.
void describeCalls(const Program& program, const Instruction* instruction, std::vector<std::string>& lines) {
  const Site& site = program.siteOf(instruction);
  Position position = site.position;
  for (int index = site.origin; index >= 0 && lines.size() <= kLongestCallStack;) {
    const Origin& origin = program.origins[index];
    lines.push_back(lines.size() == kLongestCallStack
                        ? std::string(kMoreCalls)
                        : fmt::format("{} ({})", origin.routine, program.sources.describe(position)));
    position = origin.calledAt;
    index = origin.caller;
  }
}

}  // namespace

Interpreter::Interpreter(std::shared_ptr<const Program> program, Host& host, const Limits& limits)
    : work_(host.work),
      hasInts_(program->dialect.typing != Typing::Reals),
      host_(host),
      program_(std::move(program)),
      limits_(limits),
      globals_(program_->globalCount),
      frames_(*program_, limits.frameBytes) {
  if (probe_ != nullptr) probe_->attach(*this, program_);
}

Interpreter::~Interpreter() {
  if (probe_ != nullptr) probe_->detach(*this);
  schedule_.clear();
}

void Interpreter::noteTask(const Frame* task, const Instruction* start) { taskStarts_[task] = start; }

// The time went to the last instruction, unless that has jumped or changed the call stack.
void Interpreter::sample(const Instruction* next) {
  const bool ranOn =
      watched_ != nullptr && watched_ + 1 == next && (watched_->op < Op::Call || watched_->op > Op::Stall);
  probe_->sample(ranOn ? watched_ : next, schedule_.current());
}

void Interpreter::runTopLevel() {
  if (!std::exchange(started_, true)) run(0);
}

void Interpreter::reset() {
  schedule_.clear();
  std::ranges::fill(globals_, Value());
  started_ = false;
}

void Interpreter::run(int routine) {
  if (failed_) return;
  if (work_.nestedEvents >= limits_.nestedEvents) {
    throw Error(fmt::format("events are nested more than {} deep; does a handler send its own event?",
                            limits_.nestedEvents));
  }
  if (probe_ != nullptr) probe_->enter(*this);
  ++nesting_;
  ++work_.nestedEvents;
  const auto leave = [this] {
    --nesting_;
    --work_.nestedEvents;
    if (probe_ != nullptr) probe_->leave();
  };
  try {
    nesting_ == 1 ? runOnMainThread(routine) : runNested(routine);
  } catch (...) {
    failed_ = true;
    leave();
    throw;
  }
  leave();
}

// On top of whatever the main thread is doing.
void Interpreter::runOnMainThread(int routine) {
  const bool wasSuspended = std::exchange(suspended_, false);
  if (routine == kSuspendedRoutine) return execute({});
  if (wasSuspended) {
    schedule_.jumpTo(0);
    Frames::releaseChain(std::exchange(schedule_.current(), nullptr));
  }
  Frame* frame = frames_.acquire(routine);
  frame->next = frame->pool->entry;
  frame->caller = nullptr;
  frame->depth = 0;
  Frame* const suspended = std::exchange(schedule_.current(), frame);
  try {
    execute({});
  } catch (...) {
    Frames::releaseChain(suspended);
    throw;
  }
  if (!suspended_) schedule_.current() = suspended;
}

void Interpreter::runNested(int routine) {
  const Instruction* const call = nativeCall_;
  const bool runsOn = program_->dialect.nestedEventsRunOn;
  Frame* const sender = schedule_.current();
  // A task that waits for a built-in's result cannot go on without it, even if the handler yields.
  const bool mustWait = call->op == Op::NativeValue || !runsOn;
  if (mustWait && !schedule_.onMainThread() && sender->next == call + 1) sender->next = &kStall;

  const std::size_t distance = schedule_.distance();
  schedule_.jumpTo(0);
  runOnMainThread(routine);
  if (runsOn) finishBlock();
  schedule_.jumpTo(runsOn ? distance : schedule_.distanceOf(sender));
  nativeCall_ = call;
  interrupted_ = true;
}

// Runs the rest of the innermost block in which the main thread stands.
void Interpreter::finishBlock() {
  const Frame* frame = schedule_.current();
  const Instruction* end = program_->code.data() + program_->siteOf(frame->next - 1).blockEnd;
  if (frame->next < end) execute({frame, end});
}

Frame* Interpreter::afterNestedEvent(Frame* sender, const Instruction* call) {
  interrupted_ = false;
  if (failed_) throw Error("the script failed in an event that this call sent");
  if (sender->next == &kStall) sender->next = call + 1;
  return schedule_.resume();
}

// A `break` that leaves a task goes on into the thread that started it, if that still stands at the call.
Frame* Interpreter::breakOutOfTask() {
  Frame* frame = schedule_.remove();
  if (frame->next->op == Op::OnBreak) frame->next += frame->next->b;
  return frame;
}

void Interpreter::tooDeep() const {
  throw Error(fmt::format("calls are nested more than {} deep; does a routine call itself without end?",
                          limits_.callDepth));
}

void Interpreter::tooManyTasks() const {
  throw Error(fmt::format("a script may have at most {} tasks at once", limits_.tasks));
}

void Interpreter::unset(const Instruction* instruction) const {
  const std::string name = program_->sources.nameAt(program_->siteOf(instruction).position);
  const bool isHidden = name == "alternative" || name == "ascent" || name == "descent";
  throw Error(fmt::format(
      fmt::runtime(isHidden ? "'{}' is given no value" : "'{}' is used before it has a value"), name));
}

void Interpreter::rethrowAt(const Instruction* instruction) {
  Error error("the script has run out of memory");
  try {
    throw;
  } catch (const Error& thrown) {
    error = thrown;
  } catch (const std::bad_alloc&) {
  }
  if (!error.place) error.place = program_->sources.placeAt(program_->siteOf(instruction).position);
  describeCalls(*program_, instruction, error.callStack);
  // After a nested event, the current frame may be another thread's.
  const Frame* frame = interrupted_ || failed_ ? nullptr : schedule_.current()->caller;
  for (; frame != nullptr; frame = frame->caller) describeCalls(*program_, frame->next - 1, error.callStack);
  throw error;
}

}  // namespace tamaya::script
