#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "files/file_system.hpp"

namespace tamaya::app {

/// Notices when a file that a game has asked for is changed, deleted or made. Other files, such as an
/// editor's own, do not count.
class FileWatcher {
 public:
  using Clock = std::chrono::steady_clock;

  explicit FileWatcher(std::vector<files::Mount> mounts) : files_(std::move(mounts)) {}

  /// Call before the file is read. It need not exist.
  void watch(const std::string& path);
  /// Looks at as many files as a moment allows. Gives the path of one that has changed and then come to rest.
  std::optional<std::string> poll(Clock::time_point now);

 private:
  struct Stamp {
    bool operator==(const Stamp&) const = default;

    /// Empty if there is none.
    std::filesystem::path file;
    std::filesystem::file_time_type written{};
    std::uintmax_t size = 0;
  };

  Stamp stampOf(const std::string& path, const std::filesystem::path& lastFile);
  bool hasChanged(const std::string& path);

  files::FileSystem files_;
  std::map<std::string, Stamp> stamps_;
  std::string lastPolled_;
  std::optional<std::string> changed_;
  Clock::time_point changedAt_;
};

}  // namespace tamaya::app
