#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <string>
#include <thread>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "script/probe.hpp"

namespace tamaya::app {

/// Finds where a game's time goes, by sampling the scripts' call stacks.
class Profiler {
 public:
  using Clock = std::chrono::steady_clock;

  /// A line of a script, a built-in, or a part of the engine. Only a line has a file.
  struct Entry {
    std::string name;
    Place place;
  };
  /// Indices of entries, outermost first.
  using Stack = std::vector<int>;

  struct Line {
    const Entry* entry;
    /// In seconds: on the line and in its built-ins, and with the routines that it calls.
    double own = 0;
    double total = 0;
  };

  /// Time counts only while one of these lasts. What no script takes of it goes by `name`.
  class Section {
   public:
    Section(Profiler& profiler, const char* name);
    Section(const Section&) = delete;
    Section& operator=(const Section&) = delete;
    ~Section();

   private:
    Profiler& profiler_;
  };
  static constexpr const char* kUpdating = "engine: moving and colliding";
  static constexpr const char* kDrawing = "engine: drawing";
  static constexpr const char* kStarting = "engine: starting";

  Profiler();

  /// What a game must be given for its scripts to be seen.
  script::Probe& probe() { return probe_; }

  void setRunning(bool isRunning);
  bool isRunning() const { return timer_.joinable(); }
  void clear();

  const std::vector<Entry>& entries() const { return entries_; }
  /// The seconds spent in each stack.
  const std::map<Stack, double>& stacks() const { return stacks_; }
  double seconds() const { return seconds_; }
  /// The lines and the parts of the engine, those with the most time of their own first.
  std::vector<Line> lines() const;

 private:
  struct Described {
    Stack lines;
    int builtin = -1;
  };

  void add(std::span<const script::Probe::Spot> spots);
  const Described& describe(script::Probe::Spot spot);
  int indexOf(Entry entry);

  script::Probe probe_;
  std::vector<Entry> entries_;
  std::map<std::tuple<std::string, std::string, int>, int> indices_;
  std::unordered_map<script::Probe::Spot, Described> described_;
  unsigned generation_ = 0;
  std::map<Stack, double> stacks_;
  double seconds_ = 0;
  const char* section_ = "";
  Clock::time_point countedUntil_;
  /// What earlier sections took after their last sample.
  Clock::duration carried_{};
  std::jthread timer_;
};

/// In speedscope's format. Throws std::system_error.
void saveProfile(const Profiler& profiler, const std::filesystem::path& file);
/// The slowest lines, as a table for a terminal.
std::string summaryOf(const Profiler& profiler);

}  // namespace tamaya::app
