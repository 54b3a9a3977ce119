#include "script/syntax/sources.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace tamaya::script {
namespace {

constexpr std::size_t kMostCharacters = 16'000'000;
constexpr std::size_t kMostFaults = 100;

std::vector<Position> findLineStarts(const std::u16string& text) {
  std::vector<Position> starts = {0};
  for (Position at = 0; at < text.size(); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) starts.push_back(at + 1);
  }
  return starts;
}

}  // namespace

const SourceFile& Sources::add(std::string path, std::string displayName, std::u16string text) {
  if (end_ + text.size() > kMostCharacters) {
    throw Error(fmt::format("a script and its includes may hold at most {} characters", kMostCharacters),
                Place{std::move(displayName), 1, 1, {}});
  }
  const Position start = end_;
  // The end of a file is a position too.
  end_ += static_cast<Position>(text.size()) + 1;
  return files_.emplace_back(SourceFile{std::move(path), std::move(displayName), std::move(text), start, {}});
}

const SourceFile& Sources::fileAt(Position position) const {
  return *--std::partition_point(files_.begin(), files_.end(),
                                 [&](const SourceFile& file) { return file.start <= position; });
}

Place Sources::placeAt(Position position) const {
  const SourceFile& file = fileAt(position);
  if (file.lineStarts.empty()) file.lineStarts = findLineStarts(file.text);
  const Position offset = position - file.start;
  const auto next = std::upper_bound(file.lineStarts.begin(), file.lineStarts.end(), offset);
  const std::u16string_view rest = std::u16string_view(file.text).substr(next[-1]);
  return {file.displayName, static_cast<int>(next - file.lineStarts.begin()),
          static_cast<int>(offset - next[-1]) + 1, toUtf8(rest.substr(0, rest.find_first_of(u"\r\n")))};
}

std::string Sources::describe(Position position) const {
  const Place place = placeAt(position);
  return fmt::format("{}:{}:{}", place.file, place.line, place.column);
}

std::string Sources::nameAt(Position position) const {
  const SourceFile& file = fileAt(position);
  const auto first = file.text.begin() + (position - file.start);
  return toUtf8({first, std::find_if_not(first, file.text.end(), isNameUnit)});
}

bool Sources::hasEnoughFaults() const { return faults_ != nullptr && faults_->size() >= kMostFaults; }

void Sources::report(Position position, const std::string& message, const std::string& suggestion) const {
  if (faults_ == nullptr) throw Error(message, placeAt(position));
  const auto isThere = [&](const Fault& fault) { return fault.position == position; };
  if (!hasEnoughFaults() && std::ranges::none_of(*faults_, isThere))
    faults_->push_back({position, message, suggestion});
}

void Sources::fail(Position position, const std::string& message) const {
  report(position, message);
  throw Abandoned();
}

}  // namespace tamaya::script
