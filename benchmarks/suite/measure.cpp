#include "measure.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <stdexcept>

namespace tamaya::benchmarks {
namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point then) {
  return std::chrono::duration<double>(Clock::now() - then).count();
}
double processorSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }
double secondsOf(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}
double peakMegabytes(const rusage& usage) { return static_cast<double>(usage.ru_maxrss) / 1024; }

rusage awaitSuccess(int process) {
  int status = 0;
  rusage usage{};
  if (wait4(process, &status, 0, &usage) < 0 || status != 0) throw std::runtime_error("the run failed");
  return usage;
}

}  // namespace

Stopwatch::Stopwatch() : start_(Clock::now()), frameStart_(start_), processorStart_(processorSeconds()) {}

void Stopwatch::endFrame() {
  worstFrame_ = std::max(worstFrame_, secondsSince(frameStart_));
  frameStart_ = Clock::now();
}

Timing Stopwatch::read() const {
  return {secondsSince(start_), worstFrame_, processorSeconds() - processorStart_};
}

Measure measureJob(const std::function<Timing()>& job) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
  Timing timing;
  const int process = fork();
  if (process == 0) {
    try {
      timing = job();
    } catch (const std::exception& error) {
      std::fprintf(stderr, "%s\n", error.what());
      _exit(1);
    }
    _exit(write(ends[1], &timing, sizeof timing) == sizeof timing ? 0 : 1);
  }
  close(ends[1]);
  const bool isWhole = ::read(ends[0], &timing, sizeof timing) == sizeof timing;
  close(ends[0]);
  const rusage usage = awaitSuccess(process);
  if (!isWhole) throw std::runtime_error("the run gave no result");
  return {timing, peakMegabytes(usage)};
}

Measure measureCommand(const std::vector<std::string>& command) {
  const Clock::time_point start = Clock::now();
  const rusage usage = awaitSuccess(spawn(command));
  return {{secondsSince(start), 0, secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime)},
          peakMegabytes(usage)};
}

int spawn(const std::vector<std::string>& command, const std::filesystem::path& folder) {
  std::vector<char*> arguments(command.size() + 1);
  std::transform(command.begin(), command.end(), arguments.begin(),
                 [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  const int process = fork();
  if (process < 0) throw std::runtime_error("cannot start " + command[0]);
  if (process > 0) return process;
  const int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDOUT_FILENO);
  dup2(nowhere, STDERR_FILENO);
  if (chdir(folder.c_str()) == 0) execvp(arguments[0], arguments.data());
  _exit(127);
}

}  // namespace tamaya::benchmarks
