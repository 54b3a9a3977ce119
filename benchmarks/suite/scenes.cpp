// The scripts of benchmarks/scenes, each timed from its "start" mark to its "stop" mark.

#include "scenes.hpp"

#include <fmt/core.h>

#include <optional>
#include <set>

#include "audio/mixer.hpp"
#include "game/dialect.hpp"
#include "measure.hpp"

namespace tamaya::benchmarks {
namespace {

namespace fs = std::filesystem;

bool isFor012m(const fs::path& scene) { return scene.parent_path().filename() == "012m"; }

Timing play(const fs::path& scene, script::Version version, int size) {
  audio::Mixer mixer;
  std::vector<assets::StereoSample> sound(mixer.sampleRate() / 60);
  testing::PlayedGame played;
  if (scene.filename().string().ends_with("-mixing.dnh")) played.mixer = &mixer;
  layOut(played, scene, size);
  std::optional<Stopwatch> stopwatch;
  std::optional<Timing> timing;
  played.onLog = [&](const std::string& line) {
    if (line == "= start") stopwatch.emplace();
    if (line == "= stop") timing = stopwatch.value().read();
  };
  played.version = version;
  played.draws = isDrawn(scene);
  played.start({isFor012m(scene) ? "/script/case.dnh" : "/script/stage_package.dnh", "", 1, false});
  while (!timing && !played.game().isOver()) {
    played.play(1);
    if (isDrawn(scene)) played.game().draw();
    if (played.mixer != nullptr) mixer.mix(sound);
    if (stopwatch) stopwatch->endFrame();
  }
  return timing.value();
}

std::set<fs::path> scenesIn(const fs::path& folder) {
  std::error_code absent;
  std::set<fs::path> scenes(fs::directory_iterator(folder, absent), {});
  std::erase_if(scenes, [](const fs::path& path) { return path.extension() != ".dnh"; });
  return scenes;
}

}  // namespace

void layOut(const testing::PlayedGame& game, const fs::path& scene, int size, const std::string& emit) {
  game.copy(testing::kSourceFolder / "tests/cases/harness" / (isFor012m(scene) ? "012m" : "ph3"), "script");
  game.copy(kScenes / "common", "script");
  if (const fs::path own = fs::path(scene).replace_extension(".files"); fs::exists(own))
    game.copy(own, "script");
  game.copy(scene, "script/case.dnh");
  game.write("script/emit.dnh", fmt::format("let SIZE = {};\nfunction Emit(line) {{ {} }}\n", size, emit));
  if (!isFor012m(scene)) game.write("th_dnh.def", "package.script.main = script/stage_package.dnh\n");
}

bool isDrawn(const fs::path& scene) { return scene.filename().string().starts_with("draw-"); }

std::vector<Benchmark> scriptBenchmarks() {
  std::vector<Benchmark> all;
  for (const game::Dialect& dialect : game::dialects()) {
    const std::string name(dialect.name);
    const script::Version version = dialect.version;
    if (name != "ph3" && name != "ph3sx" && name != "012m") continue;
    std::set<fs::path> scenes = scenesIn(kScenes / name);
    if (name != "012m") scenes.merge(scenesIn(kScenes));
    for (const fs::path& scene : scenes) {
      all.push_back({name + "/" + scene.stem().string(),
                     [=](int size) { return measureJob([&] { return play(scene, version, size); }); }});
      if (name == "012m") continue;
      all.back().onOriginal = [=](const fs::path& executable, int size) {
        return timeOnOriginal(executable, scene, size);
      };
    }
  }
  return all;
}

}  // namespace tamaya::benchmarks
