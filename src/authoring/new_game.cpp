#include "authoring/new_game.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "base/text.hpp"
#include "files/disk.hpp"

namespace tamaya::authoring {
namespace {

namespace fs = std::filesystem;
using script::ScriptKind;

struct Part {
  // Each kind of game has all the parts of the smaller kinds.
  ScriptKind since;
  const char* name;
  const char* source;
};

// Each kind's main script stands before its other parts.
constexpr std::array<Part, 9> kParts = {{
    {ScriptKind::Package, "package.dnh", "templates/package.dnh"},
    {ScriptKind::Package, "th_dnh.def", "templates/th_dnh.def"},
    {ScriptKind::Stage, "stage.dnh", "templates/stage.dnh"},
    {ScriptKind::Plural, "plural.dnh", "templates/plural.dnh"},
    {ScriptKind::Plural, "spell.dnh", "templates/spell.dnh"},
    {ScriptKind::Single, "attack.dnh", "templates/attack.dnh"},
    {ScriptKind::Single, "boss.dnh", "templates/boss.dnh"},
    {ScriptKind::Single, "img/boss.png", "examples/kagiya/img/fox.png"},
    {ScriptKind::Single, "sound/shot.wav", "examples/kagiya/sound/shot.wav"},
}};

// The folder's name, without what would end a string or start a tag of a text object.
std::string titleFor(const fs::path& folder) {
  std::string title =
      toUtf8(toUtf16((fs::weakly_canonical(fs::absolute(folder)) / "").parent_path().filename().string()));
  for (char& c : title) {
    if (static_cast<unsigned char>(c) < ' ' || c == '\\') c = ' ';
    c = c == '"' ? '\'' : c == '[' ? '(' : c == ']' ? ')' : c;
  }
  return title;
}

// A main script repeats its title wherever it shows it.
std::string retitled(std::string text, const std::string& title) {
  const std::size_t opening = text.find('"', text.find("#Title"));
  const std::string old = text.substr(opening, text.find('"', opening + 1) + 1 - opening);
  for (std::size_t at = opening; at != std::string::npos; at = text.find(old, at + title.size() + 2)) {
    text.replace(at + 1, old.size() - 2, title);
  }
  return text;
}

}  // namespace

std::vector<fs::path> writeNewGame(const fs::path& folder, ScriptKind kind, const fs::path& contentFolder) {
  if (fs::exists(folder) && !fs::is_directory(folder))
    throw std::runtime_error(folder.string() + " is a file");
  std::vector<fs::path> written;
  std::vector<std::string> contents;
  for (const Part& part : kParts) {
    if (part.since > kind) continue;
    if (const auto taken = files::findOnDisk(folder, part.name)) {
      throw std::runtime_error(taken->string() + " exists already, so nothing was written");
    }
    std::optional<std::string> bytes = files::readFromDisk(contentFolder / part.source);
    if (!bytes) throw std::runtime_error("cannot read " + (contentFolder / part.source).string());
    contents.push_back(written.empty() ? retitled(*bytes, titleFor(folder)) : *bytes);
    written.push_back((folder / part.name).lexically_normal());
  }
  for (std::size_t index = 0; index < written.size(); ++index)
    files::writeToDisk(written[index], contents[index]);
  return written;
}

}  // namespace tamaya::authoring
