#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "assets/picture_decoding.hpp"
#include "files/file_system.hpp"

namespace tamaya::assets {

/// Decodes images on a thread of its own before a game asks for them, as a large one takes several frames.
/// All that it saves is time: what it has not done, or fails to do, is done at first use.
class ReadAhead {
 public:
  /// Of images that wait for their first use. Some games preload all their art.
  static constexpr std::size_t kMostBytes = std::size_t{64} << 20;

  explicit ReadAhead(const files::FileSystem& files) : files_(files) {}
  ReadAhead(const ReadAhead&) = delete;
  ReadAhead& operator=(const ReadAhead&) = delete;
  ~ReadAhead();

  static bool mayBePath(std::u16string_view text) {
    constexpr std::size_t kLongestEnding = 5;
    return text.size() > kLongestEnding - 1 && text.size() < files::kLongestPath &&
           text.find(u'.', text.size() - kLongestEnding) != std::u16string_view::npos;
  }

  void expect(std::string_view path, Keying keying);
  /// A script mostly spells out only the end of a path. For each end, expects the nearest image that has
  /// it. Where that is a script or shot data, the guessing goes on with what is quoted there.
  void guess(std::vector<std::string> pathEnds, std::string script, Keying keying);

  /// The image, if it was made of these bytes. Those that were expected after it, or have the next number in
  /// their name, now come first.
  std::optional<DecodedImage> take(std::string_view path, std::string_view bytes, Keying keying);

  /// Returns once there is nothing left that it can do.
  void awaitIdle();

 private:
  enum class State { Waiting, Decoding, Ready, Done };

  struct Entry {
    std::string path;
    bool keysOutBlack = false;
    State state = State::Waiting;
    std::size_t hashOfBytes = 0;
    std::optional<DecodedImage> image{};
  };
  struct Guess {
    std::vector<std::string> pathEnds;
    std::string script;
    Keying keying;
    /// Through how many other files it was reached.
    int depth = 0;
  };

  std::optional<std::size_t> entryFor(std::string_view path, Keying keying);
  void hurry(std::optional<std::size_t> entry);
  std::optional<DecodedImage> release(std::size_t entry);
  bool hasWork() const;
  void wakeWorker();
  void work();
  void decodeNext(std::unique_lock<std::mutex>& lock);
  void guessNext(std::unique_lock<std::mutex>& lock);
  std::vector<std::string> filesFor(const Guess& guess);

  const files::FileSystem& files_;
  std::mutex mutex_;
  std::condition_variable changed_;
  /// In the order in which they were first heard of.
  std::deque<Entry> entries_;
  std::unordered_map<std::string, std::size_t> byKey_;
  /// The urgent ones may push out others that are ready, the oldest first.
  std::deque<std::size_t> urgent_;
  std::deque<std::size_t> expected_;
  std::deque<std::size_t> ready_;
  std::deque<Guess> guesses_;
  /// Files to look into once all that is expected has been decoded.
  std::deque<Guess> leads_;
  std::size_t readyBytes_ = 0;
  bool isBusy_ = false;
  bool isStopping_ = false;
  /// The worker's alone: each searched folder's files, by their names in lower case.
  std::unordered_map<std::string, std::unordered_multimap<std::string, std::string>> listings_;
  std::unordered_set<std::string> scanned_;
  std::thread worker_;
};

}  // namespace tamaya::assets
