#include "assets/read_ahead.hpp"

#include <algorithm>
#include <utility>

#include "assets/image_file.hpp"
#include "base/text.hpp"

namespace tamaya::assets {
namespace {

constexpr std::size_t kMostEntries = 20'000;
constexpr std::size_t kMostWaitingGuesses = 256;
constexpr std::size_t kFollowers = 3;
// A smaller file is decoded too soon to matter.
constexpr std::size_t kSmallFile = std::size_t{16} << 10;

constexpr int kDeepestLead = 4;

bool endsInOneOf(std::string_view path, std::initializer_list<std::string_view> endings) {
  const std::string name = lowerCase(path);
  return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

bool isImage(std::string_view path) {
  return endsInOneOf(path, {".png", ".jpg", ".jpeg", ".bmp", ".dds", ".tga"});
}
bool isText(std::string_view path) { return endsInOneOf(path, {".txt", ".dnh"}); }

std::vector<std::string> quotedPathsIn(std::u16string_view text) {
  std::vector<std::string> paths;
  for (std::size_t open = 0; (open = text.find(u'"', open)) != std::u16string_view::npos;) {
    const std::size_t close = std::min(text.find_first_of(u"\"\n", open + 1), text.size());
    const std::u16string_view quoted = text.substr(open + 1, close - open - 1);
    if (ReadAhead::mayBePath(quoted)) paths.push_back(toUtf8(quoted));
    open = close + 1;
  }
  return paths;
}

// "b09.png" is followed by "b10.png". Empty if the name does not end in a number.
std::string successorOf(std::string path) {
  const std::size_t dot = path.rfind('.');
  if (dot == std::string::npos) return {};
  std::size_t at = dot;
  for (; at > 0 && path[at - 1] == '9'; --at) path[at - 1] = '0';
  if (at > 0 && path[at - 1] >= '0' && path[at - 1] <= '8') {
    ++path[at - 1];
    return path;
  }
  return at < dot ? path.insert(at, 1, '1') : std::string();
}

}  // namespace

ReadAhead::~ReadAhead() {
  if (!worker_.joinable()) return;
  {
    const std::lock_guard lock(mutex_);
    isStopping_ = true;
  }
  changed_.notify_all();
  worker_.join();
}

std::optional<std::size_t> ReadAhead::entryFor(std::string_view path, Keying keying) {
  const std::string key = files::pathKey(path);
  if (const auto found = byKey_.find(key); found != byKey_.end()) return found->second;
  if (entries_.size() == kMostEntries) return std::nullopt;
  entries_.push_back({std::string(path), keying.appliesTo(path)});
  return byKey_[key] = entries_.size() - 1;
}

void ReadAhead::expect(std::string_view path, Keying keying) {
  const std::lock_guard lock(mutex_);
  const std::optional<std::size_t> index = entryFor(path, keying);
  if (!index || expected_.size() == kMostEntries) return;
  if (State& state = entries_[*index].state; state == State::Done) state = State::Waiting;
  expected_.push_back(*index);
  wakeWorker();
}

void ReadAhead::guess(std::vector<std::string> pathEnds, std::string script, Keying keying) {
  const std::lock_guard lock(mutex_);
  if (pathEnds.empty() || guesses_.size() == kMostWaitingGuesses) return;
  guesses_.push_back({std::move(pathEnds), std::move(script), keying});
  wakeWorker();
}

void ReadAhead::hurry(std::optional<std::size_t> entry) {
  if (!entry || *entry >= entries_.size() || entries_[*entry].state != State::Waiting) return;
  urgent_.push_front(*entry);
  urgent_.resize(std::min(urgent_.size(), 4 * kFollowers));
}

std::optional<DecodedImage> ReadAhead::release(std::size_t entry) {
  std::optional<DecodedImage> image = std::exchange(entries_[entry].image, std::nullopt);
  if (image) readyBytes_ -= image->memorySize();
  std::erase(ready_, entry);
  return image;
}

std::optional<DecodedImage> ReadAhead::take(std::string_view path, std::string_view bytes, Keying keying) {
  std::unique_lock lock(mutex_);
  const std::optional<std::size_t> index = entryFor(path, keying);
  if (!index) return std::nullopt;
  Entry& entry = entries_[*index];
  changed_.wait(lock, [&] { return entry.state != State::Decoding; });
  entry.state = State::Done;
  std::optional<DecodedImage> image = release(*index);
  if (image && (entry.keysOutBlack != keying.appliesTo(path) ||
                entry.hashOfBytes != std::hash<std::string_view>()(bytes)))
    image.reset();

  for (std::size_t step = kFollowers; step > 0; --step) hurry(*index + step);
  if (const std::string next = successorOf(std::string(path)); !next.empty() && bytes.size() > kSmallFile)
    hurry(entryFor(next, keying));
  wakeWorker();
  return image;
}

void ReadAhead::awaitIdle() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return !isBusy_ && !hasWork(); });
}

