#include "authoring/check/checker.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for_each.h>

#include <algorithm>

#include "authoring/check/analysed_script.hpp"
#include "script/header_012m.hpp"

namespace tamaya::authoring {
namespace {

namespace fs = std::filesystem;
using script::Version;

// As much as the main thread has, for which the compiler's limits on nesting are set.
constexpr std::size_t kStackSize = 8 << 20;

struct Job {
  std::string path;
  // The first job of the same folder.
  const Job* neighbour = nullptr;
  game::DialectChoice dialect = {};
  std::vector<Finding> findings = {};
};

// Detecting a dialect takes several compilations, so a script is taken to have its neighbour's, unless it
// fails in that and compiles in another.
AnalysedScript analyseInItsDialect(Project& project, Job& job) {
  if (job.neighbour != nullptr && job.neighbour->dialect.version != Version::V012m &&
      !project.folder().version && script::readHeader(project.files(), job.path).version != Version::V012m) {
    job.dialect = {job.neighbour->dialect.version,
                   "its neighbour " + project.nameOf(job.neighbour->path) + " is"};
    AnalysedScript script = analyseScript(project, job.path, job.dialect.version);
    if (!addDialectHint(project, script)) return script;
  }
  job.dialect = project.dialectOf(job.path);
  AnalysedScript script = analyseScript(project, job.path, job.dialect.version);
  addDialectHint(project, script);
  return script;
}

void checkScripts(Project& project, const std::vector<std::string>& paths, CheckReport& report) {
  std::deque<Job> jobs;
  std::map<std::string, const Job*> firsts;
  for (const std::string& path : paths) {
    Job& job = jobs.emplace_back(Job{path});
    const auto [first, isFirst] = firsts.emplace(files::folderOf(path), &job);
    if (!isFirst) job.neighbour = first->second;
  }
  const tbb::global_control stacks(tbb::global_control::thread_stack_size, kStackSize);
  for (const bool wantsFirsts : {true, false}) {
    tbb::parallel_for_each(jobs, [&](Job& job) {
      if ((job.neighbour == nullptr) != wantsFirsts) return;
      AnalysedScript script = analyseInItsDialect(project, job);
      addWarnings(project, script);
      job.findings = std::move(script.findings);
    });
  }
  for (Job& job : jobs) {
    const std::string name = project.nameOf(job.path);
    report.scripts.push_back({name, std::move(job.dialect)});
    for (Finding& finding : job.findings) report.add(std::move(finding), name);
  }
}

std::vector<std::string> scriptsForFile(Project& project, const std::string& path) {
  const script::Header header = script::readHeader(project.files(), path, project.folder().version);
  std::vector<std::string> scripts = header.kind ? std::vector<std::string>() : project.scriptsWith(path);
  if (scripts.empty()) scripts.push_back(path);
  if (header.version != Version::V012m) return scripts;
  // A 0.12m plural has no code but that of its attacks.
  for (const auto& attack : script::readHeader012m(project.files(), path).attacks) {
    if (std::count(scripts.begin(), scripts.end(), attack.path) == 0) scripts.push_back(attack.path);
  }
  return scripts;
}

void checkPath(const fs::path& path, const fs::path& stockFolder, std::optional<Version> version,
               CheckReport& report) {
  const files::GameLocation location = locateForEditing(path, fs::current_path());
  Project project(location, stockFolder, version);
  if (!location.isFolder) return checkScripts(project, scriptsForFile(project, location.target), report);
  const std::vector<std::string> scripts = project.scriptsUnder(location.target);
  if (scripts.empty())
    throw Error("there is no script here: no file has a #TouhouDanmakufu header or an event");
  checkScripts(project, scripts, report);
  for (const std::string& unused : project.unusedUnder(location.target))
    report.unchecked.push_back(project.nameOf(unused));
}

}  // namespace

void CheckReport::add(Finding finding, const std::string& script) {
  const Place& place = finding.place;
  Entry& entry = entries[{place.file, place.line, place.column, finding.message}];
  if (entry.scripts.empty()) entry.finding = std::move(finding);
  if (entry.scripts.empty() || entry.scripts.back() != script) entry.scripts.push_back(script);
}

int CheckReport::errors() const {
  return static_cast<int>(std::count_if(entries.begin(), entries.end(),
                                        [](const auto& entry) { return entry.second.finding.isError(); }));
}

CheckReport check(const std::vector<fs::path>& paths, const fs::path& stockFolder,
                  std::optional<Version> version) {
  CheckReport report;
  for (const fs::path& path : paths) {
    try {
      checkPath(path, stockFolder, version, report);
    } catch (const Error& error) {
      const Place place = error.place.value_or(Place{path.string(), 1, 1, ""});
      report.add({Finding::kCompileError, error.what(), place}, place.file);
    }
  }
  return report;
}

}  // namespace tamaya::authoring
