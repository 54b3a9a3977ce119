// Runs a scene on the original ph3 or ph3sx.

#include <fmt/core.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <thread>

#include "measure.hpp"
#include "scenes.hpp"

namespace tamaya::benchmarks {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr auto kPatience = 120s;
// The empty frames of scenes/common/scene.dnh.
constexpr double kIdleFrames = 300;

// The two engines' logs differ, so each line becomes a file, and the file's date is its time.
constexpr const char* kEmitAsFile = R"(
    let name = SplitString(line[2..length(line)], ":");
    let file = ObjFile_Create(OBJ_FILE_TEXT);
    let path = GetModuleDirectory() ~ "script/mark-" ~ name[0];
    if (name[0] == "frames") { path = path ~ name[1]; }
    ObjFile_OpenNW(file, path);
    ObjFile_Store(file);
    Obj_Delete(file);
)";

std::string bytesOf(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

// In config.dat a setting's value follows its name and its size.
void configure(std::string& settings, std::string_view name, char value) {
  if (const std::size_t at = settings.find(name); at != std::string::npos)
    settings.at(at + name.size() + 4) = value;
}

void install(const testing::PlayedGame& game, const fs::path& executable, bool draws) {
  for (const fs::path& part : fs::directory_iterator(executable.parent_path())) {
    if (part == executable || part.filename() == "resource" || part.extension() == ".dll")
      game.copy(part, part.filename());
  }
  std::string definition = bytesOf(game.root() / "th_dnh.def") + "skip.rate = 50\n";
  std::string settings = bytesOf(executable.parent_path() / "config.dat");
  configure(settings, "bLogWindow", 0);
  configure(settings, "bVSync", 0);
  configure(settings, "modeScreen", 1);
  // ph3sx draws even under the skip key, so it is left every third frame of a tiny screen.
  if (!draws && settings.starts_with("DNHCNFG")) {
    configure(settings, "fpsType", 2);
    definition += "screen.width = 160\nscreen.height = 160\nwindow.size.list = 160x160\n";
  }
  game.write("config.dat", settings);
  game.write("th_dnh.def", definition);
}

class Run {
 public:
  Run(const fs::path& game, const fs::path& executable)
      : marks_(game / "script"), process_(spawn({"wine", executable.filename()}, game)) {}
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run() {
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
    skipKey("keyup");
  }

  static void skipKey(const std::string& action) {
    waitpid(spawn({"xdotool", action, "Control_L"}), nullptr, 0);
  }

  void await(const std::string& mark) const {
    const auto deadline = std::chrono::steady_clock::now() + kPatience;
    while (!fs::exists(fileOf(mark))) {
      if (std::chrono::steady_clock::now() > deadline)
        throw std::runtime_error(fmt::format("the original did not reach \"{}\"", mark));
      std::this_thread::sleep_for(100ms);
    }
  }

  double between(const std::string& first, const std::string& second) const {
    const auto time = fs::last_write_time(fileOf(second)) - fs::last_write_time(fileOf(first));
    return std::chrono::duration<double>(time).count();
  }

  double frames() const {
    const std::string start = fileOf("frames");
    for (const fs::path& mark : fs::directory_iterator(marks_)) {
      if (mark.string().starts_with(start)) return std::stod(mark.string().substr(start.size()));
    }
    throw std::runtime_error("the original gave no count of frames");
  }

 private:
  fs::path fileOf(const std::string& mark) const { return marks_ / ("mark-" + mark); }

  fs::path marks_;
  int process_;
};

}  // namespace

double timeOnOriginal(const fs::path& executable, const fs::path& scene, int size) {
  const testing::PlayedGame game;
  layOut(game, scene, size, kEmitAsFile);
  install(game, executable, isDrawn(scene));
  const Run run(game.root(), executable);
  run.await("ready");
  if (!isDrawn(scene)) Run::skipKey("keydown");
  run.await("end");
  // Its cost for as many empty frames is taken off. Part of that is waiting, which work replaces.
  const double taken = run.between("start", "stop");
  return taken - std::min(run.frames() * run.between("idle", "prepare") / kIdleFrames, taken / 2);
}

}  // namespace tamaya::benchmarks
