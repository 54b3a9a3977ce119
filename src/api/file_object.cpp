#include "api/file_object.hpp"

#include <fmt/core.h>

#include "api/storage.hpp"
#include "base/text.hpp"
#include "files/bytes.hpp"

namespace tamaya::api {
namespace {

// As on Windows, a file that is open for writing cannot be read. Deleting its object frees it only
// once that frame's scripts have run.
bool isBeingWritten(const Session& session, const std::string& path) {
  const auto found = session.fileWriters.find(files::pathKey(path));
  const auto writer = found != session.fileWriters.end() ? found->second.lock() : nullptr;
  return writer && !(*writer)->isGone();
}

}  // namespace

bool FileObject::open(const std::string& path) {
  close();
  std::erase_if(session_.fileWriters, [&](const auto& entry) {
    const auto writer = entry.second.lock();
    return !writer || *writer == this;
  });
  path_.clear();
  bytes_.clear();
  onOpen();
  return !isBeingWritten(session_, path) && tryStorage(session_, "open", path, [&] {
    std::optional<std::string> bytes = session_.files.readUnarchived(path);
    if (!bytes) return false;
    bytes_ = std::move(*bytes);
    onOpen();
    path_ = files::normalisePath(path);
    return true;
  });
}

void TextFileObject::onOpen() {
  clearLines();
  if (bytes_.empty()) return;
  const std::u16string text = decodeText(bytes_);
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(u"\r\n", start), text.size());
    addLine(text.substr(start, end - start));
    start = end + (text.compare(end, 2, u"\r\n") == 0 ? 2 : 1);
  }
}

bool TextFileObject::openToWrite(const std::string& path) {
  close();
  claim_.reset();
  path_.clear();
  bytes_.clear();
  return tryStorage(session_, "write", path, [&] {
    // An old file stays whole until there is something to put in its place.
    session_.files.checkWritable(path);
    if (!session_.files.isFile(path)) session_.files.write(path, "");
    path_ = files::normalisePath(path);
    written_.emplace();
    claim_ = std::make_shared<const world::Object*>(this);
    std::erase_if(session_.fileWriters, [](const auto& entry) { return entry.second.expired(); });
    session_.fileWriters[files::pathKey(path)] = claim_;
    return true;
  });
}

bool TextFileObject::store() {
  if (!written_) return !path_.empty();
  return tryStorage(session_, "write", path_, [&] {
    if (written_->size() + characterCount_ > kMostCharacters) {
      throw Error(fmt::format("it would pass the limit of {} characters", kMostCharacters));
    }
    std::u16string text = *written_;
    for (const std::u16string& each : lines_)
      text.append(&each == lines_.data() ? u"" : u"\r\n").append(each);
    std::string bytes = encodeText(text);
    session_.files.write(path_, bytes);
    written_ = std::move(text);
    bytes_ = std::move(bytes);
    return true;
  });
}

void TextFileObject::close() {
  if (written_ && written_->empty()) {
    tryStorage(session_, "write", path_, [&] {
      session_.files.write(path_, "");
      return true;
    });
  }
  written_.reset();
}

std::u16string TextFileObject::line(int number) const {
  return number >= 1 && number <= std::ssize(lines_) ? lines_[number - 1] : u"";
}

void TextFileObject::addLine(std::u16string text) {
  characterCount_ += text.size();
  if (characterCount_ > kMostCharacters || lines_.size() == kMostLines) {
    throw Error(
        fmt::format("a text file may hold at most {} lines and {} characters", kMostLines, kMostCharacters));
  }
  lines_.push_back(std::move(text));
}

void TextFileObject::setLine(int number, std::u16string text) {
  if (number < 1 || number > std::ssize(lines_)) return;
  characterCount_ -= lines_[number - 1].size();
  addLine(std::move(text));
  lines_[number - 1].swap(lines_.back());
  lines_.pop_back();
}

void TextFileObject::clearLines() {
  lines_.clear();
  characterCount_ = 0;
}

std::string_view BinaryFileObject::take(std::size_t count) {
  if (path_.empty()) throw Error("this file object has no open file to read");
  if (count > size() - position_) {
    throw Error(fmt::format("cannot read {} bytes at {}: {} ends at {}", count, position_,
                            session_.files.displayName(path_), size()));
  }
  position_ += count;
  return std::string_view(bytes_).substr(position_ - count, count);
}

std::u16string BinaryFileObject::readText(int byteCount) {
  const std::string_view bytes = take(std::max(byteCount, 0));
  const std::string_view narrow = bytes.substr(0, bytes.find('\0'));
  if (encoding == Encoding::System) return decodeText(narrow);
  if (encoding == Encoding::Utf8) return toUtf16(narrow);
  if (encoding != Encoding::Utf16Little && encoding != Encoding::Utf16Big) return {};
  std::u16string text = files::utf16From(bytes);
  if (encoding == Encoding::Utf16Big) {
    for (char16_t& unit : text) unit = std::rotl<std::uint16_t>(unit, 8);
  }
  return text.substr(0, text.find(u'\0'));
}

}  // namespace tamaya::api
