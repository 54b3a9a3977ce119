#include "api/replay.hpp"

#include <fmt/core.h>

#include <chrono>
#include <numeric>

#include "api/area_record.hpp"
#include "api/untyped_record.hpp"
#include "files/compression.hpp"
#include "files/record.hpp"

namespace tamaya::api {
namespace {

using files::Record;

constexpr std::int32_t kOriginalVersion = 1;
// Of the entries that Tamaya adds. The original skips them.
constexpr std::int32_t kOwnVersion = 1;

// Early builds of ph3 wrote fewer entries.
template <class T>
T numberOr(const Record& record, const std::string& key, T fallback = {}) {
  return record.has(key) ? record.get<T>(key) : fallback;
}

template <class T>
std::vector<T> listOrNone(const Record& record, const std::string& key) {
  return record.has(key) ? record.list<T>(key) : std::vector<T>();
}

std::string textOrNone(const Record& record, const std::string& key) {
  return record.has(key) ? record.text(key) : "";
}
Record nestedOrNone(const Record& record, const std::string& key) {
  return record.has(key) ? record.nested(key) : Record();
}

template <class Container>
std::int32_t countOf(const Container& container) {
  return static_cast<std::int32_t>(container.size());
}

PlayerName readPlayer(const Record& record) {
  return {textOrNone(record, "playerScriptID"), textOrNone(record, "playerScriptFileName"),
          textOrNone(record, "playerScriptReplayName")};
}

void writePlayer(Record& record, const PlayerName& player) {
  record.setText("playerScriptID", player.id);
  record.setText("playerScriptFileName", player.fileName);
  record.setText("playerScriptReplayName", player.replayName);
}

StageReplay readStage(const Record& record) {
  StageReplay stage;
  stage.scriptId = textOrNone(record, "mainScriptID");
  stage.scriptFileName = textOrNone(record, "mainScriptName");
  stage.scriptFolder = textOrNone(record, "mainScriptRelativePath");
  stage.player = readPlayer(record);
  stage.seed = record.get<std::uint32_t>("randSeed");
  stage.firstTally = {numberOr<std::int64_t>(record, "scoreStart"), numberOr<std::int64_t>(record, "graze"),
                      numberOr<std::int64_t>(record, "point")};
  stage.stock = {record.get<double>("playerLife"), record.get<double>("playerBombCount"),
                 record.get<double>("playerPower"),
                 numberOr(record, "playerRebirthFrame", stage.stock.deathbombFrames)};
  const Record areas = nestedOrNone(record, "mapCommonData");
  for (const auto& [name, entry] : areas.entries()) stage.areas[name] = areaOfRecord(entry.bytes);
  stage.keys = listOrNone<StageReplay::KeyChange>(record.nested("recordKey"), "data");
  stage.frameRates = listOrNone<float>(record, "listFramePerSecond");
  stage.frameCount = record.get<std::int32_t>("frameEnd");
  stage.lastScore = numberOr<std::int64_t>(record, "scoreLast");
  stage.checksums = listOrNone<std::uint16_t>(record, "tamayaChecksums");
  stage.pauses = listOrNone<std::int32_t>(record, "tamayaPauses");
  return stage;
}

Record recordOf(const StageReplay& stage) {
  Record record;
  record.setText("mainScriptID", stage.scriptId);
  record.setText("mainScriptName", stage.scriptFileName);
  record.setText("mainScriptRelativePath", stage.scriptFolder);
  writePlayer(record, stage.player);
  record.set("randSeed", static_cast<std::int32_t>(stage.seed));
  record.set("scoreStart", stage.firstTally.score);
  record.set("graze", stage.firstTally.graze);
  record.set("point", stage.firstTally.points);
  record.set("playerLife", stage.stock.lives);
  record.set("playerBombCount", stage.stock.spells);
  record.set("playerPower", stage.stock.power);
  record.set("playerRebirthFrame", stage.stock.deathbombFrames);
  Record areas;
  for (const auto& [name, area] : stage.areas) areas.setBytes(name, recordOfArea(area), Record::Type::Nested);
  record.setNested("mapCommonData", areas);
  Record keys;
  keys.set("count", countOf(stage.keys));
  keys.setList("data", stage.keys);
  record.setNested("recordKey", keys);
  record.set("countFramePerSecond", countOf(stage.frameRates));
  record.setList("listFramePerSecond", stage.frameRates);
  record.set("frameEnd", stage.frameCount);
  record.set("scoreLast", stage.lastScore);
  record.setList("tamayaChecksums", stage.checksums);
  record.setList("tamayaPauses", stage.pauses);
  return record;
}

// ph3sx's replays have the same entries, but without types, and with other ways of holding keys and areas.

constexpr std::size_t kLargestUntyped = std::size_t{256} << 20;

std::string areaFromUntyped(const std::string& bytes) { return recordOfArea(areaOfUntyped(bytes)); }

Record stageFromUntyped(const std::string& bytes) {
  Record stage = parseUntyped(bytes);
  Record areas = parseUntyped(stage.bytes("mapCommonData"));
  for (const auto& [name, entry] : areas.entries()) areas.setBytes(name, areaFromUntyped(entry.bytes));
  stage.setNested("mapCommonData", areas);

  Record keys = parseUntyped(stage.bytes("recordKey"));
  std::vector<StageReplay::KeyChange> changes;
  const auto count = keys.get<std::uint32_t>("count");
  files::ByteReader reader(keys.bytes("data"));
  // The state's first byte is followed by padding, of which builds have more or less.
  const std::size_t size = count == 0 ? 0 : std::max<std::size_t>(reader.rest().size() / count, 7);
  while (changes.size() < count) {
    files::ByteReader change(reader.take(size));
    changes.push_back(
        {change.read<std::int16_t>(), change.read<std::int32_t>(), change.read<std::uint8_t>()});
  }
  keys.setList("data", changes);
  stage.setNested("recordKey", keys);
  return stage;
}

Record replayFromUntyped(std::string_view file) {
  Record record = parseUntyped(files::inflated(bodyOf(file, Replay::kPh3sxSignature), kLargestUntyped));
  record.set("version", kOriginalVersion);
  record.set("fpsAvarage", numberOr<double>(record, "fpsAverage"));
  if (record.has("userData")) record.setBytes("userData", areaFromUntyped(record.bytes("userData")));
  for (const auto& [key, entry] : record.entries()) {
    const bool isStage =
        key.starts_with("stage") && key.find_first_not_of("-0123456789", 5) == std::string::npos;
    if (isStage) record.setNested(key, stageFromUntyped(entry.bytes));
  }
  return record;
}

}  // namespace

double StageReplay::averageFrameRate() const {
  return frameRates.empty()
             ? 0
             : std::accumulate(frameRates.begin(), frameRates.end(), 0.0) / countOf(frameRates);
}

Replay Replay::parse(std::string_view bytes) {
  const Record record =
      bytes.starts_with(kPh3sxSignature) ? replayFromUntyped(bytes) : Record::parse(bytes, kSignature);
  if (record.get<std::int32_t>("version") != kOriginalVersion ||
      numberOr(record, "tamayaVersion", kOwnVersion) > kOwnVersion) {
    throw Error("it was saved by a newer engine");
  }
  Replay replay;
  replay.player = readPlayer(record);
  replay.userName = textOrNone(record, "userName");
  replay.comment = textOrNone(record, "comment");
  replay.totalScore = numberOr<std::int64_t>(record, "totalScore");
  replay.frameRate = numberOr<double>(record, "fpsAvarage");
  replay.date = numberOr(record, "date", replay.date);
  if (record.has("userData")) replay.userData = areaOfRecord(record.bytes("userData"));
  for (const int index : listOrNone<std::int32_t>(record, "stageIndexList")) {
    std::shared_ptr<StageReplay>& stage = replay.stages[index];
    if (!stage)
      stage = std::make_shared<StageReplay>(readStage(record.nested(fmt::format("stage{}", index))));
  }
  return replay;
}

std::string Replay::serialise() const {
  Record record;
  record.set("version", kOriginalVersion);
  record.set("tamayaVersion", kOwnVersion);
  writePlayer(record, player);
  record.setText("userName", userName);
  record.setText("comment", comment);
  record.set("totalScore", totalScore);
  record.set("fpsAvarage", frameRate);
  record.set("date", date);
  record.setBytes("userData", recordOfArea(userData), Record::Type::Nested);
  std::vector<std::int32_t> indices;
  for (const auto& [index, stage] : stages) {
    indices.push_back(index);
    record.setNested(fmt::format("stage{}", index), recordOf(*stage));
  }
  record.set("stageCount", countOf(indices));
  record.setList("stageIndexList", indices);
  return record.serialise(kSignature);
}

std::array<std::uint16_t, 8> calendarDate(std::int64_t seconds) {
  namespace chrono = std::chrono;
  const chrono::sys_seconds moment{chrono::seconds(seconds)};
  const chrono::sys_days day = chrono::floor<chrono::days>(moment);
  const chrono::year_month_day date(day);
  const chrono::hh_mm_ss time(moment - day);
  const auto field = [](auto number) { return static_cast<std::uint16_t>(number); };
  return {field(int{date.year()}),
          field(unsigned{date.month()}),
          field(chrono::weekday(day).c_encoding()),
          field(unsigned{date.day()}),
          field(time.hours().count()),
          field(time.minutes().count()),
          field(time.seconds().count()),
          0};
}

}  // namespace tamaya::api
