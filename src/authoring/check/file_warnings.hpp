#pragma once

#include <vector>

#include "authoring/check/call_graph.hpp"
#include "authoring/check/finding.hpp"
#include "authoring/check/project.hpp"
#include "script/analysis.hpp"

namespace tamaya::authoring {

// Warns of the files and shot graphics that a script names: those that are missing, and paths in another
// letter case than the file's.
class FileChecker {
 public:
  FileChecker(Project& project, std::string script, script::Version version, std::vector<Finding>& findings)
      : project_(project), script_(std::move(script)), version_(version), findings_(findings) {}

  void checkHeader(const script::Header& header);
  void checkCode(const script::Analysis& analysis, const CallGraph& graph);

 private:
  struct NamedFile {
    std::string path;
    // The strings of which the path is made.
    std::vector<script::Position> literals;
  };

  std::optional<std::string> folderGivenBy(const script::Node& call, const script::Sources& sources) const;
  void checkFile(const NamedFile& file, const script::Sources& sources);
  void checkCase(const NamedFile& file, const script::Sources& sources);
  void checkShot(double id, script::Position position, const script::Sources& sources);
  bool is012m() const { return version_ == script::Version::V012m; }

  Project& project_;
  std::string script_;
  script::Version version_;
  std::vector<Finding>& findings_;
};

}  // namespace tamaya::authoring
