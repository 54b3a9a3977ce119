#include "game/detection.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "api/script_listing.hpp"
#include "base/text.hpp"
#include "game/dialect.hpp"
#include "game/engine_signs.hpp"
#include "game/float_literals.hpp"
#include "game/game_folder.hpp"
#include "script/analysis.hpp"

namespace tamaya::game {
namespace {

using script::Version;

// Seven in ten real scripts suit only one dialect, so these are plenty.
constexpr int kMostNeighbours = 24;
constexpr std::size_t kMostFilesOpened = 400;
// Whole games for 1.33 have up to two.
constexpr int kManyLostFractions = 15;

bool compiles(const files::FileSystem& files, const std::string& path, Version version) {
  try {
    dialectOf(version).check(files, path);
    return true;
  } catch (const Error&) {
    return false;
  }
}

// In ph3, taking a built-in's name is left out: ph3sx allows some of that, but it is no sign of ph3sx.
std::size_t countFaults(const files::FileSystem& files, const std::string& path, Version version) {
  const Dialect& dialect = dialectOf(version);
  script::Dialect language = dialect.language;
  language.builtinsMayBeHidden = version == Version::Ph3;
  return script::analyse(files, path, dialect.library(), {.dialect = language})->faults.size();
}

// A script that is being written suits no dialect, but has fewer faults in its own.
std::optional<DialectChoice> byFaults(const files::FileSystem& files, const std::string& path) {
  const std::size_t asPh3 = countFaults(files, path, Version::Ph3);
  const std::size_t asPh3sx = asPh3 == 0 ? 0 : countFaults(files, path, Version::Ph3sx);
  if (asPh3 == asPh3sx) return std::nullopt;
  return DialectChoice{asPh3 < asPh3sx ? Version::Ph3 : Version::Ph3sx, "its code has the fewest faults so"};
}

}  // namespace

DialectChoice DialectDetector::choose(const std::string& path) const {
  const std::pair question(path, files_.revision());
  if (const std::scoped_lock lock(mutex_); last_ && last_->first == question) return last_->second;
  DialectChoice choice = chooseAnew(path);
  const std::scoped_lock lock(mutex_);
  last_ = {question, choice};
  return choice;
}

// Some games ship 1.33's settings, or a changed build of it, and yet need an older version's numbers.
DialectChoice DialectDetector::chooseAnew(const std::string& path) const {
  DialectChoice choice = bySigns(path);
  if (choice.version == Version::Ph3sx && needsFloatLiterals(path) &&
      compiles(files_, path, Version::Ph3sx132)) {
    return {Version::Ph3sx132, "many of the game's variables would lose their fractions in 1.33"};
  }
  return choice;
}

bool DialectDetector::needsFloatLiterals(const std::string& path) const {
  const std::string home = files::homeOf(files::pathKey(path));
  const std::scoped_lock lock(mutex_);
  const auto [entry, isNew] = lostFractions_.try_emplace(home, 0);
  if (!isNew) return entry->second >= kManyLostFractions;
  std::size_t opened = 0;
  for (const std::string& other : ownFiles_.filesUnder(home)) {
    if (api::isNeverAScript(other)) continue;
    if (entry->second >= kManyLostFractions || ++opened > kMostFilesOpened) break;
    entry->second += countLostFractions(decodeText(bytesOrNothing(ownFiles_, other)));
  }
  return entry->second >= kManyLostFractions;
}

DialectChoice DialectDetector::bySigns(const std::string& path) const {
  const script::Header header = script::readHeader(files_, path);
  if (header.version == Version::V012m) return {Version::V012m, "it has 0.12m's header or main block"};
  const std::optional<DialectChoice>& sign = folderSign();
  if (sign && compiles(files_, path, sign->version)) return *sign;
  if (std::optional<DialectChoice> own = byOwnCode(path, header)) return *own;
  if (sign) return *sign;
  if (std::optional<DialectChoice> closer = byFaults(files_, path)) return *closer;
  return byNeighbours(path).value_or(DialectChoice{Version::Ph3, "nothing in the game speaks for another"});
}

const std::optional<DialectChoice>& DialectDetector::folderSign() const {
  std::call_once(hasSign_, [&] { sign_ = engineSign(ownFiles_); });
  return sign_;
}

// Empty if the script compiles both as ph3 and as ph3sx, or as neither.
std::optional<Version> DialectDetector::onlyFit(const std::string& path) const {
  const bool fitsPh3 = compiles(files_, path, Version::Ph3);
  if (!fitsPh3 && countFaults(files_, path, Version::Ph3) == 0) return std::nullopt;
  if (compiles(files_, path, Version::Ph3sx)) return fitsPh3 ? std::nullopt : std::optional(Version::Ph3sx);
  if (fitsPh3) return Version::Ph3;
  for (const Version older : {Version::Ph3sx132, Version::Ph3sx131}) {
    if (compiles(files_, path, older)) return older;
  }
  return std::nullopt;
}

std::optional<Version> DialectDetector::rememberedFit(const std::string& path) const {
  const std::scoped_lock lock(mutex_);
  const auto [entry, isNew] = fits_.try_emplace(files::pathKey(path));
  if (isNew) entry->second = onlyFit(path);
  return entry->second;
}

// A script cannot run without its system script, so one stray name does not overrule that.
std::optional<DialectChoice> DialectDetector::byOwnCode(const std::string& path,
                                                        const script::Header& header) const {
  const bool hasSystem =
      header.kind && header.kind != script::ScriptKind::Package && header.kind != script::ScriptKind::Player;
  const std::string system = hasSystem ? header.system.value_or(kDefaultSystem) : "";
  std::optional<DialectChoice> choice;
  if (const std::optional<Version> own = onlyFit(path)) choice = {*own, "its code compiles only so"};
  if (!ownFiles_.isFile(system)) return choice;
  // What suits ph3sx 1.33 may suit an older one too, but what needs an older one rules 1.33 out.
  const std::optional<Version> fit = rememberedFit(system);
  if (!fit ||
      (choice && (choice->version == *fit || (*fit == Version::Ph3sx && choice->version != Version::Ph3))))
    return choice;
  return DialectChoice{*fit, "its system script compiles only so"};
}

// The nearest first, as one folder may hold the downloads of both dialects.
std::optional<DialectChoice> DialectDetector::byNeighbours(const std::string& path) const {
  std::vector<std::string> others = ownFiles_.filesUnder("/");
  const std::string own = files::pathKey(path);
  std::erase_if(others, [&](const std::string& other) {
    return api::isNeverAScript(other) || files::pathKey(other) == own;
  });
  std::stable_sort(others.begin(), others.end(), [&](const std::string& a, const std::string& b) {
    return files::sharedFolders(path, a) > files::sharedFolders(path, b);
  });
  others.resize(std::min(others.size(), kMostFilesOpened));
  int tried = 0;
  for (const std::string& other : others) {
    const std::vector<api::ListedScript> listed = api::startableScripts(ownFiles_, {other});
    if (listed.empty() || listed[0].header.version == Version::V012m) continue;
    if (const std::optional<Version> fit = rememberedFit(other)) {
      return DialectChoice{*fit, "its neighbour " + files_.displayName(other) + " compiles only so"};
    }
    if (++tried == kMostNeighbours) break;
  }
  return std::nullopt;
}

Error withDialectHint(const Error& error, const files::FileSystem& files, const std::string& path,
                      Version failed) {
  // It may have failed only as the kind of script that it was loaded as.
  if (compiles(files, path, failed)) return error;
  for (const Version other : {Version::Ph3, Version::Ph3sx, Version::Ph3sx132, Version::Ph3sx131}) {
    if (other == failed || !compiles(files, path, other)) continue;
    return Error(fmt::format("{0} (read as {1}; the script compiles as {2}, which --dialect {2} chooses)",
                             error.what(), dialectOf(failed).name, dialectOf(other).name),
                 error.place);
  }
  return error;
}

}  // namespace tamaya::game
