#include "authoring/check/file_warnings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "api/v012m/runtime/stock.hpp"
#include "authoring/check/known_values.hpp"
#include "authoring/vocabulary.hpp"
#include "base/text.hpp"
#include "script/header_012m.hpp"
#include "script/spelling.hpp"
#include "world/v012m/shots.hpp"

namespace tamaya::authoring {
namespace {

using script::Node;
using script::Position;
using script::Sources;

enum class Use : std::uint8_t { None, Reads, Writes, Graphic };

// The built-ins that start so take a path that need not exist.
constexpr std::array<std::string_view, 8> kTolerant = {"Get",  "Is",      "Remove",         "Delete",
                                                       "Stop", "FadeOut", "LoadCommonData", "SetStageReplay"};

// A signature's names say what each argument is for.
Use useOf(std::string_view builtin, std::string_view parameter) {
  const auto startsName = [&](std::string_view start) { return builtin.starts_with(start); };
  if (std::any_of(kTolerant.begin(), kTolerant.end(), startsName)) return Use::None;
  if (parameter == "graphic") return builtin == "SetDefault" ? Use::None : Use::Graphic;
  if (parameter != "path" && parameter != "image") return Use::None;
  return startsName("Save") || startsName("ObjFile") ? Use::Writes : Use::Reads;
}

// A render target's name stands where a path may, and has no extension.
bool looksLikeFile(const std::string& path) {
  const std::string name = files::fileNameOf(path);
  const std::size_t dot = name.rfind('.');
  return dot != std::string::npos && dot > 0 && name.size() - dot >= 3 && name.size() - dot <= 5;
}

// Without its quotes.
std::string literalAt(const Sources& sources, Position position) {
  const std::u16string_view token = tokenAt(sources, position);
  return token.size() >= 2 && token[0] == '"' ? toUtf8(token.substr(1, token.size() - 2)) : "";
}

std::string withForwardSlashes(std::string path) {
  std::replace(path.begin(), path.end(), '\\', '/');
  return path;
}

}  // namespace

void FileChecker::checkHeader(const script::Header& header) {
  std::vector<std::string> paths = header.players;
  paths.insert(paths.end(), {header.image, header.system.value_or(""), header.background, header.music});
  Sources sources;
  const script::SourceFile& file = sources.add(script_, project_.files().displayName(script_),
                                               project_.files().readText(script_).value_or(u""));
  for (const std::string& path : paths) {
    if (!looksLikeFile(path)) continue;
    const std::size_t name = file.text.find(toUtf16(files::fileNameOf(path)));
    if (name == std::u16string::npos) continue;
    const std::size_t opening = file.text.find_last_of(u"\"[", name);
    if (opening != std::u16string::npos) checkFile({path, {static_cast<Position>(opening)}}, sources);
  }
}

void FileChecker::checkCode(const script::Analysis& analysis, const CallGraph& graph) {
  const Sources& sources = analysis.sources;
  KnownValues values(graph, [&](const Node& call) { return folderGivenBy(call, sources); });
  std::map<const script::Builtin*, std::vector<Use>> uses;
  std::map<std::pair<std::string, std::vector<Position>>, Use> named;
  std::set<std::string> written;
  const auto checkArgument = [&](const Node& argument, Use use) {
    for (KnownValue& value : values.of(argument)) {
      if (use == Use::Graphic) {
        if (value.number) checkShot(*value.number, value.origin, sources);
      } else if (looksLikeFile(value.text) && !value.literals.empty()) {
        const std::string path =
            is012m() ? files::resolvePath(value.text, script_) : files::normalisePath(value.text);
        if (use == Use::Writes) written.insert(files::pathKey(path));
        named.emplace(std::pair(path, std::move(value.literals)), use);
      }
    }
  };
  for (const CallGraph::Vertex& vertex : graph.vertices()) {
    for (const Node* call : vertex.builtinCalls) {
      const auto [entry, isNew] = uses.try_emplace(call->builtin);
      if (isNew) {
        for (const std::string_view name : parametersOf(call->builtin->signature))
          entry->second.push_back(useOf(call->builtin->name, name));
      }
      for (std::size_t index = 0; index < std::min(entry->second.size(), call->children.size()); ++index) {
        if (entry->second[index] != Use::None) checkArgument((*call)[index], entry->second[index]);
      }
    }
  }
  for (const auto& entry : named) {
    if (!written.contains(files::pathKey(entry.first.first)))
      checkFile({entry.first.first, entry.first.second}, sources);
  }
  for (const script::Include& include : analysis.includes)
    checkCase({include.path, {include.position}}, sources);
}

std::optional<std::string> FileChecker::folderGivenBy(const Node& call, const Sources& sources) const {
  const std::string& name = call.builtin->name;
  if (name == "GetModuleDirectory") return "/";
  if (name != "GetCurrentScriptDirectory") return std::nullopt;
  return files::folderOf(is012m() ? script_ : sources.fileAt(call.position).path);
}

void FileChecker::checkFile(const NamedFile& file, const Sources& sources) {
  const files::FileSystem& files = project_.files();
  if (project_.hasFile(file.path)) return checkCase(file, sources);
  if (is012m() && files.isFile(api::v012m::storedAt(files, file.path))) return;

  // The last string that gives more than an extension is the one to change.
  auto literal = std::find_if(file.literals.rbegin(), file.literals.rend() - 1, [&](Position position) {
    const std::string text = literalAt(sources, position);
    return !text.starts_with('.') || text.find_first_of("/\\") != std::string::npos;
  });
  const std::string name = files::fileNameOf(file.path);
  script::Speller speller(name);
  std::string sameStem;
  for (const files::Entry& entry : files.list(files::folderOf(file.path))) {
    if (entry.isFolder) continue;
    speller.consider(files::fileNameOf(entry.path));
    if (lowerCase(files::stemOf(entry.path)) == lowerCase(files::stemOf(name)))
      sameStem = files::fileNameOf(entry.path);
  }
  const std::string meant = sameStem.empty() ? speller.best() : sameStem;
  const std::string text = literalAt(sources, *literal);
  findings_.push_back(findingAt(sources, *literal, "missing-file",
                                fmt::format("there is no file {}{}", project_.nameOf(file.path),
                                            meant.empty() ? "" : "; did you mean '" + meant + "'?"),
                                !meant.empty() && text.ends_with(name)
                                    ? '"' + text.substr(0, text.size() - name.size()) + meant + '"'
                                    : ""));
}

void FileChecker::checkCase(const NamedFile& file, const Sources& sources) {
  if (!project_.files().isFile(file.path)) return;
  std::string actual = project_.files().displayName(file.path);
  actual.erase(0, actual.size() - std::min(actual.size(), file.path.size()));
  if (file.path.ends_with(actual)) return;
  for (const Position position : file.literals) {
    const std::string text = literalAt(sources, position);
    const std::string plain = withForwardSlashes(text);
    // What follows the last "./" or "../" is spelled out in the file's real path.
    const std::size_t start = plain.rfind("./") == std::string::npos ? 0 : plain.rfind("./") + 2;
    const std::size_t found = lowerCase(actual).rfind(lowerCase(plain.substr(start)));
    if (found == std::string::npos || actual.find(plain.substr(start)) != std::string::npos) continue;
    std::string right = text;
    for (std::size_t at = start; at < text.size(); ++at) {
      if (text[at] != '\\') right[at] = actual[found + at - start];
    }
    findings_.push_back(
        findingAt(sources, position, "path-case",
                  fmt::format("the letter case differs from the file's; did you mean \"{}\"?", right),
                  '"' + right + '"'));
  }
}

void FileChecker::checkShot(double id, Position position, const Sources& sources) {
  // 0 and below stand for no graphic, or no change, or one of 0.12m's own.
  const double largest = is012m() ? world::v012m::kLastUserGraphic : assets::ShotTable::kLargestId;
  if (!(id >= 1 && id <= largest) || project_.definesShot(static_cast<int>(id))) return;
  findings_.push_back(
      findingAt(sources, position, "unknown-shot",
                fmt::format("no shot data of the game defines the graphic {}, so the shot is invisible",
                            static_cast<int>(id))));
}

}  // namespace tamaya::authoring
