#include "app/command_line.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <limits>

#include "app/export/video_writer.hpp"
#include "base/text.hpp"
#include "files/zip.hpp"
#include "game/dialect.hpp"

namespace tamaya::app {
namespace {

using Verb = Command::Verb;

constexpr std::int64_t kDefaultRenderFrame = 300;
constexpr std::int64_t kDefaultVideoFrames = 600;
// By script::ScriptKind.
const std::vector<std::string> kKindNames = {"single", "plural", "stage", "package"};

authoring::Usage::Option describe(const CLI::Option& option) {
  authoring::Usage::Option told;
  for (const std::string& name : option.get_snames()) told.flags.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) told.flags.push_back("--" + name);
  // CLI11 writes a type with choices as "TEXT:{gl,cpu}".
  const std::string type = option.get_type_name();
  if (option.get_items_expected_max() > 0)
    told.value = option.get_positional() ? option.get_name() : type.substr(0, type.find(':'));
  if (const std::size_t list = type.find('{'); list != std::string::npos)
    told.choices = CLI::detail::split(type.substr(list + 1, type.find('}') - list - 1), ',');
  told.description = option.get_description();
  told.isRequired = option.get_required();
  told.repeats = option.get_expected_max() > 1;
  return told;
}

class Parser {
 public:
  Parser() {
    app_.set_version_flag("--version", "Tamaya " TAMAYA_VERSION);
    app_.footer("'tamaya [PATH]' is short for 'tamaya run [PATH]'. 'tamaya run --help' lists its flags.");
    app_.require_subcommand(1);

    CLI::App& run = addVerb("run", Verb::Run, "Play a script or a game's folder; without one, the launcher");
    addPaths(run).expected(0, 1);
    addGameFlags(run, "Stop after N frames");
    run.add_flag("--watch", command_.watch, "When a file is saved, reload and replay up to the same frame")
        ->excludes("--headless");
    run.add_flag("--inspect", command_.inspect, "Start with the inspector open; F3 opens it too")
        ->excludes("--headless");

    CLI::App& render = addVerb("render", Verb::Render, "Save one frame as a picture, or many as a video");
    addPaths(render).expected(1)->required();
    render.add_option("-o,--output", command_.output, "The .png, .gif, .mp4 or .webm file to write")
        ->type_name("FILE")
        ->required();
    addGameFlags(render, "Save frame N (default " + std::to_string(kDefaultRenderFrame) +
                             "), or film up to it (default: " + std::to_string(kDefaultVideoFrames) +
                             " frames, or a whole replay)");
    addFrameCount(render, "--from", command_.from, "Start a video after N frames");

    addTools();
  }

  authoring::Usage usage() const {
    authoring::Usage usage{TAMAYA_VERSION, {}};
    for (const CLI::App* verb : app_.get_subcommands({})) {
      usage.verbs.push_back({verb->get_name(), verb->get_description(), {}});
      for (const CLI::Option* option : verb->get_options()) {
        if (option != verb->get_help_ptr()) usage.verbs.back().options.push_back(describe(*option));
      }
    }
    return usage;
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

  void addTools() {
    ToolOptions& tool = command_.tool;
    CLI::App& make = addPlainVerb("new", Verb::New, "Write a small game to start from");
    make.add_option("DIR", paths_, "Where it goes")->expected(1)->required();
    make.add_option("--kind", kind_, "An attack (the default), a boss fight, a stage, or a game with menus")
        ->check(CLI::IsMember(kKindNames));

    CLI::App& check = addVerb("check", Verb::Check, "Find errors and likely mistakes without running a game");
    addPaths(check).required();
    check.add_flag("--json", tool.json, "Print the findings as JSON on standard output");
    check.add_flag("--strict", tool.strict, "Fail on warnings too");

    CLI::App& api = addVerb("api", Verb::Api, "List the built-in functions");
    CLI::Option* word = api.add_option("WORD", tool.word, "Only the functions and constants that mention it");
    api.add_flag("--markdown", tool.markdown, "Print the whole reference page")->excludes(word);

    addVerb("lsp", Verb::Lsp, "Serve an editor over the Language Server Protocol")
        .add_flag("--stdio")
        ->description("Talk on standard input and output, as it always does");
    addPlainVerb("completion", Verb::Completion, "Print a shell's completion script")
        .add_option("SHELL", tool.shell, "The shell")
        ->check(CLI::IsMember({"bash", "zsh", "fish"}))
        ->required();
    addPlainVerb("man", Verb::Man, "Print the man page");
  }

  CLI::App& addPlainVerb(const std::string& name, Verb verb, const std::string& description) {
    CLI::App& added = *app_.add_subcommand(name, description);
    added.footer("");
    added.callback([this, verb] { command_.verb = verb; });
    return added;
  }

  CLI::App& addVerb(const std::string& name, Verb verb, const std::string& description) {
    CLI::App& added = addPlainVerb(name, verb, description);
    added.add_option("--dialect", dialect_, "The kind of Danmakufu; by default the script tells")
        ->check(CLI::IsMember({"ph3", "ph3sx", "ph3sx-1.32", "ph3sx-1.31", "012m"}));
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

  template <class Count>
  static void addFrameCount(CLI::App& verb, const std::string& flag, Count& count,
                            const std::string& description) {
    verb.add_option(flag, count, description)
        ->type_name("N")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""));
  }

  void addGameFlags(CLI::App& verb, const std::string& framesDescription) {
    verb.add_flag("--headless", command_.headless, "No window, sound, menus or frame limit");
    verb.add_flag("--no-draw", command_.noDraw, "With --headless: draw only what a script reads back");
    addFrameCount(verb, "--frames", command_.frames, framesDescription);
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
    verb.add_option("--profile", command_.profile, "Find the slow lines, and save them for speedscope")
        ->type_name("FILE");
  }

  void finish() {
    for (const game::Dialect& dialect : game::dialects()) {
      if (dialect.name == dialect_) command_.version = dialect.version;
    }
    command_.tool.kind =
        static_cast<script::ScriptKind>(std::ranges::find(kKindNames, kind_) - kKindNames.begin());
    command_.paths.assign(paths_.begin(), paths_.end());
    if (!renderer_.empty())
      command_.renderer = renderer_ == "gl" ? window::Backend::Gl : window::Backend::Cpu;
    if (command_.verb == Verb::Render) finishRender();
    if (command_.noDraw && !command_.headless) throw UsageError("--no-draw needs --headless");
  }

  void finishRender() {
    command_.headless = command_.noDraw = true;
    if (lowerCase(command_.output.extension().string()) == ".png") {
      if (command_.from != 0) throw UsageError("--from is for videos; --frames chooses a picture's frame");
      command_.frames = command_.frames.value_or(kDefaultRenderFrame);
      return;
    }
    if (!videoFormatOf(command_.output))
      throw UsageError("the output must be a .png, .gif, .mp4 or .webm file");
    if (!command_.frames && command_.replay.empty()) command_.frames = command_.from + kDefaultVideoFrames;
    if (command_.frames && *command_.frames <= command_.from)
      throw UsageError("the video would be empty: --frames must be more than " +
                       std::to_string(command_.from));
  }

  CLI::App app_{"Tamaya plays Touhou Danmakufu games.", "tamaya"};
  Command command_;
  std::vector<std::string> paths_;
  std::string dialect_;
  std::string renderer_;
  std::string kind_ = kKindNames[0];
};

}  // namespace

std::optional<Command> parseCommandLine(std::vector<std::string> arguments) {
  return Parser().parse(std::move(arguments));
}

authoring::Usage describeCommandLine() { return Parser().usage(); }

}  // namespace tamaya::app
