#include "app/studio/file_watcher.hpp"

#include <utility>

namespace tamaya::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostFiles = 20'000;
constexpr std::chrono::milliseconds kTimeForPolling{1};
// An editor saves in several steps.
constexpr std::chrono::milliseconds kRestingTime{40};

}  // namespace

void FileWatcher::watch(const std::string& path) {
  if (stamps_.size() < kMostFiles && !stamps_.contains(path)) stamps_[path] = stampOf(path, {});
}

FileWatcher::Stamp FileWatcher::stampOf(const std::string& path, const fs::path& lastFile) {
  std::error_code error;
  fs::path file = lastFile;
  if (!fs::is_regular_file(file, error)) {
    files_.reset();
    if (!files_.isFile(path)) return {};
    file = files_.displayName(path);
  }
  return {file, fs::last_write_time(file, error), fs::file_size(file, error)};
}

bool FileWatcher::hasChanged(const std::string& path) {
  Stamp& stamp = stamps_.at(path);
  const Stamp now = stampOf(path, stamp.file);
  return std::exchange(stamp, now) != now;
}

std::optional<std::string> FileWatcher::poll(Clock::time_point now) {
  if (changed_) {
    if (hasChanged(*changed_)) changedAt_ = now;
    return now - changedAt_ >= kRestingTime ? std::exchange(changed_, {}) : std::nullopt;
  }
  const Clock::time_point deadline = Clock::now() + kTimeForPolling;
  for (std::size_t count = 0; count < stamps_.size() && !changed_; ++count) {
    const auto next = stamps_.upper_bound(lastPolled_);
    lastPolled_ = (next != stamps_.end() ? next : stamps_.begin())->first;
    if (hasChanged(lastPolled_)) changed_ = lastPolled_;
    if (Clock::now() > deadline) break;
  }
  changedAt_ = now;
  return std::nullopt;
}

}  // namespace tamaya::app
