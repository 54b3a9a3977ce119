#pragma once

#include <tamaya/window/options.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "script/header.hpp"

namespace tamaya::app {

enum class ExitStatus : std::uint8_t {
  Success = 0,
  GameError = 1,  ///< In the game's scripts or files.
  Usage = 2,      ///< Or a missing part of the system.
};

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What only the commands for writing scripts take.
struct ToolOptions {
  script::ScriptKind kind = script::ScriptKind::Single;
  bool json = false;
  bool strict = false;
  bool markdown = false;
  std::string word;
  std::string shell;
};

/// What the command line asks for.
struct Command {
  enum class Verb : std::uint8_t { Run, Render, New, Check, Api, Lsp, Completion, Man };

  Verb verb = Verb::Run;
  /// `Check` has one or more, `Render` one, and `Run` one or none.
  std::vector<std::filesystem::path> paths;
  std::filesystem::path output;
  /// Without one, each script tells which it is written for.
  std::optional<script::Version> version;
  bool headless = false;
  bool noDraw = false;
  std::optional<std::int64_t> frames;
  /// The frames that a video leaves out at its start.
  std::int64_t from = 0;
  std::optional<std::uint32_t> seed;
  window::Backend renderer = window::Backend::Automatic;
  std::filesystem::path player;
  std::filesystem::path saveFolder;
  std::filesystem::path replay;
  std::filesystem::path record;
  std::filesystem::path profile;
  bool watch = false;
  bool inspect = false;
  ToolOptions tool;
};

}  // namespace tamaya::app
