#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "base/error.hpp"
#include "files/file_system.hpp"
#include "script/header.hpp"

namespace tamaya::game {

struct DialectChoice {
  script::Version version = script::Version::Ph3;
  // Follows "because", such as "th_dnh.exe is that engine".
  std::string reason;
};

// Tells which Danmakufu a script is written for. ph3 and ph3sx have the same header, so it tries the script
// in each. Many scripts suit both, and then the rest of the game decides. Any thread may use it.
class DialectDetector {
 public:
  // `ownFiles` leaves out the stock files, which suit every game. Both must outlive the detector.
  DialectDetector(const files::FileSystem& files, const files::FileSystem& ownFiles)
      : files_(files), ownFiles_(ownFiles) {}

  // Throws Error only if the script cannot be read.
  DialectChoice choose(const std::string& path) const;

 private:
  DialectChoice chooseAnew(const std::string& path) const;
  DialectChoice bySigns(const std::string& path) const;
  bool needsFloatLiterals(const std::string& path) const;
  const std::optional<DialectChoice>& folderSign() const;
  std::optional<script::Version> onlyFit(const std::string& path) const;
  std::optional<script::Version> rememberedFit(const std::string& path) const;
  std::optional<DialectChoice> byOwnCode(const std::string& path, const script::Header& header) const;
  std::optional<DialectChoice> byNeighbours(const std::string& path) const;

  const files::FileSystem& files_;
  const files::FileSystem& ownFiles_;
  mutable std::once_flag hasSign_;
  mutable std::optional<DialectChoice> sign_;
  mutable std::mutex mutex_;
  mutable std::unordered_map<std::string, std::optional<script::Version>> fits_;
  // One start asks several times. The question is a path and a revision of the files.
  mutable std::optional<std::pair<std::pair<std::string, unsigned>, DialectChoice>> last_;
  // By folder.
  mutable std::unordered_map<std::string, int> lostFractions_;
};

// Adds to a script's compile error that it would compile in another dialect, if it would.
Error withDialectHint(const Error& error, const files::FileSystem& files, const std::string& path,
                      script::Version failed);

}  // namespace tamaya::game
