#include "api/ph3sx/system/open_files.hpp"

#include "api/storage.hpp"
#include "base/text.hpp"
#include "files/bytes.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

constexpr std::string_view kLittleMark = "\xFF\xFE";
constexpr std::string_view kBigMark = "\xFE\xFF";
constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr std::size_t kLargestWritten = std::size_t{256} << 20;

}  // namespace

template <class Base>
bool OpenFile<Base>::open(const std::string& path) {
  return tryStorage(this->session_, "open", path, [&] {
    std::optional<std::string> bytes = this->session_.files.read(path);
    if (!bytes) return false;
    isWritable_ = false;
    storedSize_ = bytes->size();
    this->path_ = files::normalisePath(path);
    this->bytes_ = std::move(*bytes);
    this->onOpen();
    return true;
  });
}

template <class Base>
bool OpenFile<Base>::openToWrite(const std::string& path) {
  files::FileSystem& files = this->session_.files;
  return tryStorage(this->session_, "write", path, [&] {
    if (files.isFile(path) && !files.readUnarchived(path)) return open(path);
    files.checkWritable(path);
    if (!files.isFile(path)) files.write(path, "");
    return isWritable_ = open(path);
  });
}

template <class Base>
bool OpenFile<Base>::storeOver(std::string bytes) {
  return isWritable_ && tryStorage(this->session_, "write", this->path_, [&] {
           const std::string old = this->session_.files.readUnarchived(this->path_).value_or("");
           if (old.size() > bytes.size()) bytes.append(old, bytes.size());
           this->session_.files.write(this->path_, bytes);
           storedSize_ = bytes.size();
           return true;
         });
}

template <class Base>
void OpenFile<Base>::takeFileOf(const OpenFile& other) {
  this->path_ = other.path_;
  this->bytes_ = other.bytes_;
  isWritable_ = other.isWritable_;
  storedSize_ = other.storedSize_;
}

template class OpenFile<TextFileObject>;
template class OpenFile<BinaryFileObject>;

TextFile::TextFile(Session& session, const TextFile& other)
    : OpenFile(session), mark_(other.mark_), lineEnd_(other.lineEnd_) {
  for (std::size_t number = 1; number <= other.lineCount(); ++number)
    addLine(other.line(static_cast<int>(number)));
}

void TextFile::onOpen() {
  clearLines();
  if (bytes_.empty()) return;
  mark_.clear();
  for (const std::string_view mark : {kLittleMark, kBigMark, kUtf8Mark}) {
    if (bytes_.starts_with(mark)) mark_ = mark;
  }
  const std::u16string text = decodeText(bytes_);
  lineEnd_.clear();
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find(u'\n', start), text.size());
    std::u16string line = text.substr(start, end - start);
    if (lineEnd_.empty() && !line.empty()) lineEnd_ = line.back() == u'\r' ? u"\r\n" : u"\n";
    line.erase(line.find_last_not_of(u'\r') + 1);
    addLine(std::move(line));
    start = end + 1;
  }
  if (lineEnd_.empty()) lineEnd_ = u"\n";
}

bool TextFile::store() {
  std::u16string text;
  for (std::size_t number = 1; number <= lineCount(); ++number)
    text.append(number > 1 ? lineEnd_ : u"").append(line(static_cast<int>(number)));
  if (mark_ != kLittleMark && mark_ != kBigMark) return storeOver(mark_ + toUtf8(text));
  if (mark_ == kBigMark) {
    for (char16_t& unit : text) unit = std::rotl<std::uint16_t>(unit, 8);
  }
  return storeOver(mark_ + std::string(files::bytesOf(text)));
}

BinaryFile::BinaryFile(Session& session, const BinaryFile& other)
    : OpenFile(session), lastReadSize_(other.lastReadSize_) {
  takeFileOf(other);
  isBigEndian = other.isBigEndian;
  encoding = other.encoding;
  position_ = other.position_;
}

int BinaryFile::write(std::string_view bytes) {
  if (path_.empty()) return 0;
  if (position_ + bytes.size() > kLargestWritten) throw Error("a binary file may grow to at most 256 MiB");
  bytes_.replace(position_, bytes.size(), bytes);
  position_ += bytes.size();
  return static_cast<int>(bytes.size());
}

std::string_view BinaryFile::take(std::size_t count) {
  const std::string_view taken = std::string_view(bytes_).substr(position_, count);
  position_ += taken.size();
  lastReadSize_ = static_cast<int>(taken.size());
  return taken;
}

}  // namespace tamaya::api::ph3sx::system
