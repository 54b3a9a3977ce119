#include "script/header.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/text.hpp"
#include "files/file_system.hpp"
#include "script/header_012m.hpp"
#include "script/syntax/scanner.hpp"
#include "script/syntax/sources.hpp"

namespace tamaya::script {
namespace {

constexpr std::size_t kReplayNameLength = 8;

// What stands in a header's brackets.
struct Items {
  std::vector<std::string> strings;
  std::u16string_view word;

  std::string text() const { return strings.empty() ? toUtf8(word) : strings.front(); }
};

std::u16string_view takeWord(Scanner& scanner) {
  scanner.skipBlanks();
  return scanner.takeWhile(isNameUnit);
}

Items takeItems(Scanner& scanner) {
  Items items;
  while (!scanner.atEnd() && scanner.peek() != '#' && !scanner.accept(']')) {
    if (const std::optional<std::u16string> text = scanner.directiveString()) {
      items.strings.push_back(toUtf8(*text));
    } else if (isNameUnit(scanner.peek())) {
      items.word = takeWord(scanner);
    } else if (!scanner.skipComment()) {
      scanner.next();
    }
  }
  return items;
}

ScriptKind kindNamed(const std::string& name) {
  static constexpr std::array<std::string_view, 5> kNames = {"Single", "Plural", "Stage", "Package",
                                                             "Player"};
  const auto* found = std::find(kNames.begin(), kNames.end(), name);
  return found == kNames.end() ? ScriptKind::Single : static_cast<ScriptKind>(found - kNames.begin());
}

std::vector<std::string> pathsIn(const Items& items, const std::string& file) {
  std::vector<std::string> paths;
  for (const std::string& text : items.strings) {
    if (!text.empty() && text != "DEFAULT") paths.push_back(files::resolvePath(text, file));
  }
  return paths;
}

void readField(Scanner& scanner, const std::string& file, Header& header) {
  const std::u16string_view field = takeWord(scanner);
  scanner.skipBlanks();
  const bool hasItems = scanner.accept('[');
  const Items items = hasItems ? takeItems(scanner) : Items();
  if (field == u"TouhouDanmakufu" || field == u"東方弾幕風") header.kind = kindNamed(items.text());
  if (!hasItems) return;
  const std::vector<std::string> paths = pathsIn(items, file);
  const std::string path = paths.empty() ? "" : paths.front();
  if (field == u"ID") header.id = items.text();
  if (field == u"ReplayName") header.replayName = items.text();
  if (field == u"Title") header.title = items.text();
  if (field == u"Text") header.text = items.text();
  if (field == u"Image") header.image = path;
  const bool isDefault = path.empty() && (items.strings.empty() || !items.text().empty());
  if (field == u"System") header.system = isDefault ? std::nullopt : std::optional(path);
  if (field == u"Background") header.background = path;
  if (field == u"BGM") header.music = path;
  if (field == u"Player") header.players = paths;
}

void readFields(std::u16string_view text, const std::string& path, Header& header) {
  for (Scanner scanner(text); !scanner.atEnd();) {
    if (scanner.accept('#')) {
      readField(scanner, path, header);
    } else if (scanner.peek() == '\'' && scanner.peek(2) == '\'') {
      for (int unit = 0; unit < 3; ++unit) scanner.next();
    } else if (!scanner.skipComment() && !scanner.directiveString()) {
      scanner.next();
    }
  }
}

std::u16string textOf(const files::FileSystem& files, const std::string& path) {
  std::optional<std::u16string> text = files.readText(path);
  if (!text) throw Error("cannot read the script " + files.displayName(path));
  return std::move(*text);
}

}  // namespace

Header012m readHeader012m(const files::FileSystem& files, const std::string& path) {
  Header header;
  Header012m extras;
  readHeader012m(textOf(files, path), path, header, extras);
  return extras;
}

Header readHeader(const files::FileSystem& files, const std::string& path, std::optional<Version> version) {
  const std::u16string text = textOf(files, path);
  Header header;
  if (version ? version == Version::V012m : isWrittenFor012m(text)) {
    Header012m extras;
    readHeader012m(text, path, header, extras);
  } else {
    header.version = version.value_or(Version::Ph3);
    readFields(text, path, header);
  }
  if (header.id.empty()) header.id = files::stemOf(path);
  if (header.replayName.empty()) header.replayName = toUtf8(toUtf16(header.id).substr(0, kReplayNameLength));
  return header;
}

}  // namespace tamaya::script
