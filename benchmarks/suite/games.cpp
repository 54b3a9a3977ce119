// A game from anywhere, drawn by the CPU renderer.

#include "measure.hpp"
#include "scenes.hpp"

namespace tamaya::benchmarks {
namespace {

constexpr int kShotKey = 0x2C;

// Without frames, times the start.
Timing play(const std::filesystem::path& path, int frames) {
  const testing::TemporaryFolder saves;
  Stopwatch stopwatch;
  game::GameFolder folder(files::locateGame(path), testing::kSourceFolder / "content/stock", saves.path());
  const std::unique_ptr<render::Renderer> renderer = render::makeCpuRenderer();
  game::Host host;
  host.renderer = [&]() -> render::Renderer& { return *renderer; };
  host.log = host.warn = [](const std::string& /*line*/) {};
  game::Game game(folder, {folder.startScript(), "", 1, false}, host);
  game::Input input;
  game.step(input);
  game.draw();
  if (frames == 0) return stopwatch.read();

  stopwatch = {};
  input.controls.keys.set(kShotKey);
  for (int frame = 1; frame <= frames && !game.isOver(); ++frame) {
    input.milliseconds = frame * 1000 / 60;
    game.step(input);
    game.draw();
    stopwatch.endFrame();
  }
  return stopwatch.read();
}

}  // namespace

std::vector<Benchmark> gameBenchmarks(const std::filesystem::path& game) {
  const auto part = [&](const std::string& name, int frames) {
    return Benchmark{.name = name + "/" + game.stem().string(),
                     .onTamaya = [=](int /*size*/) { return measureJob([&] { return play(game, frames); }); },
                     .hasSizes = false};
  };
  return {part("start", 0), part("play", 600)};
}

}  // namespace tamaya::benchmarks
