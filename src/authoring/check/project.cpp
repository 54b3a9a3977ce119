#include "authoring/check/project.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "api/script_listing.hpp"
#include "assets/damaged_asset.hpp"
#include "assets/data_scanner.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"
#include "files/users_folders.hpp"
#include "files/zip.hpp"
#include "script/analysis.hpp"
#include "script/syntax/scanner.hpp"
#include "script/syntax/sources.hpp"

namespace tamaya::authoring {
namespace {

namespace fs = std::filesystem;

constexpr const char* kStockShotData = "/script/default_system/Default_ShotData.txt";

struct Inclusion {
  std::string written;
  // 0.12m's paths start from the script that is being compiled, and not from the file that holds them.
  bool startsAtScript;
};

// What a quick look at a file shows.
struct Glance {
  std::vector<Inclusion> inclusions;
  bool hasHeader = false;
  bool hasEntry = false;
  bool hasCode = false;
  bool hasShotData = false;
};

void readDirective(script::Scanner& scanner, Glance& glance) {
  scanner.skipBlanks();
  const std::u16string_view word = scanner.takeWhile(script::isNameUnit);
  glance.hasHeader |= word == u"TouhouDanmakufu" || word == u"東方弾幕風";
  scanner.skipBlanks();
  if (!word.starts_with(u"include")) return scanner.skipLine();
  if (const auto written = scanner.rawString())
    glance.inclusions.push_back({toUtf8(*written), word != u"include"});
}

// A read-me or a tutorial may quote a script, but does not begin as one.
bool beginsAsProse(std::u16string_view text) {
  const auto isSpace = [](char16_t unit) { return unit <= ' '; };
  script::Scanner scanner(text);
  Glance glance;
  for (scanner.takeWhile(isSpace); !glance.hasHeader; scanner.takeWhile(isSpace)) {
    if (scanner.accept('#')) {
      readDirective(scanner, glance);
      if (!glance.inclusions.empty()) return false;
    } else if (!scanner.skipComment()) {
      const std::string word = toUtf8(scanner.takeWhile(script::isNameUnit));
      const std::vector<std::string_view> keywords = script::keywordsOf(script::kDialectPh3sx);
      if (word.starts_with("script_") || std::count(keywords.begin(), keywords.end(), word) != 0)
        return false;
      scanner.skipBlanks();
      return std::u16string_view(word.empty() ? u"@" : u"(;=").find(scanner.peek()) ==
             std::u16string_view::npos;
    }
  }
  return false;
}

Glance glanceAt(std::u16string_view text) {
  Glance glance;
  for (script::Scanner scanner(text); !scanner.atEnd();) {
    if (scanner.accept('#')) {
      readDirective(scanner, glance);
    } else if (scanner.accept('"')) {
      // Only to the end of the line, so that a stray quote hides little.
      scanner.takeWhile([](char16_t unit) { return unit != '"' && unit != '\n'; });
      scanner.next();
    } else if (scanner.accept('@')) {
      scanner.skipBlanks();
      const std::u16string_view event = scanner.takeWhile(script::isNameUnit);
      glance.hasEntry |=
          event == u"Initialize" || event == u"MainLoop" || event == u"Event" || event == u"Loading";
    } else if (const std::u16string_view word = scanner.takeWhile(script::isNameUnit); !word.empty()) {
      glance.hasEntry |= word.starts_with(u"script_") && word.ends_with(u"_main");
      glance.hasShotData |= word == u"ShotData";
      glance.hasCode |=
          (word == u"task" || word == u"function") && text.find('{') != std::u16string_view::npos;
    } else if (scanner.peek() != '/' || !scanner.skipComment()) {
      scanner.next();
    }
  }
  return glance;
}

void addShotIds(const std::string& bytes, std::vector<int>& ids) {
  try {
    for (assets::DataScanner in(bytes); !in.atEnd();) {
      if (in.next().is("id") && in.accept("=")) ids.push_back(in.integer());
    }
  } catch (const assets::DamagedAsset&) {
    // What came before the damage still tells which IDs the author means to have.
    return;
  }
}

bool isUnder(const std::string& path, const std::string& folder) {
  return files::pathBelow(path, folder).has_value();
}

}  // namespace

struct Project::Survey {
  explicit Survey(const files::FileSystem& own) : files(own) {
    texts = files.filesUnder("/");
    std::erase_if(texts, api::isNeverAScript);
    std::sort(texts.begin(), texts.end());

    for (const std::string& path : texts) {
      const Glance& glance = look(path);
      if (glance.hasHeader || glance.hasEntry) follow(path);
      if (glance.hasShotData) addShotIds(files.read(path).value_or(""), shots);
    }
    std::sort(shots.begin(), shots.end());
    for (const std::string& path : texts) {
      const Glance& glance = look(path);
      if (glance.hasHeader || (glance.hasEntry && !includers.contains(files::pathKey(path))))
        scripts.insert(path);
    }
  }

