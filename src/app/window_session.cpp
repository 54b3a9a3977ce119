#include "app/window_session.hpp"

#include <tamaya/draw/image_file.hpp>

#include <utility>

#include "app/game_screen.hpp"
#include "app/menu/launcher.hpp"
#include "app/menu/script_menu.hpp"
#include "app/terminal.hpp"
#include "app/user/recent_games.hpp"
#include "base/text.hpp"

namespace tamaya::app {
namespace {

namespace fs = std::filesystem;

Launcher::Card cardOf(const RecentGame& game) {
  return {toUtf16(game.title), toUtf16(game.path.string()), [&game]() -> draw::TexturePtr {
            try {
              return draw::Texture::create(draw::decodeImage(game.picture));
            } catch (const std::runtime_error&) {
              return nullptr;
            }
          }};
}

// One opened game in the window. Once that is broken off, every `show` returns false, and so all of this
// unwinds.
class Visit {
 public:
  Visit(GameWindow& window, const Command& command, const Launch& launch, Profiler& profiler)
      : window_(window), command_(command), launch_(launch), folder_(*launch.folder), profiler_(profiler) {
    window_.fit(launch.folder->screenArea());
  }

  // What the launch names: a script, or a menu to which each chosen script returns.
  void playAll() {
    if (const std::string path = launch_.startScript(); !path.empty()) {
      const game::ListedScript script{path, folder_.headerOf(path)};
      title_ = toUtf8(titleOf(script));
      play(script);
      return;
    }
    ScriptMenu menu(window_.canvas(), window_.theme(), folder_.files(), ScriptMenu::Level::Scripts,
                    toUtf16(launch_.name), launch_.scripts());
    isWorthNoting_ = true;
    for (setTitle(title_); window_.show(menu) && menu.choice() != nullptr; menu.reopen()) {
      play(*menu.choice());
      setTitle(title_);
    }
  }

  void play(const game::ListedScript& script) {
    setTitle(toUtf8(titleOf(script)));
    const std::optional<std::string> player = choosePlayer(script);
    if (!player) return;
    GameScreen screen(window_, command_, launch_, gameOptions(command_, launch_, script.path, *player),
                      profiler_);
    window_.show(screen);
    hasFailed_ = hasFailed_ || screen.hasFailed();
    isWorthNoting_ = isWorthNoting_ || !screen.hasFailed() || !screen.thumbnail().bounds().empty();
    if (!screen.thumbnail().bounds().empty()) {
      thumbnail_ = screen.thumbnail();
    } else if (const draw::TexturePtr own = loadPicture(folder_.files(), script.header.image, true)) {
      thumbnail_ = own->image();
    }
  }

  void noteIn(const RecentGames& recent) const {
    const std::string& stated = folder_.definition().windowTitle;
    if (!isWorthNoting_ || command_.paths.empty()) return;
    recent.note(fs::weakly_canonical(fs::absolute(command_.paths[0])),
                launch_.isFolder && !stated.empty() ? stated : title_, thumbnail_);
  }

  bool hasFailed() const { return hasFailed_; }

 private:
  void setTitle(const std::string& subject) {
    const std::string& stated = folder_.definition().windowTitle;
    window_.setTitle(stated.empty() ? subject + " - Tamaya" : stated);
  }

  // Empty if there is nothing to choose, and nothing if the user backs out.
  std::optional<std::string> choosePlayer(const game::ListedScript& script) {
    if (!launch_.player.empty() || launch_.tapes->isPlayingBack() ||
        script.header.kind == script::ScriptKind::Package)
      return launch_.player;
    std::vector<game::ListedScript> players = folder_.playersFor(script.header);
    if (players.size() < 2) return "";
    ScriptMenu menu(window_.canvas(), window_.theme(), folder_.files(), ScriptMenu::Level::Players,
                    titleOf(script), std::move(players));
    if (!window_.show(menu) || menu.choice() == nullptr) return std::nullopt;
    return menu.choice()->path;
  }

  GameWindow& window_;
  const Command& command_;
  const Launch& launch_;
  game::GameFolder& folder_;
  Profiler& profiler_;
  std::string title_ = launch_.name;
  draw::Image thumbnail_;
  bool isWorthNoting_ = false;
  bool hasFailed_ = false;
};

class WindowSession {
 public:
  WindowSession(const Command& command, draw::Rect picture, Profiler& profiler)
      : command_(command), profiler_(profiler), window_(command, picture) {}

