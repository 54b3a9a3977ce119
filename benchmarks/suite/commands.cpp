// The command line, timed from the start of the process to its end.

#include <fmt/core.h>

#include "measure.hpp"
#include "scenes.hpp"

namespace tamaya::benchmarks {
namespace {

using Words = std::vector<std::string>;

Measure run(Words arguments) {
  arguments.insert(arguments.begin(), TAMAYA_PROGRAM);
  return measureCommand(arguments);
}

// The example boss fight, with a folder to write in.
struct Fight {
  Measure play(const std::string& verb, int frames, const Words& flags) const {
    Words words = {verb,         testing::kSourceFolder / "content/examples/kagiya/kagiya.dnh",
                   "--seed",     "1",
                   "--frames",   std::to_string(frames),
                   "--save-dir", file("saves")};
    words.insert(words.end(), flags.begin(), flags.end());
    return run(words);
  }
  std::string file(const std::string& name) const { return folder.path() / name; }

  testing::TemporaryFolder folder;
};

std::string longScript(int lines) {
  std::string tasks;
  std::string calls;
  for (int task = 0; task < lines / 10; ++task) {
    tasks += fmt::format(R"(task Attack{0}(x, y) {{
    let angle = rand(0, 360) + {0};
    while (GetPlayerLife() > 0) {{
        ascent (i in 0..12) {{ CreateShotA1(x, y, 1 + i / 8, angle + i * 30, 1, 10); }}
        if (angle > 720) {{ angle -= 360; }} else {{ angle += 7.5; }}
        WriteLog("wave " ~ IntToString(angle));
        loop (20) {{ yield; }}
    }}
}}
)",
                         task);
    calls += fmt::format("    if (GetScore() == {0} + 1) {{ Attack{0}(192, 100); }}\n", task);
  }
  return fmt::format("#TouhouDanmakufu[Stage]\n#ScriptVersion[3]\n{}@Initialize {{\n{}}}\n", tasks, calls);
}

Measure onLongScript(int size, Words words) {
  const testing::TemporaryFolder folder;
  words.push_back(folder.write("long.dnh", longScript(10'000 * size)));
  return run(words);
}

Measure replay(int size) {
  const Fight fight;
  fight.play("run", 300 * size, {"--headless", "--no-draw", "--record", fight.file("run.rec")});
  return fight.play("run", 300 * size, {"--headless", "--no-draw", "--replay", fight.file("run.rec")});
}

Measure exportTo(const std::string& name, int frames) {
  const Fight fight;
  return fight.play("render", frames, {"--renderer", "cpu", "-o", fight.file(name)});
}

}  // namespace

std::vector<Benchmark> commandBenchmarks() {
  return {
      {"command/check", [](int size) { return onLongScript(size, {"check"}); }},
      {"command/start",
       [](int size) {
         return onLongScript(size, {"run", "--headless", "--frames=1"});
       }},
      {"command/play",
       [](int size) {
         return Fight().play("run", 300 * size, {"--headless", "--renderer=cpu"});
       }},
      {"command/replay", replay},
      {"command/png", [](int size) { return exportTo("frame.png", 300 * size); }},
      {"command/gif", [](int size) { return exportTo("film.gif", 60 * size); }},
      {"command/mp4", [](int size) { return exportTo("film.mp4", 60 * size); }},
  };
}

}  // namespace tamaya::benchmarks
