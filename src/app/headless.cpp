#include "app/headless.hpp"

#include <fmt/core.h>
#include <tamaya/draw/image_file.hpp>
#include <tamaya/render/gl_renderer.hpp>

#include <limits>
#include <memory>

#include "app/devices/sdl_subsystem.hpp"
#include "app/export/film.hpp"
#include "app/export/progress_bar.hpp"
#include "app/launch.hpp"
#include "app/pictures.hpp"
#include "app/terminal.hpp"
#include "files/disk.hpp"

namespace tamaya::app {
namespace {

std::unique_ptr<render::Renderer> makeRenderer(window::Backend backend) {
  if (backend == window::Backend::Gl) return render::makeHeadlessGlRenderer();
  return backend == window::Backend::Cpu ? render::makeCpuRenderer() : render::makeHeadlessRenderer();
}

// There is no menu to choose from.
std::string onlyScript(const Launch& launch) {
  std::string script = launch.startScript();
  if (!script.empty()) return script;
  const std::vector<game::ListedScript> scripts = launch.scripts();
  if (scripts.size() > 1) {
    throw UsageError(fmt::format("{} holds {} scripts; name one, such as {}", launch.name, scripts.size(),
                                 launch.folder->files().displayName(scripts[0].path)));
  }
  return scripts[0].path;
}

class HeadlessRun {
 public:
  HeadlessRun(const Command& command, const Launch& launch, Profiler& profiler)
      : command_(command),
        profiler_(profiler),
        limit_(command.frames.value_or(std::numeric_limits<std::int64_t>::max())) {
    const game::Options options = gameOptions(command, launch, onlyScript(launch), launch.player);
    if (command.verb == Command::Verb::Render) prepareOutput(launch);
    const Profiler::Section section(profiler_, Profiler::kStarting);
    game_.emplace(*launch.folder, options, makeHost());
  }

  void run() {
    for (; frame_ < limit_ && !game_->isOver() && !isInterrupted(); ++frame_) {
      step();
      const Profiler::Section section(profiler_, Profiler::kDrawing);
      if (!command_.noDraw) game_->draw();
      if (film_ && frame_ < command_.from) film_->leaveOut(game_->framesPerSecond());
      if (film_ && frame_ >= command_.from)
        film_->add(game_->framesPerSecond(), [this] { return renderer().read(game_->draw()); });
      if (progress_) progress_->show(frame_ + 1);
    }
    if (command_.verb == Command::Verb::Render) finishOutput();
  }

 private:
  bool isInterrupted() const { return signals_.isRunning() && SDL_QuitRequested(); }

  render::Renderer& renderer() {
    if (!renderer_) renderer_ = makeRenderer(command_.renderer);
    return *renderer_;
  }

  game::Host makeHost() {
    game::Host host = terminalHost();
    host.renderer = [this]() -> render::Renderer& { return renderer(); };
    host.draws = !command_.noDraw || command_.verb == Command::Verb::Render;
    if (film_) host.mixer = &film_->mixer();
    if (profiler_.isRunning()) host.probe = &profiler_.probe();
    host.whileBusy = [this] {
      if (isInterrupted()) throw Error("the script was stopped here");
    };
    if (!progress_) return host;
    for (auto* print : {&host.log, &host.warn}) {
      *print = [this, plain = *print](const std::string& text) {
        progress_->erase();
        plain(text);
      };
    }
    return host;
  }

  void step() {
    const Profiler::Section section(profiler_, Profiler::kUpdating);
    game_->step({.controls = {}, .milliseconds = frame_ * 1000 / 60});
  }

  // What can be seen to fail should do so before the long part.
  void prepareOutput(const Launch& launch) {
    std::filesystem::create_directories(std::filesystem::absolute(command_.output).parent_path());
    if (videoFormatOf(command_.output)) film_.emplace(command_.output, launch.folder->screenArea());
    const std::optional<std::int64_t> recorded = launch.tapes->frameCount();
    progress_.emplace(recorded ? std::min(*recorded, limit_) : command_.frames);
  }

  void finishOutput() {
    progress_->erase();
    if (film_ && frame_ <= command_.from)
      throw Error(fmt::format("the script ended at frame {}, with nothing filmed", frame_));
    if (command_.frames && frame_ < limit_)
      printDiagnostic(fmt::format("warning: the script ended at frame {}", frame_));
    if (!film_)
      return files::writeToDisk(command_.output, draw::encodePng(readOpaque(renderer(), game_->draw())));
    film_->finish();
    printDiagnostic(fmt::format("{}: {:.1f} s of video in {:.1f} s", command_.output.string(),
                                film_->seconds(), progress_->secondsTaken()));
  }

  const Command& command_;
  Profiler& profiler_;
  // SDL turns Ctrl+C into an event, so that an endless script still leaves its profile.
  SdlSubsystem signals_{profiler_.isRunning() && command_.verb == Command::Verb::Run ? SDL_INIT_EVENTS : 0U};
  std::int64_t limit_;
  std::int64_t frame_ = 0;
  std::unique_ptr<render::Renderer> renderer_;
  std::optional<Film> film_;
  std::optional<ProgressBar> progress_;
  std::optional<game::Game> game_;
};

}  // namespace

ExitStatus runHeadless(const Command& command, Profiler& profiler) {
  const Launch launch = openGame(command);
  ExitStatus status = ExitStatus::Success;
  launch.keepingRecords([&] {
    try {
      HeadlessRun(command, launch, profiler).run();
    } catch (const Error& error) {
      // The profile up to a fault is still worth having.
      printDiagnostic(error.describe());
      status = ExitStatus::GameError;
    }
  });
  return status;
}

}  // namespace tamaya::app
