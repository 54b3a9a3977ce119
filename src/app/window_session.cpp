#include "app/window_session.hpp"

#include <utility>

#include "app/game_screen.hpp"
#include "app/game_window.hpp"
#include "app/launch.hpp"
#include "app/menu/error_screen.hpp"
#include "app/menu/script_menu.hpp"
#include "app/terminal.hpp"
#include "base/text.hpp"

namespace tamaya::app {
namespace {

// Once the window has been closed, every `show` returns false at once, and so all of this unwinds.
class WindowSession {
 public:
  WindowSession(const Command& command, const Launch& launch)
      : command_(command),
        launch_(launch),
        folder_(*launch.folder),
        window_(command, folder_.definition()),
        canvas_(folder_.files()) {}

  void playScript(const std::string& path) {
    showingErrors([&] { play({path, folder_.headerOf(path)}); });
  }

  void playFromMenu(std::vector<game::ListedScript> scripts) {
    ScriptMenu menu(canvas_, theme_, ScriptMenu::Level::Scripts, toUtf16(launch_.name), std::move(scripts));
    for (setTitle(launch_.name); window_.show(menu) && menu.choice() != nullptr; menu.reopen()) {
      showingErrors([&] { play(*menu.choice()); });
      setTitle(launch_.name);
    }
  }

  ExitStatus status() const { return status_; }

 private:
  template <class Action>
  void showingErrors(Action action) {
    try {
      action();
    } catch (const Error& error) {
      status_ = ExitStatus::GameError;
      printDiagnostic(error.describe());
      ErrorScreen screen(canvas_, theme_, error);
      window_.show(screen);
    }
  }

  void setTitle(const std::string& subject) {
    const std::string& stated = folder_.definition().windowTitle;
    window_.setTitle(stated.empty() ? subject + " - Tamaya" : stated);
  }

  void play(const game::ListedScript& script) {
    setTitle(toUtf8(titleOf(script)));
    const std::optional<std::string> player = choosePlayer(script);
    if (!player) return;
    game::Host host = terminalHost();
    host.renderer = [this]() -> render::Renderer& { return window_.renderer(); };
    host.mixer = window_.mixer();
    GameScreen screen(folder_, gameOptions(command_, launch_, script.path, *player), std::move(host));
    window_.show(screen);
  }

  // Empty if there is nothing to choose, and nothing if the user backs out.
  std::optional<std::string> choosePlayer(const game::ListedScript& script) {
    if (!launch_.player.empty() || launch_.tapes->isPlayingBack() ||
        script.header.kind == script::ScriptKind::Package)
      return launch_.player;
    std::vector<game::ListedScript> players = folder_.playersFor(script.header);
    if (players.size() < 2) return "";
    ScriptMenu menu(canvas_, theme_, ScriptMenu::Level::Players, titleOf(script), std::move(players));
    if (!window_.show(menu) || menu.choice() == nullptr) return std::nullopt;
    return menu.choice()->path;
  }

  const Command& command_;
  const Launch& launch_;
  game::GameFolder& folder_;
  GameWindow window_;
  Canvas canvas_;
  Theme theme_{stockFolder()};
  ExitStatus status_ = ExitStatus::Success;
};

}  // namespace

ExitStatus playInWindow(const Command& command, const Launch& launch) {
  const std::string script = launch.startScript();
  std::vector<game::ListedScript> scripts;
  if (script.empty()) scripts = launch.scripts();

  WindowSession session(command, launch);
  if (script.empty()) {
    session.playFromMenu(std::move(scripts));
  } else {
    session.playScript(script);
  }
  return session.status();
}

}  // namespace tamaya::app
