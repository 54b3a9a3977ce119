// Draws the same scenes with each library. Names run SUBJECT/ITEMS/SIZE/LIBRARY, for --benchmark_filter.
#include <benchmark/benchmark.h>

#include <tamaya/render/gl_renderer.hpp>

#include <cstdlib>
#include <string>

#include "contender.hpp"

namespace tamaya::benchmarks {
namespace {

struct Library {
  const char* name;
  std::unique_ptr<Contender> (*make)(const Scene&);
};

constexpr std::array<Library, 5> kLibraries{{
    {"cpu", [](const Scene& scene) { return withTamaya(scene, render::makeCpuRenderer()); }},
    {"cpu-one-thread",
     [](const Scene& scene) { return withTamaya(scene, render::makeCpuRenderer({.threads = 1})); }},
    {"gl", [](const Scene& scene) { return withTamaya(scene, render::makeHeadlessGlRenderer()); }},
    {"sdl", withSdl},
    {"cairo", withCairo},
}};

/// The mean difference of a colour channel, from 0 to 255.
double difference(const draw::Image& first, const draw::Image& second) {
  double sum = 0;
  for (std::size_t i = 0; i < first.pixels().size(); ++i) {
    const draw::Color a = first.pixels()[i];
    const draw::Color b = second.pixels()[i];
    sum += std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
  }
  return sum / 3 / static_cast<double>(first.pixels().size());
}

void time(benchmark::State& state, const Scene& scene, const Library& library) {
  const auto contender = library.make(scene);
  contender->drawFrame();
  for ([[maybe_unused]] auto frame : state) contender->drawFrame();

  // Shows that each library was given the same picture to draw.
  const auto reference = kLibraries[0].make(scene);
  reference->drawFrame();
  state.counters["difference"] = difference(contender->picture(), reference->picture());
}

void add(Subject subject, int count, int width, int height) {
  for (const Library& library : kLibraries) {
    const std::string name = std::string(kSubjectNames[static_cast<std::size_t>(subject)]) + "/" +
                             std::to_string(count) + "/" + std::to_string(width) + "x" +
                             std::to_string(height) + "/" + library.name;
    benchmark::RegisterBenchmark(
        name.c_str(),
        [=](benchmark::State& state) { time(state, Scene(subject, count, width, height), library); })
        ->MeasureProcessCPUTime()
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
  }
}

void addAll() {
  for (std::size_t subject = 0; subject < kSubjectNames.size(); ++subject) {
    for (const int count : {1000, 100000}) {
      add(static_cast<Subject>(subject), count, 640, 480);
      add(static_cast<Subject>(subject), count, 1920, 1080);
    }
  }
  // A game's field, full of shots.
  add(Subject::RotatedSprites, 200000, 384, 448);
}

}  // namespace
}  // namespace tamaya::benchmarks

int main(int argc, char** argv) {
  tamaya::benchmarks::addAll();
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return EXIT_FAILURE;
  benchmark::RunSpecifiedBenchmarks();
}
