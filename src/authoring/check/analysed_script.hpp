#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "authoring/check/finding.hpp"
#include "authoring/check/project.hpp"
#include "script/analysis.hpp"

namespace tamaya::authoring {

// A script with its includes, read in one dialect.
struct AnalysedScript {
  // A 0.12m script has one for each block.
  struct Part {
    std::unique_ptr<script::Analysis> analysis;
    script::ScopeMask scopes = script::kEveryScope;
    std::optional<script::Block> block;
  };

  std::string path;
  script::Version version = script::Version::Ph3;
  std::vector<Part> parts;
  std::vector<Finding> findings;

  bool hasErrors() const;
};

// Finds the errors. A script whose header does not tell its kind is read as the kind that suits it best.
AnalysedScript analyseScript(Project& project, const std::string& path, script::Version version);

void addWarnings(Project& project, AnalysedScript& script);

// Adds to the first error that the script compiles in another dialect, and tells whether it does.
bool addDialectHint(Project& project, AnalysedScript& script);

}  // namespace tamaya::authoring
