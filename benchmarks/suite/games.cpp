// A game from anywhere, drawn by the CPU renderer.

#include <thread>

#include "measure.hpp"
#include "scenes.hpp"

namespace tamaya::benchmarks {
namespace {

constexpr int kShotKey = 0x2C;

// Without frames, times the start. At a player's pace, other threads get ahead as they do in a window.
Timing play(const std::filesystem::path& path, int frames, bool keepsPace) {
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
  const auto start = std::chrono::steady_clock::now();
  input.controls.keys.set(kShotKey);
  for (int frame = 1; frame <= frames && !game.isOver(); ++frame) {
    input.milliseconds = frame * 1000 / 60;
    if (keepsPace) std::this_thread::sleep_until(start + std::chrono::milliseconds(input.milliseconds));
    stopwatch.beginFrame();
    game.step(input);
    game.draw();
    stopwatch.endFrame();
  }
  return stopwatch.read();
}

}  // namespace

std::vector<Benchmark> gameBenchmarks(const std::filesystem::path& game) {
  const auto part = [&](const std::string& name, int frames, bool keepsPace) {
    return Benchmark{
        .name = name + "/" + game.stem().string(),
        .onTamaya = [=](int /*size*/) { return measureJob([&] { return play(game, frames, keepsPace); }); },
        .hasSizes = false};
  };
  return {part("start", 0, false), part("play", 600, false), part("paced", 600, true)};
}

}  // namespace tamaya::benchmarks
