#include "authoring/lsp/workspace.hpp"

#include <algorithm>

#include "authoring/lsp/protocol.hpp"
#include "files/disk.hpp"

namespace tamaya::authoring::lsp {
namespace {

namespace fs = std::filesystem;

// A real folder, in which an editor's text stands for each file that it has open.
class EditedFolder : public files::Source {
 public:
  EditedFolder(const fs::path& top, const std::map<std::string, std::string>& texts)
      : top_(top), disk_(files::diskSource(top)), texts_(texts) {}

  std::optional<std::string> findFile(const std::string& path) const override {
    const std::string file = (top_ / path).string();
    return texts_.contains(file) ? file : disk_->findFile(path);
  }

  std::optional<std::string> read(const std::string& file) const override {
    const auto edited = texts_.find(file);
    return edited != texts_.end() ? edited->second : disk_->read(file);
  }

  std::unique_ptr<std::istream> open(const std::string& file) const override { return disk_->open(file); }
  std::string displayName(const std::string& file) const override { return disk_->displayName(file); }
  std::vector<files::Entry> list(const std::string& folder) const override { return disk_->list(folder); }

 private:
  fs::path top_;
  std::shared_ptr<const files::Source> disk_;
  const std::map<std::string, std::string>& texts_;
};

fs::path realFile(const fs::path& path) { return fs::weakly_canonical(fs::absolute(path)); }

}  // namespace

void Workspace::open(const std::string& uri, std::string text) {
  // An untitled buffer is taken to lie at the top of the workspace.
  const fs::path top = folders.empty() ? fs::current_path() : folders[0];
  const fs::path file =
      realFile(pathOfUri(uri).value_or(top / files::fileNameOf(uri.substr(uri.find(':') + 1))));
  documents_[uri] = {file};
  texts_[file.string()] = std::move(text);
  refresh();
}

void Workspace::change(const std::string& uri, std::string text) {
  texts_[documentAt(uri).file.string()] = std::move(text);
  for (auto& game : games_) game.second.scripts.clear();
}

void Workspace::close(const std::string& uri) {
  texts_.erase(documentAt(uri).file.string());
  documents_.erase(uri);
  refresh();
}

void Workspace::refresh() {
  for (auto& document : documents_) document.second.game = nullptr;
  games_.clear();
}

std::vector<std::string> Workspace::openUris() const {
  std::vector<std::string> uris;
  uris.reserve(documents_.size());
  for (const auto& document : documents_) uris.push_back(document.first);
  return uris;
}

Workspace::Document& Workspace::documentAt(const std::string& uri) {
  const auto found = documents_.find(uri);
  if (found == documents_.end()) throw Error(uri + " is not open");
  return found->second;
}

void Workspace::place(Document& document) {
  const auto around = std::find_if(folders.begin(), folders.end(), [&](const fs::path& folder) {
    return files::liesWithin(document.file, folder);
  });
  files::GameLocation location =
      locateForEditing(document.file, around != folders.end() ? *around : document.file.parent_path());
  document.path = location.target;
  Game& game = games_[location.folder];
  if (!game.project) {
    for (files::Mount& mount : location.mounts) {
      if (!mount.container)
        mount.container = std::make_shared<EditedFolder>(std::exchange(mount.folder, {}), texts_);
    }
    game.project = std::make_unique<Project>(std::move(location), stockFolder_, version_);
  }
  document.game = &game;
}

// For a fragment, a script that includes it; best one that is open too.
std::string Workspace::scriptOf(const Document& document) const {
  Project& project = *document.game->project;
  if (script::readHeader(project.files(), document.path).kind) return document.path;
  const std::vector<std::string> scripts = project.scriptsWith(document.path);
  for (const std::string& script : scripts) {
    if (texts_.contains(realFile(project.nameOf(script)).string())) return script;
  }
  return scripts.empty() ? document.path : scripts[0];
}

View Workspace::view(const std::string& uri) {
  Document& document = documentAt(uri);
  if (document.game == nullptr) place(document);
  Game& game = *document.game;
  Project& project = *game.project;
  const std::string path = scriptOf(document);
  if (!game.scripts.contains(path)) {
    const auto is012m = [](script::Version version) { return version == script::Version::V012m; };
    const auto known = game.versions.find(path);
    const bool isFresh =
        known == game.versions.end() ||
        is012m(known->second) != is012m(script::readHeader(project.files(), path, version_).version);
    if (isFresh) game.versions[path] = project.dialectOf(path).version;
    AnalysedScript script = analyseScript(project, path, game.versions[path]);
    addDialectHint(project, script);
    addWarnings(project, script);
    game.scripts.emplace(path, std::move(script));
  }
  return {project, game.scripts.at(path), document.path};
}

std::string Workspace::uriOf(const std::string& displayName) const {
  const fs::path file = realFile(displayName);
  for (const auto& document : documents_) {
    if (document.second.file == file) return document.first;
  }
  return uriOfPath(file);
}

bool Workspace::isStock(const std::string& displayName) const {
  return files::liesWithin(realFile(displayName), stockFolder_);
}

}  // namespace tamaya::authoring::lsp
