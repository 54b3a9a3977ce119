#include "app/command_line.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "files/zip.hpp"
#include "game/dialect.hpp"

namespace tamaya::app {
namespace {

using Verb = Command::Verb;

constexpr std::int64_t kDefaultRenderFrame = 300;

class Parser {
 public:
  Parser() {
    app_.set_version_flag("--version", "Tamaya " TAMAYA_VERSION);
    app_.footer("'tamaya [PATH]' is short for 'tamaya run [PATH]'. 'tamaya run --help' lists its flags.");
    app_.require_subcommand(1);

    CLI::App& run = addVerb("run", Verb::Run, "Play a script or a game's folder; without one, the examples");
    addPaths(run).expected(0, 1);
    addGameFlags(run, "Stop after N frames");

    CLI::App& render = addVerb("render", Verb::Render, "Save one frame as a picture");
    addPaths(render).expected(1)->required();
    render.add_option("-o,--output", command_.output, "The .png file to write")
        ->type_name("FILE")
        ->required();
    addGameFlags(render, "Save frame N (default " + std::to_string(kDefaultRenderFrame) + ")");

    addPaths(addVerb("check", Verb::Check, "Compile scripts without running them")).required();
    addVerb("api", Verb::Api, "List the built-in functions");
  }

  std::optional<Command> parse(std::vector<std::string> arguments) {
    if (arguments.empty() || !startsWithoutRun(arguments[0])) arguments.insert(arguments.begin(), "run");
    std::ranges::reverse(arguments);
    try {
      app_.parse(arguments);
    } catch (const CLI::Success& request) {
      app_.exit(request);
      return std::nullopt;
    } catch (const CLI::ParseError& error) {
      throw UsageError(std::string(error.what()) + " (see 'tamaya --help')");
    }
    finish();
    return command_;
  }

 private:
  bool startsWithoutRun(const std::string& argument) {
    const auto isNamed = [&](const CLI::App* verb) { return verb->check_name(argument); };
    return !app_.get_subcommands(isNamed).empty() ||
           (argument.starts_with('-') && app_.get_option_no_throw(argument) != nullptr);
  }

  CLI::App& addVerb(const std::string& name, Verb verb, const std::string& description) {
    CLI::App& added = *app_.add_subcommand(name, description);
    added.footer("");
    added.callback([this, verb] { command_.verb = verb; });
    added.add_option("--dialect", dialect_, "The kind of Danmakufu; by default the script tells")
        ->check(CLI::IsMember({"ph3", "ph3sx", "012m"}));
    return added;
  }

  CLI::Option& addPaths(CLI::App& verb) {
    return *verb.add_option("PATH", paths_, "A script, a folder or a zip")
                ->check([](const std::string& path) {
                  return std::filesystem::exists(path) || files::zipAround(path)
                             ? ""
                             : "Path does not exist: " + path;
                });
  }

  void addGameFlags(CLI::App& verb, const std::string& framesDescription) {
    verb.add_flag("--headless", command_.headless, "No window, sound, menus or frame limit");
    verb.add_flag("--no-draw", command_.noDraw, "With --headless: draw only what a script reads back");
    verb.add_option("--frames", command_.frames, framesDescription)
        ->type_name("N")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""));
    verb.add_option("--seed", command_.seed, "Fix the random seed")->type_name("N");
    verb.add_option("--renderer", renderer_, "Default: gl on a hardware GPU, else cpu")
        ->check(CLI::IsMember({"gl", "cpu"}));
    verb.add_option("--player", command_.player, "The player script")->type_name("FILE");
    verb.add_option("--save-dir", command_.saveFolder, "Where the game's saves go")->type_name("DIR");
    CLI::Option* replay =
        verb.add_option("--replay", command_.replay, "Play back a recording, or a replay that the game saved")
            ->type_name("FILE")
            ->check(CLI::ExistingFile.description(""));
    verb.add_option("--record", command_.record, "Record all input")->type_name("FILE")->excludes(replay);
  }

  void finish() {
    for (const game::Dialect& dialect : game::dialects()) {
      if (dialect.name == dialect_) command_.version = dialect.version;
    }
    if (!dialect_.empty() && !command_.version)
      throw UsageError("the " + dialect_ + " dialect is not supported yet; ph3 and 012m are");
    command_.paths.assign(paths_.begin(), paths_.end());
    if (!renderer_.empty())
      command_.renderer = renderer_ == "gl" ? window::Backend::Gl : window::Backend::Cpu;
    if (command_.verb == Verb::Render) {
      if (lowerCase(command_.output.extension().string()) != ".png") {
        throw UsageError("the output must be a .png file; video is not supported yet");
      }
      command_.frames = command_.frames.value_or(kDefaultRenderFrame);
      command_.headless = command_.noDraw = true;
    }
    if (command_.noDraw && !command_.headless) throw UsageError("--no-draw needs --headless");
  }

  CLI::App app_{"Tamaya plays Touhou Danmakufu games.", "tamaya"};
  Command command_;
  std::vector<std::string> paths_;
  std::string dialect_;
  std::string renderer_;
};

}  // namespace

std::optional<Command> parseCommandLine(std::vector<std::string> arguments) {
  return Parser().parse(std::move(arguments));
}

}  // namespace tamaya::app
