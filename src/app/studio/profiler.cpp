#include "app/studio/profiler.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace tamaya::app {
namespace {

// It divides no frame time, so that the samples do not keep falling on one part of the frame.
constexpr std::chrono::microseconds kSamplingPeriod{470};

}  // namespace

Profiler::Section::Section(Profiler& profiler, const char* name) : profiler_(profiler) {
  if (!profiler_.isRunning()) return;
  profiler_.section_ = name;
  profiler_.probe_.isSampling = true;
  profiler_.probe_.isSampleDue = false;
  profiler_.countedUntil_ = Clock::now();
}

Profiler::Section::~Section() {
  if (!std::exchange(profiler_.probe_.isSampling, false)) return;
  if (profiler_.probe_.isSampleDue) profiler_.add({});
  profiler_.carried_ += Clock::now() - profiler_.countedUntil_;
}

Profiler::Profiler() {
  probe_.onSample = [this](std::span<const script::Probe::Spot> spots) { add(spots); };
}

void Profiler::setRunning(bool isRunning) {
  timer_ = {};
  if (!isRunning) return;
  timer_ = std::jthread([this](const std::stop_token& token) {
    while (!token.stop_requested()) {
      std::this_thread::sleep_for(kSamplingPeriod);
      probe_.isSampleDue = true;
    }
  });
}

void Profiler::clear() {
  entries_.clear();
  indices_.clear();
  described_.clear();
  stacks_.clear();
  seconds_ = 0;
}

int Profiler::indexOf(Entry entry) {
  const auto [found, isNew] = indices_.try_emplace({entry.name, entry.place.file, entry.place.line},
                                                   static_cast<int>(entries_.size()));
  if (isNew) entries_.push_back(std::move(entry));
  return found->second;
}

const Profiler::Described& Profiler::describe(script::Probe::Spot spot) {
  const auto [found, isNew] = described_.try_emplace(spot);
  Described& described = found->second;
  if (!isNew) return described;
  for (script::Probe::Call& call : probe_.callsAt(spot))
    described.lines.insert(described.lines.begin(),
                           indexOf({std::move(call.routine), std::move(call.place)}));
  if (std::string name = probe_.builtinAt(spot); !name.empty())
    described.builtin = indexOf({std::move(name), {}});
  return described;
}

void Profiler::add(std::span<const script::Probe::Spot> spots) {
  const double seconds =
      std::chrono::duration<double>(Clock::now() - countedUntil_ + std::exchange(carried_, {})).count();
  if (std::exchange(generation_, probe_.generation()) != probe_.generation()) described_.clear();
  Stack stack;
  for (std::size_t depth = spots.size(); depth-- > 0;) {
    const Described& described = describe(spots[depth]);
    stack.insert(stack.end(), described.lines.begin(), described.lines.end());
    if (depth == 0 && described.builtin >= 0) stack.push_back(described.builtin);
  }
  if (stack.empty()) stack.push_back(indexOf({section_, {}}));
  stacks_[stack] += seconds;
  seconds_ += seconds;
  countedUntil_ = Clock::now();
}

std::vector<Profiler::Line> Profiler::lines() const {
  std::vector<Line> lines;
  lines.reserve(entries_.size());
  for (const Entry& entry : entries_) lines.push_back({&entry});
  for (const auto& [stack, seconds] : stacks_) {
    const bool endsInBuiltin = stack.size() > 1 && entries_[stack.back()].place.file.empty();
    const auto end = stack.end() - (endsInBuiltin ? 1 : 0);
    lines[end[-1]].own += seconds;
    // A routine that calls itself counts once.
    for (const int index : std::set(stack.begin(), end)) lines[index].total += seconds;
  }
  std::erase_if(lines, [](const Line& line) { return line.total == 0; });
  std::ranges::sort(lines, std::greater(), [](const Line& line) { return std::pair(line.own, line.total); });
  return lines;
}

}  // namespace tamaya::app
