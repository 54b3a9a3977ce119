// Plays each script of benchmarks/workloads, and times it from its "start" mark to its "stop" mark.
// A workload whose name starts with "draw-" is also drawn in every frame, by the CPU renderer.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <set>

#include "support/played_game.hpp"

namespace tamaya {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

const fs::path kWorkloads = testing::kSourceFolder / "benchmarks/workloads";

Clock::duration timeOnce(const fs::path& script) {
  testing::PlayedGame played;
  const bool isOld = script.parent_path().filename() == "012m";
  played.copy(testing::kSourceFolder / "tests/cases/harness" / (isOld ? "012m" : "ph3"), "script");
  played.copy(kWorkloads / "common", "script");
  if (const fs::path own = fs::path(script).replace_extension(".files"); fs::exists(own))
    played.copy(own, "script");
  played.copy(script, "script/case.dnh");

  Clock::time_point start;
  Clock::time_point stop;
  played.onLog = [&](const std::string& line) {
    if (line == "= start") start = Clock::now();
    if (line == "= stop") stop = Clock::now();
  };
  played.start({isOld ? "/script/case.dnh" : "/script/stage_package.dnh", "", 1, false});
  const bool isDrawn = script.filename().string().starts_with("draw-");
  while (!played.game().isOver()) {
    played.play(1);
    if (isDrawn) played.game().draw();
  }
  return stop - start;
}

}  // namespace
}  // namespace tamaya

int main(int argc, char** argv) {
  namespace fs = std::filesystem;
  for (const fs::path& script :
       std::set<fs::path>(fs::recursive_directory_iterator(tamaya::kWorkloads), {})) {
    const fs::path folder = script.parent_path();
    if (script.extension() != ".dnh" || (folder != tamaya::kWorkloads && folder.filename() != "012m"))
      continue;
    const auto run = [script](benchmark::State& state) {
      while (state.KeepRunning())
        state.SetIterationTime(std::chrono::duration<double>(tamaya::timeOnce(script)).count());
    };
    benchmark::RegisterBenchmark(script.stem().c_str(), run)
        ->UseManualTime()
        ->Iterations(3)
        ->Unit(benchmark::kMillisecond);
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
