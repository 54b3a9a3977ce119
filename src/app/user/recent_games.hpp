#pragma once

#include <tamaya/draw/image.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace tamaya::app {

struct RecentGame {
  /// Absolute: a script, a folder or a zip.
  std::filesystem::path path;
  std::string title;
  /// In milliseconds since 1970.
  std::int64_t playedAt = 0;
  /// A PNG, or empty.
  std::string picture;
};

/// The games that were played last. Each has a file of its own, so that two running copies never clash.
class RecentGames {
 public:
  /// With an empty folder nothing is remembered.
  explicit RecentGames(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// The latest first, without those that are no longer there.
  std::vector<RecentGame> list() const;
  /// Without a picture, the one from the time before stays. Failing is a warning.
  void note(const std::filesystem::path& game, const std::string& title, const draw::Image& picture) const;
  void forget(const std::filesystem::path& game) const;

 private:
  std::vector<RecentGame> all() const;

  std::filesystem::path folder_;
};

}  // namespace tamaya::app
