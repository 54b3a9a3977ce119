#include "script/probe.hpp"

#include "script/vm/interpreter.hpp"

namespace tamaya::script {
namespace {

constexpr std::size_t kDeepestSample = 64;

}  // namespace

void Probe::attach(const Interpreter& interpreter, const std::shared_ptr<const Program>& program) {
  interpreters_.insert(&interpreter);
  if (!programs_.try_emplace(program->code.data(), program).second) return;
  if (std::erase_if(programs_, [](const auto& entry) { return entry.second.use_count() == 1; }) > 0)
    ++generation_;
}

// A sample that is due now belongs to whatever starts the event.
void Probe::enter(const Interpreter& interpreter) {
  if (isSampling && isSampleDue)
    sample(runningCall(), running_.empty() ? nullptr : running_.back()->schedule_.current());
  running_.push_back(&interpreter);
}

void Probe::sample(Spot spot, const Frame* frame) {
  isSampleDue = false;
  stack_.clear();
  if (frame != nullptr) {
    stack_.push_back(spot);
    for (frame = frame->caller; frame != nullptr && stack_.size() < kDeepestSample; frame = frame->caller)
      stack_.push_back(frame->next - 1);
  }
  onSample(stack_);
}

Probe::Spot Probe::runningCall() const { return running_.empty() ? nullptr : running_.back()->nativeCall_; }

std::vector<Probe::Task> Probe::tasks() const {
  std::vector<Task> all;
  for (const Interpreter* interpreter : interpreters_) {
    for (std::size_t rank = 0; rank < interpreter->taskCount(); ++rank) {
      const Frame* frame = interpreter->schedule_.task(rank);
      while (frame->caller != nullptr) frame = frame->caller;
      const auto start = interpreter->taskStarts_.find(frame);
      all.push_back({start != interpreter->taskStarts_.end() ? start->second : nullptr, frame->next - 1});
    }
  }
  return all;
}

std::size_t Probe::taskCount() const {
  std::size_t count = 0;
  for (const Interpreter* interpreter : interpreters_) count += interpreter->taskCount();
  return count;
}

const Program* Probe::programOf(Spot spot) const {
  auto found = programs_.upper_bound(spot);
  if (found == programs_.begin()) return nullptr;
  const Program& program = *(--found)->second;
  return std::less()(spot, program.code.data() + program.code.size()) ? &program : nullptr;
}

std::vector<Probe::Call> Probe::callsAt(Spot spot) const {
  std::vector<Call> calls;
  const Program* program = programOf(spot);
  if (program == nullptr) return calls;
  Position position = program->siteOf(spot).position;
  for (int index = program->siteOf(spot).origin; index >= 0; index = program->origins[index].caller) {
    calls.push_back({program->origins[index].routine, program->sources.placeAt(position)});
    position = program->origins[index].calledAt;
  }
  return calls;
}

std::string Probe::builtinAt(Spot spot) const {
  const Program* program = programOf(spot);
  if (program == nullptr || (spot->op != Op::Native && spot->op != Op::NativeValue)) return "";
  return program->sources.nameAt(program->siteOf(spot).position);
}

}  // namespace tamaya::script
