#include "base/error.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace tamaya {
namespace {

constexpr std::size_t kMostWarnings = 1000;
constexpr std::size_t kWidestExcerpt = 160;

bool isDoubleWidth(char16_t unit) {
  return (unit >= 0x2E80 && unit <= 0xD7A3) || (unit >= 0xFF01 && unit <= 0xFF60);
}

// The part of the source line round the column, and a caret under it.
std::string excerpt(const Place& place) {
  const std::u16string line = toUtf16(place.sourceLine);
  const std::size_t column = std::min<std::size_t>(std::max(place.column, 1) - 1, line.size());
  const std::size_t start = column < kWidestExcerpt ? 0 : column - kWidestExcerpt / 2;
  std::u16string shown = line.substr(start, kWidestExcerpt);
  // A game's text must not be able to send commands to the terminal.
  std::replace_if(
      shown.begin(), shown.end(), [](char16_t unit) { return unit < ' ' && unit != '\t'; }, u' ');
  std::string indent;
  for (const char16_t unit : shown.substr(0, column - start)) {
    indent.append(isDoubleWidth(unit) ? 2 : 1, unit == '\t' ? '\t' : ' ');
  }
  return fmt::format("\n{}\n{}^", toUtf8(shown), indent);
}

std::string diagnostic(std::string_view level, std::string_view message, const std::optional<Place>& place) {
  if (!place) return fmt::format("{}: {}", level, message);
  return fmt::format("{}:{}:{}: {}: {}{}", place->file, place->line, place->column, level, message,
                     place->sourceLine.empty() ? "" : excerpt(*place));
}

}  // namespace

std::string Error::describe() const {
  std::string text = diagnostic("error", what(), place);
  for (const std::string& call : callStack) text += "\n  in " + call;
  return text;
}

void Warnings::warn(const std::string& message, const std::optional<Place>& place) {
  if (!listener_ || told_.size() >= kMostWarnings) return;
  const auto [text, isNew] = told_.insert(diagnostic("warning", message, place));
  if (isNew) listener_(*text);
}

}  // namespace tamaya
