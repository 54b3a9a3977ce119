#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "authoring/check/finding.hpp"
#include "game/detection.hpp"

namespace tamaya::authoring {

class Project;

// What checking some scripts and games has found. Files have the names that messages show.
struct CheckReport {
  struct Script {
    std::string file;
    game::DialectChoice dialect;
  };

  struct Entry {
    Finding finding;
    // Those in which it shows, as many may include one file.
    std::vector<std::string> scripts;
  };

  std::vector<Script> scripts;
  // By file, line, column and message.
  std::map<std::tuple<std::string, int, int, std::string>, Entry> entries;
  // Files with code that no script includes.
  std::vector<std::string> unchecked;

  void add(Finding finding, const std::string& script);
  int errors() const;
  int warnings() const { return static_cast<int>(entries.size()) - errors(); }
};

// Each path is a script, a file that scripts include, a folder or a zip.
CheckReport check(const std::vector<std::filesystem::path>& paths, const std::filesystem::path& stockFolder,
                  std::optional<script::Version> version = {});

}  // namespace tamaya::authoring
