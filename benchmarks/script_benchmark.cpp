#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "script/sandbox.hpp"

namespace tamaya::script {
namespace {

// Times one @MainLoop, which does `items` of whatever the script is about.
void frames(benchmark::State& state, int items, const char* script) {
  const Sandbox sandbox;
  Work work;
  Sandbox::Context context(work);
  Machine machine(sandbox.compileText(script), context);
  machine.runTopLevel();
  const Event mainLoop = machine.findEvent("MainLoop");
  for ([[maybe_unused]] const auto pass : state) {
    work.beginFrame();
    machine.run(mainLoop);
  }
  state.SetItemsProcessed(state.iterations() * items);
}

BENCHMARK_CAPTURE(frames, arithmetic, 10'000, R"(
    let total = 0;
    function Clamp(x, low, high) { if (x < low) { return low; } if (x > high) { return high; } return x; }
    @MainLoop { ascent (i in 0..10000) { total += Clamp(i * 0.5 + 3, 32, 352) / 1024; } })");
BENCHMARK_CAPTURE(frames, recursiveCalls, 21'891, R"(
    function Fibonacci(n) { if (n < 2) { return n; } return Fibonacci(n - 1) + Fibonacci(n - 2); }
    @MainLoop { Fibonacci(20); })");
BENCHMARK_CAPTURE(frames, builtInCalls, 10'000, "@MainLoop { ascent (i in 0..10000) { Unknown(i); } }");
BENCHMARK_CAPTURE(frames, arrays, 10'000, R"(
    @MainLoop {
      let sums = [0];
      ascent (i in 1..10000) { sums = sums ~ [i]; sums[i] = sums[i] + sums[i - 1]; }
    })");
BENCHMARK_CAPTURE(frames, strings, 10'000, R"(
    let names = ["enemy", "player"];
    @MainLoop { ascent (i in 0..10000) { if (names[i % 2] ~ "/" ~ "life" == "enemy/rank") { Log(i); } } })");
BENCHMARK_CAPTURE(frames, taskSwitches, 10'000, R"(
    task Step { loop { yield; } }
    loop (10000) { Step; }
    @MainLoop { yield; })");
BENCHMARK_CAPTURE(frames, shortTasks, 10'000, R"(
    task Once { yield; }
    @MainLoop { loop (10000) { Once; } yield; })");
BENCHMARK_CAPTURE(frames, sleepingTasks, 100'000, R"(
    task Sleeper(period) { loop { loop (period) { yield; } } }
    ascent (i in 0..100000) { Sleeper(30 + i % 60); }
    @MainLoop { yield; })");

// Items are lines.
void compiling(benchmark::State& state) {
  constexpr int kTasks = 1000;
  std::string script = "function Wait(n) { loop (n) { yield; } }\n";
  for (int task = 0; task < kTasks; ++task) {
    script += fmt::format(R"(task Ring{0}(count) {{
        let angles = [0, {0}];
        ascent (i in 0..count) {{ Log(Least(angles[1] + i * 360 / count, 90)); Wait(2); }}
      }}
      Ring{0}(12);
    )",
                          task);
  }
  const Sandbox sandbox;
  sandbox.write("main.dnh", script);
  for ([[maybe_unused]] const auto pass : state) compile(sandbox.files, "/main.dnh", sandbox.library);
  state.SetItemsProcessed(state.iterations() * kTasks * 5);
}
BENCHMARK(compiling);

}  // namespace
}  // namespace tamaya::script
