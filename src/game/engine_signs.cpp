#include "game/engine_signs.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "files/bytes.hpp"

namespace tamaya::game {
namespace {

using script::Version;

// A folder holds the engine and a few tools, under any names.
constexpr int kMostPrograms = 8;

bool holdsText(std::string_view program, std::u16string_view text) {
  const std::string_view bytes = files::bytesOf(text);
  const std::boyer_moore_horspool_searcher searcher(bytes.begin(), bytes.end());
  return std::search(program.begin(), program.end(), searcher) != program.end();
}

// Each engine and its configuration program hold their name and version, for their title bars.
std::optional<Version> versionOfProgram(std::string_view program) {
  if (!holdsText(program, u"ph3sx")) {
    return holdsText(program, u"東方弾幕風 ph3 ") ? std::optional(Version::Ph3) : std::nullopt;
  }
  for (const std::u16string_view older : {u"v1.10", u"v1.20", u"v1.21", u"v1.30", u"v1.31"}) {
    if (holdsText(program, older)) return Version::Ph3sx131;
  }
  return holdsText(program, u"v1.32") ? Version::Ph3sx132 : Version::Ph3sx;
}

// ph3sx's settings start with its mark and version, in whose fourth byte 1.33 has a 4.
std::optional<Version> versionOfSettings(std::string_view settings) {
  constexpr std::size_t kGenerationAt = 11;
  if (!settings.starts_with("DNHCNFG") || settings.size() <= kGenerationAt) return std::nullopt;
  const bool hasGameVersion =
      settings.substr(kGenerationAt + 1).starts_with(std::string_view("\0\1\xD0\x26", 4));
  return hasGameVersion && settings[kGenerationAt] < 4 ? Version::Ph3sx132 : Version::Ph3sx;
}

// Empty if they disagree on more than the version of ph3sx.
std::optional<DialectChoice> byPrograms(const files::FileSystem& files) {
  std::optional<DialectChoice> found;
  bool isEngine = false;
  int count = 0;
  for (const files::Entry& entry : files.list("/")) {
    const std::string name = files::fileNameOf(entry.path);
    if (entry.isFolder || !lowerCase(name).ends_with(".exe") || ++count > kMostPrograms) continue;
    const std::optional<Version> version = versionOfProgram(bytesOrNothing(files, entry.path));
    if (!version) continue;
    if (found && (found->version == Version::Ph3) != (version == Version::Ph3)) return std::nullopt;
    if (std::exchange(isEngine, isEngine || !lowerCase(name).starts_with("config"))) continue;
    if (isEngine || !found) found = {*version, "the game's " + name + " belongs to that engine"};
  }
  return found;
}

}  // namespace

std::string bytesOrNothing(const files::FileSystem& files, const std::string& path) {
  try {
    return files.read(path).value_or("");
  } catch (const Error&) {
    return "";
  }
}

std::optional<DialectChoice> engineSign(const files::FileSystem& ownFiles) {
  if (std::optional<DialectChoice> shipped = byPrograms(ownFiles)) return shipped;
  if (const std::optional<Version> version = versionOfSettings(bytesOrNothing(ownFiles, "/config.dat"))) {
    return DialectChoice{*version, "that engine wrote the game's config.dat"};
  }
  const std::u16string definition = decodeText(bytesOrNothing(ownFiles, "/th_dnh.def"));
  if (definition.find(u"window.size.list") != std::u16string::npos) {
    return DialectChoice{Version::Ph3sx, "th_dnh.def sets window.size.list"};
  }
  return std::nullopt;
}

}  // namespace tamaya::game