  // An empty script stands for what the launch names.
  void visit(const Command& command, const Launch& launch, const game::ListedScript* script = nullptr) {
    Visit visit(window_, command, launch, profiler_);
    launch.keepingRecords(
        [&] { showingErrors([&] { script != nullptr ? visit.play(*script) : visit.playAll(); }); });
    visit.noteIn(recent_);
    if (visit.hasFailed()) status_ = ExitStatus::GameError;
  }

  // A game that was dropped on the window leaves the launcher behind it.
  void goOn(bool hasLauncher) {
    while (true) {
      if (const std::optional<fs::path> dropped = window_.takeDropped()) {
        hasLauncher = true;
        open(*dropped);
      } else if (!hasLauncher || window_.isBrokenOff() || !showLauncher()) {
        return;
      }
    }
  }

  ExitStatus status() const { return status_; }

 private:
  template <class Action>
  void showingErrors(Action action) {
    const auto show = [&](const Error& error) {
      status_ = ExitStatus::GameError;
      printDiagnostic(error.describe());
      ErrorScreen screen(window_.canvas(), window_.theme(), error, u"Cannot play this", u"Enter  close");
      window_.show(screen);
    };
    try {
      action();
    } catch (const Error& error) {
      show(error);
    } catch (const UsageError& error) {
      show(Error(error.what()));
    }
  }

  // The flags that concern a game's files were meant for the one that the command named, if it named any.
  Command commandFor(std::vector<fs::path> paths) const {
    Command command = command_;
    if (!command_.paths.empty() || !command_.replay.empty()) {
      command.player = command.saveFolder = command.replay = command.record = fs::path();
      command.version.reset();
    }
    command.paths = std::move(paths);
    return command;
  }

  void open(const fs::path& path) {
    cursor_ = 0;
    const Command command = commandFor({path});
    showingErrors([&] { visit(command, openGame(command)); });
  }

  // Tells whether to go on.
  bool showLauncher() {
    const Command command = commandFor({});
    const Launch examples = openGame(command);
    const std::vector<game::ListedScript> scripts = inMenuOrder(examples.folder->scripts());
    const std::vector<RecentGame> games = recent_.list();
    std::vector<Launcher::Shelf> shelves{{u"RECENT GAMES", {}, true}, {u"EXAMPLES", {}}};
    for (const RecentGame& game : games) shelves[0].cards.push_back(cardOf(game));
    for (const game::ListedScript& script : scripts) {
      shelves[1].cards.push_back({titleOf(script), textOf(script, ' '), [&] {
                                    return loadPicture(examples.folder->files(), script.header.image, true);
                                  }});
    }

    window_.setTitle("Tamaya");
    window_.fit(Canvas::kBounds);
    Launcher launcher(window_.canvas(), window_.theme(), std::move(shelves), cursor_);
    window_.show(launcher);
    cursor_ = launcher.cursor();
    const auto chosen = static_cast<std::size_t>(cursor_);
    switch (launcher.wish()) {
      case Launcher::Wish::Quit: return false;
      case Launcher::Wish::Settings: window_.showSettings(); break;
      case Launcher::Wish::Forget: recent_.forget(games[chosen].path); break;
      case Launcher::Wish::Play:
        chosen < games.size() ? open(games[chosen].path)
                              : visit(command, examples, &scripts[chosen - games.size()]);
        break;
      case Launcher::Wish::None: break;
    }
    return true;
  }

  const Command& command_;
  Profiler& profiler_;
  GameWindow window_;
  RecentGames recent_{dataFolder("recent")};
  int cursor_ = 0;
  ExitStatus status_ = ExitStatus::Success;
};

}  // namespace

ExitStatus playInWindow(const Command& command, Profiler& profiler) {
  std::optional<Launch> launch;
  if (!command.paths.empty() || !command.replay.empty()) {
    launch = openGame(command);
    // A folder with nothing to play is not worth a window.
    if (launch->startScript().empty()) launch->scripts();
  }
  WindowSession session(command, launch ? launch->folder->screenArea() : Canvas::kBounds, profiler);
  if (launch) session.visit(command, *launch);
  session.goOn(!launch);
  return session.status();
}

}  // namespace tamaya::app
