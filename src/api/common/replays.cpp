#include <fmt/core.h>

#include "api/families.hpp"
#include "api/script.hpp"
#include "api/storage.hpp"
#include "base/text.hpp"
#include "files/file_system.hpp"

namespace tamaya::api {
namespace {

// The values are those of the REPLAY_ constants.
enum ReplayInfo {
  kPath = 13,
  kDate,
  kUserName,
  kScore,
  kFrameRate,
  kPlayerName,
  kStageIndices,
  kFirstScores,
  kLastScores,
  kComment
};
constexpr int kActiveIndex = 0;
constexpr int kFirstUnnumberedIndex = 100;

// What the path of each of the game's replays starts with.
std::string pathStem(const Session& session) {
  return files::folderOf(session.mainScript) + "replay/" + files::stemOf(session.mainScript) + "_replay";
}

void listReplays(Session& session) {
  const std::string stem = pathStem(session);
  session.replays.listed.clear();
  int unnumbered = kFirstUnnumberedIndex;
  for (const files::Entry& entry : session.files.list(files::folderOf(stem))) {
    if (entry.isFolder || !lowerCase(entry.path).starts_with(lowerCase(stem))) continue;
    if (entry.path.find(kDamagedMark, stem.size()) != std::string::npos) continue;
    try {
      Replay replay = Replay::parse(session.files.read(entry.path).value_or(""));
      replay.path = session.files.windowsPath(entry.path);
      const int number = truncated(Value(entry.path.substr(stem.size())).toNumber());
      session.replays.listed[number > 0 ? number : unnumbered++] = std::move(replay);
    } catch (const Error& error) {
      session.warnings.warn(
          fmt::format("cannot load the replay {}: {}", session.files.displayName(entry.path), error.what()));
    }
  }
}

Replay& replayAt(Script& script, int index) {
  ReplayShelf& shelf = script.session.replays;
  if (index == kActiveIndex) {
    if (!shelf.active)
      throw Error("there is no replay to save: one is made when a stage that was played is finalised");
    return *shelf.active;
  }
  const auto found = shelf.listed.find(index);
  if (found == shelf.listed.end()) throw Error(fmt::format("LoadReplayList has found no replay {}", index));
  return found->second;
}

template <class Number>
Value perStage(const Replay& replay, Number number) {
  std::vector<std::int64_t> numbers;
  numbers.reserve(replay.stages.size());
  for (const auto& [index, stage] : replay.stages) numbers.push_back(number(index, *stage));
  return Value::array(numbers);
}

Value replayInfo(const Replay& replay, int info) {
  const auto& date = replay.date;
  switch (info) {
    case kPath: return Value(replay.path);
    case kDate:
      return Value(fmt::format("{:04}/{:02}/{:02} {:02}:{:02}", date[0], date[1], date[3], date[4], date[5]));
    case kUserName: return Value(replay.userName);
    case kScore: return Value(replay.totalScore);
    case kFrameRate: return Value(replay.frameRate);
    case kPlayerName: return Value(replay.player.replayName);
    case kStageIndices:
      return perStage(replay, [](int index, const StageReplay& /*stage*/) { return index; });
    case kFirstScores:
      return perStage(replay, [](int /*index*/, const StageReplay& stage) { return stage.firstTally.score; });
    case kLastScores:
      return perStage(replay, [](int /*index*/, const StageReplay& stage) { return stage.lastScore; });
    case kComment: return Value(replay.comment);
    default: return {};
  }
}

bool saveReplay(Script& script, int index, const std::string& userName) {
  Replay& replay = replayAt(script, kActiveIndex);
  if (index <= 0)
    throw Error(fmt::format("replays are numbered from 1, so {} is no index to save at", index));
  replay.userName = userName;
  try {
    replaceSave(script.session, fmt::format("{}{:02}.dat", pathStem(script.session), index),
                replay.serialise(), Replay::parse);
  } catch (const Error& error) {
    script.session.warnings.warn(error.what(), script.callingPlace());
    return false;
  }
  return true;
}

}  // namespace

void addReplays(script::Library& library) {
  library.add("IsReplay()", "Whether a replay is being watched.", [](Script& script) {
    return script.session.stage != nullptr && script.session.stage->isReplay;
  });
  library.add("AddReplayTargetVirtualKey(virtualKey)", "Lets replays hold one more virtual key.",
              [](Script& script, int key) { script.session.replays.keys.insert(key); });
  library.add("SetReplaySaveSceneScriptPath(path)",
              "Chooses the menu that saves a replay, outside a package.",
              [](Script& script, const std::string& path) { script.session.replaySaveScript = path; });
  library.add("LoadReplayList()", "Looks for the game's saved replays.",
              [](Script& script) { listReplays(script.session); });
  library.add("GetValidReplayIndices()", "The indices of the replays that were found.", [](Script& script) {
    std::vector<int> indices;
    for (const auto& [index, replay] : script.session.replays.listed) indices.push_back(index);
    return indices;
  });
  library.add("IsValidReplayIndex(index)", "Whether a replay was found at an index.",
              [](Script& script, int index) { return script.session.replays.listed.contains(index); });
  library.add("GetReplayInfo(index, info)", "A REPLAY_ fact about a replay.",
              [](Script& script, int index, int info) { return replayInfo(replayAt(script, index), info); });
  library.add("SetReplayInfo(info, value)", "Sets the REPLAY_COMMENT of the replay to be saved.",
              [](Script& script, int info, const std::string& text) {
                Replay& replay = replayAt(script, kActiveIndex);
                if (info == kComment) replay.comment = text;
              });
  library.add("GetReplayUserData(index, key)", "A value that the game stored in a replay.",
              [](Script& script, int index, const Value& key) {
                return lookUp(&replayAt(script, index).userData, key, {});
              });
  library.add("SetReplayUserData(key, value)", "Stores a value in the replay to be saved.",
              [](Script& script, const Value& key, const Value& value) {
                replayAt(script, kActiveIndex).userData[key] = value;
              });
  library.add("IsReplayUserDataExists(index, key)", "Whether a replay holds a value.",
              [](Script& script, int index, const Value& key) {
                return replayAt(script, index).userData.contains(key);
              });
  library.add("SaveReplay(index, userName)", "Saves the last run of stages, and tells whether that worked.",
              [](Script& script, int index, const std::string& userName) {
                return saveReplay(script, index, userName);
              });

  library.setScope(kStageScopes);
  library.add("GetReplayFps()", "The frame rate at which the replay was recorded; 0 in play.",
              [](Script& script) { return script.facts->isReplay ? truncated(script.facts->frameRate) : 0; });
  library.add("SaveCommonDataAreaToReplayFile(area)",
              "Keeps a copy of an area in the stage's replay. Only in play.",
              [](Script& script, const Value& area) {
                if (script.facts->isReplay)
                  throw Error("an area can be saved to a replay only in play: ask IsReplay first");
                const ValueTable* values = script.session.commonData.area(area);
                if (values != nullptr) script.facts->replay->areas[area.toString()] = *values;
                return values != nullptr;
              });
  library.add(
      "LoadCommonDataAreaFromReplayFile(area)", "Replaces an area with the replay's copy. Only in a replay.",
      [](Script& script, const Value& area) {
        if (!script.facts->isReplay)
          throw Error("an area can be loaded from a replay only while one is watched: ask IsReplay first");
        script.session.commonData.areas[area] = script.facts->replay->areas[area.toString()];
        return true;
      });

  library.setScope(scopeOf(Role::Package));
  library.add("SetStageReplayFile(path)", "Makes the next stages play a replay.",
              [](Script& script, const std::string& path) { script.session.director.watchReplay(path); });
}

}  // namespace tamaya::api