  const Glance& look(const std::string& path) {
    const auto [entry, isNew] = glances.try_emplace(files::pathKey(path));
    Glance& glance = entry->second;
    const bool isMarked = entry->first.ends_with(".dnh");
    try {
      if (!isNew) return glance;
      const std::u16string text = files.readText(path).value_or(u"");
      glance = glanceAt(text);
      if (!isMarked && (glance.hasHeader || glance.hasEntry || glance.hasCode) && beginsAsProse(text))
        glance.hasHeader = glance.hasEntry = glance.hasCode = false;
    } catch (const Error&) {
      // Checking it will tell why it cannot be read.
      glance.hasEntry = isMarked;
    }
    return glance;
  }

  void follow(const std::string& script) {
    std::set<std::string> seen = {files::pathKey(script)};
    for (std::vector<std::string> pending = {script}; !pending.empty();) {
      const std::string file = std::move(pending.back());
      pending.pop_back();
      for (const Inclusion& inclusion : look(file).inclusions) {
        std::string path = files::resolvePath(inclusion.written, inclusion.startsAtScript ? script : file);
        if (!seen.insert(files::pathKey(path)).second) continue;
        includers[files::pathKey(path)].push_back(script);
        pending.push_back(std::move(path));
      }
    }
  }

  const files::FileSystem& files;
  std::vector<std::string> texts;
  std::set<std::string> scripts;
  std::vector<int> shots;
  // Both by pathKey.
  std::map<std::string, Glance> glances;
  std::map<std::string, std::vector<std::string>> includers;
};

Project::Project(files::GameLocation location, const std::filesystem::path& stockFolder,
                 std::optional<script::Version> version)
    : top_(location.folder),
      mountedAt_(location.mounts.front().at),
      folder_(location, stockFolder, {}),
      ownFiles_(std::move(location.mounts)) {
  folder_.version = version;
}

Project::~Project() = default;

const Project::Survey& Project::survey() {
  std::call_once(surveyed_, [&] { survey_ = std::make_unique<Survey>(ownFiles_); });
  return *survey_;
}

std::vector<std::string> Project::scriptsUnder(const std::string& folder) {
  std::vector<std::string> paths;
  for (const std::string& path : survey().scripts) {
    if (isUnder(path, folder)) paths.push_back(path);
  }
  return paths;
}

std::vector<std::string> Project::unusedUnder(const std::string& folder) {
  const Survey& known = survey();
  std::vector<std::string> paths;
  for (const std::string& path : known.texts) {
    const std::string key = files::pathKey(path);
    if (isUnder(path, folder) && known.glances.at(key).hasCode && !known.scripts.contains(path) &&
        !known.includers.contains(key))
      paths.push_back(path);
  }
  return paths;
}

std::vector<std::string> Project::scriptsWith(const std::string& path) {
  const Survey& known = survey();
  std::vector<std::string> paths;
  if (known.scripts.contains(path)) paths.push_back(path);
  if (const auto found = known.includers.find(files::pathKey(path)); found != known.includers.end()) {
    std::copy_if(found->second.begin(), found->second.end(), std::back_inserter(paths),
                 [&](const std::string& includer) { return known.scripts.contains(includer); });
  }
  return paths;
}

game::DialectChoice Project::dialectOf(const std::string& path) const {
  try {
    return folder_.dialectFor(path);
  } catch (const Error&) {
    return {script::Version::Ph3, "it cannot be read"};
  }
}

std::string Project::nameOf(const std::string& path) const {
  const std::optional<std::string> rest = files::pathBelow(path, mountedAt_);
  return rest && !files().isFile(path) ? files::nameForUser(top_ / *rest) : files().displayName(path);
}

bool Project::hasFile(const std::string& path) {
  if (files().isFile(path)) return true;
  std::call_once(archivesAdded_, [&] {
    for (const std::string& file : ownFiles_.filesUnder("/")) {
      try {
        if (files::pathKey(file).ends_with(".dat")) folder_.files().addArchive(file);
      } catch (const Error&) {
        // Saves and replays have the same extension.
        continue;
      }
    }
  });
  return files().isFile(path);
}

bool Project::definesShot(int id) {
  std::call_once(stockShotsRead_,
                 [&] { addShotIds(files().read(kStockShotData).value_or(""), stockShots_); });
  return std::find(stockShots_.begin(), stockShots_.end(), id) != stockShots_.end() ||
         std::binary_search(survey().shots.begin(), survey().shots.end(), id);
}

files::GameLocation locateForEditing(const fs::path& path, const fs::path& workFolder) {
  const bool isNew = !fs::exists(path) && !files::zipAround(path);
  files::GameLocation location = files::locateGame(isNew ? path.parent_path() : path);
  if (!isNew && (location.isFolder || !fs::is_regular_file(path))) return location;
  const bool isBare = location.mounts.front().at != "/";
  if (isBare && !files::isUsersOwn(workFolder) && files::liesWithin(location.folder, workFolder) &&
      !glanceAt(decodeText(files::readFromDisk(path).value_or(""))).hasHeader) {
    files::GameLocation wider = files::locateGame(workFolder);
    if (files::liesWithin(path, wider.folder)) location = std::move(wider);
  }
  location.isFolder = false;
  location.target =
      files::normalisePath(location.mounts.front().at + "/" +
                           fs::weakly_canonical(path).lexically_relative(location.folder).string());
  return location;
}

}  // namespace tamaya::authoring
