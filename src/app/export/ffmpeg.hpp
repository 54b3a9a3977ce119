#pragma once

#include <sys/types.h>

#include <cstddef>
#include <cstdio>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace tamaya::app {

/// A file without a name, so that nothing is left behind however the program ends.
class ScratchFile {
 public:
  /// Throws std::system_error, as `append` does.
  ScratchFile();

  void append(std::span<const std::byte> bytes);
  /// Goes back to the start, and gives what another process can read or write it by.
  int handOver();
  std::string readStart();

 private:
  std::shared_ptr<std::FILE> file_;
};

/// One run of the ffmpeg program. No shell is involved.
class Ffmpeg {
 public:
  /// What the arguments call the bytes of `feed`, and the two files.
  static constexpr const char* kFed = "pipe:0";
  static constexpr const char* kFirstFile = "pipe:3";
  static constexpr const char* kSecondFile = "pipe:4";

  /// Every call throws std::runtime_error, with ffmpeg's own words, if it is missing or has failed.
  Ffmpeg(std::vector<std::string> arguments, ScratchFile& first, ScratchFile& second);
  Ffmpeg(const Ffmpeg&) = delete;
  Ffmpeg& operator=(const Ffmpeg&) = delete;
  /// Kills a run that has not finished.
  ~Ffmpeg();

  void feed(std::span<const std::byte> bytes);
  void finish();

 private:
  /// Tells whether it succeeded.
  bool wait();

  ScratchFile messages_;
  int input_ = -1;
  pid_t process_ = 0;
};

}  // namespace tamaya::app
