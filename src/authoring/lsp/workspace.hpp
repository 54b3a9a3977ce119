#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "authoring/check/analysed_script.hpp"

namespace tamaya::authoring::lsp {

// A file that the editor has open, as a part of one script.
struct View {
  Project& project;
  const AnalysedScript& script;
  // The file's virtual path.
  const std::string& path;
};

// The files that an editor has open, laid over the games in which they lie.
class Workspace {
 public:
  Workspace(std::filesystem::path stockFolder, std::optional<script::Version> version)
      : stockFolder_(std::move(stockFolder)), version_(version) {}

  // The folders that the editor has open.
  std::vector<std::filesystem::path> folders;

  void open(const std::string& uri, std::string text);
  void change(const std::string& uri, std::string text);
  void close(const std::string& uri);
  // Forgets all that was read from the disk.
  void refresh();

  std::vector<std::string> openUris() const;
  // Analyses the file's script if that has changed. Throws Error if the file is not open, or its game cannot
  // be.
  View view(const std::string& uri);

  // Of a file as messages name it. The editor's own spelling, if it has the file open.
  std::string uriOf(const std::string& displayName) const;
  bool isStock(const std::string& displayName) const;

 private:
  struct Game {
    std::unique_ptr<Project> project;
    // Both by the script's path. Detection is slow and would waver in mid-edit, so it waits for a save.
    std::map<std::string, script::Version> versions;
    std::map<std::string, AnalysedScript> scripts;
  };

  struct Document {
    std::filesystem::path file;
    // Set when it is first needed.
    Game* game = nullptr;
    std::string path = {};
  };

  Document& documentAt(const std::string& uri);
  void place(Document& document);
  std::string scriptOf(const Document& document) const;

  std::filesystem::path stockFolder_;
  std::optional<script::Version> version_;
  // By the real file.
  std::map<std::string, std::string> texts_;
  std::map<std::string, Document> documents_;
  std::map<std::filesystem::path, Game> games_;
};

}  // namespace tamaya::authoring::lsp