bool ReadAhead::hasWork() const {
  return !urgent_.empty() || !guesses_.empty() ||
         (readyBytes_ < kMostBytes && (!expected_.empty() || !leads_.empty()));
}

void ReadAhead::wakeWorker() {
  if (!hasWork()) return;
  if (!worker_.joinable()) worker_ = std::thread([this] { work(); });
  changed_.notify_all();
}

void ReadAhead::work() {
  const files::FileSystem::Unobserved unobserved;
  std::unique_lock lock(mutex_);
  while (true) {
    isBusy_ = false;
    changed_.notify_all();
    changed_.wait(lock, [&] { return isStopping_ || hasWork(); });
    if (isStopping_) return;
    isBusy_ = true;
    if (!urgent_.empty() || (guesses_.empty() && !expected_.empty())) {
      decodeNext(lock);
    } else {
      guessNext(lock);
    }
  }
}

void ReadAhead::guessNext(std::unique_lock<std::mutex>& lock) {
  std::deque<Guess>& queue = guesses_.empty() ? leads_ : guesses_;
  Guess guess = std::move(queue.front());
  queue.pop_front();
  lock.unlock();
  std::vector<std::string> paths;
  try {
    if (guess.depth > 0) guess.pathEnds = quotedPathsIn(files_.readText(guess.script).value_or(u""));
    paths = filesFor(guess);
  } catch (const std::exception&) {
    // Whatever the game comes to read of that, it will report.
    paths.clear();
  }
  lock.lock();
  std::vector<std::size_t> images;
  for (std::string& path : paths) {
    if (const auto index = isImage(path) ? entryFor(path, guess.keying) : std::nullopt) {
      images.push_back(*index);
    } else if (guess.depth < kDeepestLead && scanned_.size() < kMostEntries && scanned_.insert(path).second) {
      leads_.push_back({{}, std::move(path), guess.keying, guess.depth + 1});
    }
  }
  if (expected_.size() < kMostEntries) expected_.insert(expected_.end(), images.begin(), images.end());
  // A script that has been loaded is about to run.
  for (std::size_t place = guess.depth == 0 ? std::min(images.size(), kFollowers) : 0; place > 0; --place)
    hurry(images[place - 1]);
}

void ReadAhead::decodeNext(std::unique_lock<std::mutex>& lock) {
  std::deque<std::size_t>& queue = urgent_.empty() ? expected_ : urgent_;
  const std::size_t index = queue.front();
  queue.pop_front();
  Entry& entry = entries_[index];
  if (entry.state != State::Waiting) return;
  entry.state = State::Decoding;
  lock.unlock();
  std::optional<DecodedImage> image;
  try {
    const std::string bytes = files_.read(entry.path).value_or("");
    entry.hashOfBytes = std::hash<std::string>()(bytes);
    if (!bytes.empty() && std::max(statedPixelCount(bytes), bytes.size()) <= kMostBytes / sizeof(draw::Color))
      image.emplace(bytes, entry.keysOutBlack).stretch();
  } catch (const std::exception&) {
    // The first use meets the fault again, and reports it.
    image.reset();
  }
  lock.lock();
  entry.state = image ? State::Ready : State::Done;
  if (!image) return;
  while (readyBytes_ >= kMostBytes) {
    entries_[ready_.front()].state = State::Waiting;
    release(ready_.front());
  }
  readyBytes_ += image->memorySize();
  entry.image = std::move(image);
  ready_.push_back(index);
}

std::vector<std::string> ReadAhead::filesFor(const Guess& guess) {
  const std::string script = files::pathKey(guess.script);
  const auto [listing, isNew] = listings_.try_emplace(files::homeOf(script));
  for (std::string& path : isNew ? files_.filesUnder(listing->first) : std::vector<std::string>()) {
    std::string name = lowerCase(files::fileNameOf(path));
    if (isImage(name) || isText(name)) listing->second.emplace(std::move(name), std::move(path));
  }
  std::vector<std::string> paths;
  for (const std::string& written : guess.pathEnds) {
    std::string end = files::pathKey(written);
    while (end.starts_with("/../")) end.erase(0, 3);
    std::pair<std::size_t, const std::string*> nearest = {0, nullptr};
    for (auto [at, last] = listing->second.equal_range(files::fileNameOf(end)); at != last; ++at) {
      const std::string key = files::pathKey(at->second);
      const std::size_t shared = files::sharedFolders(script, key);
      if (key.ends_with(end) && shared > nearest.first) nearest = {shared, &at->second};
    }
    if (nearest.second != nullptr) {
      paths.push_back(*nearest.second);
    } else if (std::string whole = files::resolvePath(written, guess.script);
               (isImage(whole) || isText(whole)) && files_.isFile(whole)) {
      paths.push_back(std::move(whole));
    }
  }
  return paths;
}

}  // namespace tamaya::assets
