#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace tamaya::benchmarks {

struct Timing {
  double seconds = 0;
  // Zero where there are no frames.
  double worstFrame = 0;
  // Of all threads. Unlike the others, it holds on a busy machine.
  double processorSeconds = 0;
};

struct Measure {
  Timing timing;
  double peakMegabytes = 0;
};

// Runs from its making until it is read.
class Stopwatch {
 public:
  Stopwatch();
  // Needed only after a pause.
  void beginFrame() { frameStart_ = std::chrono::steady_clock::now(); }
  void endFrame();
  Timing read() const;

 private:
  std::chrono::steady_clock::time_point start_;
  std::chrono::steady_clock::time_point frameStart_;
  double processorStart_;
  double worstFrame_ = 0;
};

// Each runs in a process of its own, so that its memory counts alone. They throw if that fails.
Measure measureJob(const std::function<Timing()>& job);
Measure measureCommand(const std::vector<std::string>& command);

// Starts a program in a folder, with its output dropped, and gives its process ID.
int spawn(const std::vector<std::string>& command, const std::filesystem::path& folder = ".");

// One line of the report, for each size.
struct Benchmark {
  std::string name;
  std::function<Measure(int size)> onTamaya;
  // Seconds. Empty if no original can run it.
  std::function<double(const std::filesystem::path& executable, int size)> onOriginal = nullptr;
  bool hasSizes = true;
};

std::vector<Benchmark> scriptBenchmarks();
// The start of a real game up to its first picture, and 600 frames of it with the shot key held.
std::vector<Benchmark> gameBenchmarks(const std::filesystem::path& game);
std::vector<Benchmark> commandBenchmarks();
std::vector<Benchmark> libraryBenchmarks();

}  // namespace tamaya::benchmarks
