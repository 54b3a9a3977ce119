#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "api/common_data.hpp"
#include "world/standing.hpp"

namespace tamaya::api {

struct PlayerName {
  std::string id;
  std::string fileName;
  std::string replayName;
};

// All that is needed to play one stage again.
struct StageReplay {
  struct KeyChange {
    std::int32_t key;
    std::int32_t frame;
    std::int32_t state;
  };

  double averageFrameRate() const;

  std::string scriptId;
  std::string scriptFileName;
  // From the folder of the game's main script to that of the stage's.
  std::string scriptFolder;
  PlayerName player;
  std::uint32_t seed = 0;
  world::Tally firstTally;
  world::PlayerStock stock;
  std::map<std::string, ValueTable> areas;
  std::vector<KeyChange> keys;
  // One for every 60 frames.
  std::vector<float> frameRates;
  int frameCount = 0;
  std::int64_t lastScore = 0;

  // The rest is Tamaya's own, and empty in a replay of the original's.
  // One for each frame.
  std::vector<std::uint16_t> checksums;
  // The frames before which the player paused.
  std::vector<std::int32_t> pauses;
};

// A run of stages, in ph3's file format with a few entries added.
struct Replay {
  static constexpr std::string_view kSignature = "REPLAY";
  // Those of ph3sx are only read.
  static constexpr std::string_view kPh3sxSignature{"DNHRPY\0\0", 8};

  // Both throw Error.
  static Replay parse(std::string_view bytes);
  std::string serialise() const;

  std::string path;
  PlayerName player;
  std::string userName;
  std::string comment;
  std::int64_t totalScore = 0;
  double frameRate = 0;
  // Year, month, weekday, day, hour, minute, second and millisecond.
  std::array<std::uint16_t, 8> date{};
  ValueTable userData;
  std::map<int, std::shared_ptr<StageReplay>> stages;
};

// The replays that a game's scripts know of.
struct ReplayShelf {
  // That of the last run of stages, which can be saved. Null if there is none.
  std::unique_ptr<Replay> active;
  // By index.
  std::map<int, Replay> listed;
  // The virtual keys that replays hold.
  std::set<int> keys = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
};

// For Replay::date, from the seconds since 1970.
std::array<std::uint16_t, 8> calendarDate(std::int64_t seconds);

}  // namespace tamaya::api
