#include "scene/text_markup.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "assets/text_style.hpp"
#include "base/text.hpp"

namespace tamaya::scene {
namespace {

using Kind = TextPiece::Kind;
using Text = std::u16string_view;

constexpr std::array<std::pair<Text, char32_t>, 4> kEscapes{
    {{u"&nbsp;", ' '}, {u"&quot;", '"'}, {u"&osb;", '['}, {u"&csb;", ']'}}};

Text take(Text& text, std::size_t count) {
  const Text taken = text.substr(0, count);
  text.remove_prefix(taken.size());
  return taken;
}

void skipBlanks(Text& text) { take(text, text.find_first_not_of(u" \t")); }

char32_t takeCharacter(Text& text) {
  for (const auto& escape : kEscapes) {
    if (text[0] == '&' && text.starts_with(escape.first)) {
      take(text, escape.first.size());
      return escape.second;
    }
  }
  const char32_t unit = take(text, 1)[0];
  const bool startsPair = (unit & 0xFC00) == 0xD800 && !text.empty() && (text[0] & 0xFC00) == 0xDC00;
  return startsPair ? 0x10000 + ((unit & 0x3FF) << 10) + (take(text, 1)[0] & 0x3FF) : unit;
}

std::u32string charactersOf(Text text, bool dropsBackslashes) {
  std::u32string characters;
  characters.reserve(text.size());
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    const bool vanishes = character == '\t' || character == '\r' || character == '\n' ||
                          (character == '\\' && dropsBackslashes);
    if (!vanishes) characters += character;
  }
  return characters;
}

// A word, a string with its quotes, or a single other character.
Text takeToken(Text& tag) {
  skipBlanks(tag);
  if (tag.starts_with('"')) return take(tag, std::min(tag.find('"', 1), tag.size()) + 1);
  return take(tag, std::max<std::size_t>(tag.find_first_of(u" \t=,\"]"), 1));
}

Text takeValue(Text& tag) {
  skipBlanks(tag);
  if (!tag.starts_with('=')) return {};
  take(tag, 1);
  skipBlanks(tag);
  if (tag.starts_with('(')) return take(tag, tag.find_first_of(u")]"));
  const Text value = takeToken(tag);
  return value.starts_with('"') ? value.substr(1, value.size() - 2) : value;
}

// From the bracket that `text` starts with to its partner, or to the end.
Text takeTag(Text& text) {
  Text rest = text.substr(1);
  while (!rest.empty() && takeToken(rest) != u"]") {
  }
  return take(text, text.size() - rest.size());
}

std::u16string withoutBlanks(Text tag) {
  std::u16string joined;
  while (!tag.empty()) joined += takeToken(tag);
  return joined;
}

int integerOf(Text digits) {
  constexpr std::size_t kMostDigits = 9;
  skipBlanks(digits);
  if (digits.starts_with(u"0x"))
    return static_cast<int>(std::strtoll(toUtf8(digits.substr(0, 10)).c_str(), nullptr, 16));
  return std::atoi(toUtf8(digits.substr(0, kMostDigits)).c_str());
}

// "(red, green, blue" or one number.
void readColor(Text value, std::array<std::optional<int>, 3>& channels) {
  const bool isList = value.starts_with('(');
  int shift = 24;
  for (std::optional<int>& channel : channels) {
    shift -= 8;
    if (isList) take(value, 1);
    channel = isList ? integerOf(take(value, value.find(','))) : integerOf(value) >> shift & 0xFF;
  }
}

void readRichKey(Text key, Text& rest, TextPiece& piece) {
  constexpr std::array<Text, 6> kClearing = {u"r", u"rs", u"reset", u"c", u"clr", u"clear"};
  piece.clears |= std::ranges::find(kClearing, key) != kClearing.end();
  const Text value = takeValue(rest);
  if (value.empty()) return;
  if (key == u"sz") piece.size = integerOf(value);
  if (key == u"wg") piece.isBold = integerOf(value) >= assets::TextStyle::kLeastBoldWeight;
  if (key == u"it") piece.isItalic = value == u"true" || integerOf(value) == 1;
  if (key == u"ox") piece.offsetX = integerOf(value);
  if (key == u"oy") piece.offsetY = integerOf(value);
  if (key == u"op") piece.addedPitch = integerOf(value);
  const std::size_t color = key.size() == 2 ? Text(u"tbo").find(key[0]) : Text::npos;
  if (color == Text::npos) return;
  if (key[1] == 'c') readColor(value, piece.colors[color]);
  if (const std::size_t channel = Text(u"rgb").find(key[1]); channel != Text::npos)
    piece.colors[color][channel] = integerOf(value);
}

TextPiece parseTag(Text tag, bool isRich) {
  Text rest = tag.substr(1);
  const Text name = takeToken(rest);
  if (name == u"r") return {Kind::LineBreak};
  if (name != u"ruby" && name != u"font" && !(isRich && name == u"f")) {
    return {Kind::Characters, charactersOf(isRich ? std::u16string(tag) : withoutBlanks(tag), false)};
  }

  TextPiece piece{name == u"ruby" ? Kind::Ruby : Kind::Font};
  bool clears = false;
  while (!rest.empty()) {
    const Text key = takeToken(rest);
    if (key == u"rb") piece.characters = charactersOf(takeValue(rest), false);
    if (key == u"rt") piece.reading = takeValue(rest);
    if (key == u"size") piece.size = integerOf(takeValue(rest));
    if (isRich) readRichKey(key, rest, piece);
    if (key == u"clear" && !isRich) clears = true;
  }
  if (clears) piece.size.reset();
  return piece;
}

// A bracket after a backslash opens none.
std::size_t nextRichTag(Text text) {
  std::size_t at = text.find('[');
  while (at != Text::npos && text[at - 1] == '\\') at = text.find('[', at + 1);
  return at;
}

}  // namespace

std::vector<TextPiece> parseMarkup(std::u16string_view text, bool readsTags, bool hasRichTags) {
  text = text.substr(0, text.find(u'\0'));
  if (!readsTags) return {{Kind::Characters, charactersOf(text, false)}};
  std::vector<TextPiece> pieces;
  const auto hasMore = [&] {
    if (!hasRichTags) skipBlanks(text);
    return !text.empty();
  };
  while (hasMore()) {
    if (text[0] == '[') {
      pieces.push_back(parseTag(takeTag(text), hasRichTags));
    } else {
      pieces.push_back(
          {Kind::Characters,
           charactersOf(take(text, hasRichTags ? nextRichTag(text) : text.find('[')), !hasRichTags)});
    }
  }
  return pieces;
}

}  // namespace tamaya::scene
