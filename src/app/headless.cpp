#include "app/headless.hpp"

#include <fmt/core.h>
#include <tamaya/draw/image_file.hpp>
#include <tamaya/render/gl_renderer.hpp>

#include <limits>
#include <memory>

#include "app/launch.hpp"
#include "app/terminal.hpp"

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

}  // namespace

ExitStatus runHeadless(const Command& command, const Launch& launch) {
  std::unique_ptr<render::Renderer> renderer;
  game::Host host = terminalHost();
  host.renderer = [&]() -> render::Renderer& {
    if (!renderer) renderer = makeRenderer(command.renderer);
    return *renderer;
  };
  game::Game game(*launch.folder, gameOptions(command, launch, onlyScript(launch), launch.player), host);

  const std::int64_t frames = command.frames.value_or(std::numeric_limits<std::int64_t>::max());
  game::Input input;
  std::int64_t frame = 0;
  for (; frame < frames && !game.isOver(); ++frame) {
    input.milliseconds = frame * 1000 / 60;
    game.step(input);
    if (!command.noDraw) game.draw();
  }

  if (command.verb == Command::Verb::Render) {
    if (frame < frames) printDiagnostic(fmt::format("warning: the script ended at frame {}", frame));
    draw::Image picture = host.renderer().read(game.draw());
    for (draw::Color& pixel : picture.pixels()) pixel.a = 255;
    draw::savePng(picture, command.output);
  }
  return ExitStatus::Success;
}

}  // namespace tamaya::app
