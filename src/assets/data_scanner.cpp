#include "assets/data_scanner.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "assets/damaged_asset.hpp"
#include "base/text.hpp"

namespace tamaya::assets {
namespace {

using Kind = DataToken::Kind;

constexpr std::string_view kLineEnds = "\r\n";

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

// Japanese keyboards type the first, and text copied from a web page holds the second.
std::size_t sizeOfOtherSpace(std::string_view text) {
  for (const std::string_view space : {"\u3000", "\u00A0"}) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

bool startsWithNumber(std::string_view text) {
  if (text.starts_with('+') || text.starts_with('-')) text.remove_prefix(1);
  if (text.starts_with('.')) text.remove_prefix(1);
  return !text.empty() && isDigit(text[0]);
}

}  // namespace

DataScanner::DataScanner(std::string_view bytes) : text_(toUtf8(decodeText(bytes))) { ahead_ = scan(); }

DataToken DataScanner::next() { return std::exchange(ahead_, scan()); }

bool DataScanner::accept(std::string_view wordOrSymbol) {
  const bool found = ahead_.is(wordOrSymbol);
  if (found) next();
  return found;
}

DataToken DataScanner::expect(std::string_view wordOrSymbol) {
  if (!ahead_.is(wordOrSymbol)) fail(ahead_, "expected '" + std::string(wordOrSymbol) + "'");
  return next();
}

double DataScanner::number() {
  if (ahead_.kind != Kind::Number) fail(ahead_, "expected a number");
  return next().number;
}

std::string_view DataScanner::string() {
  if (ahead_.kind != Kind::String) fail(ahead_, "expected a string in double quotes");
  return next().text;
}

int DataScanner::index(int first, std::size_t count, const std::string& what) {
  const DataToken token = peek();
  const int found = integer();
  if (found < first || std::cmp_greater_equal(found, count)) {
    fail(token, "there is no " + what + " " + std::to_string(found));
  }
  return found;
}

void DataScanner::skipBlock() {
  for (int depth = 1; depth > 0 && !atEnd();) {
    const DataToken token = next();
    if (token.is("{")) ++depth;
    if (token.is("}")) --depth;
  }
}

void DataScanner::fail(const DataToken& at, const std::string& message) const {
  const std::string_view text = text_;
  const std::string_view before = text.substr(0, at.offset);
  const std::size_t lineStart = before.find_last_of(kLineEnds) + 1;
  Place place;
  const char lineEnd = text.find('\n') != std::string_view::npos ? '\n' : '\r';
  place.line = 1 + static_cast<int>(std::ranges::count(before, lineEnd));
  place.column = 1 + static_cast<int>(toUtf16(before.substr(lineStart)).size());
  place.sourceLine = text.substr(lineStart, text.find_first_of(kLineEnds, lineStart) - lineStart);
  throw DamagedAsset(message, place);
}

int DataScanner::truncate(double number) {
  constexpr double kLimit = 1e9;
  return static_cast<int>(std::clamp(number, -kLimit, kLimit));
}

// Returns whether a line ended.
bool DataScanner::skipBlanksAndComments() {
  bool lineEnded = false;
  while (position_ < text_.size()) {
    const std::string_view rest = std::string_view(text_).substr(position_);
    if (rest.starts_with("//")) {
      position_ += std::min(rest.find_first_of(kLineEnds), rest.size());
    } else if (rest.starts_with("/*")) {
      position_ += std::min(rest.find("*/", 2), rest.size() - 2) + 2;
    } else if (static_cast<unsigned char>(rest[0]) <= ' ') {
      lineEnded = lineEnded || rest[0] == '\n' || rest[0] == '\r';
      ++position_;
    } else if (const std::size_t size = sizeOfOtherSpace(rest); size > 0) {
      position_ += size;
    } else {
      break;
    }
  }
  return lineEnded;
}

DataToken DataScanner::scan() {
  DataToken token;
  token.startsLine = skipBlanksAndComments();
  token.offset = position_;
  const std::string_view rest = std::string_view(text_).substr(position_);
  if (rest.empty()) return token;

  if (rest[0] == '"') {
    token.kind = Kind::String;
    token.text = rest.substr(1, rest.find_first_of("\"\r\n", 1) - 1);
    position_ += 1 + token.text.size();
    if (text_[position_] == '"') ++position_;
    return token;
  }
  const char* end = rest.data() + 1;
  const char* const last = rest.data() + rest.size();
  token.kind = Kind::Symbol;
  if (startsWithNumber(rest)) {
    token.kind = Kind::Number;
    end = std::from_chars(rest.data() + (rest[0] == '+' ? 1 : 0), last, token.number).ptr;
  } else if (isLetter(rest[0])) {
    token.kind = Kind::Word;
    end = std::find_if_not(end, last, [](char c) { return isLetter(c) || isDigit(c); });
  }
  token.text = {rest.data(), end};
  position_ += token.text.size();
  return token;
}

}  // namespace tamaya::assets
