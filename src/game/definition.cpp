#include "game/definition.hpp"

#include <algorithm>
#include <charconv>
#include <climits>
#include <sstream>

#include "base/error.hpp"
#include "base/text.hpp"

namespace tamaya::game {
namespace {

constexpr const char* kPath = "/th_dnh.def";

std::string trimmed(std::string text, const char* unwanted) {
  text.erase(text.find_last_not_of(unwanted) + 1);
  return text.erase(0, text.find_first_not_of(unwanted));
}

constexpr int kLeastSide = 150;
constexpr int kMostWidth = 3840;
constexpr int kMostHeight = 2160;

int numberBetween(int least, int most, const std::string& value, const Place& place) {
  int number = 0;
  if (std::from_chars(value.data(), value.data() + value.size(), number).ec != std::errc()) {
    throw Error(place.sourceLine.find("screen") != std::string::npos
                    ? "a screen size must be a number of pixels"
                    : "this must be a number",
                place);
  }
  return std::clamp(number, least, most);
}

// 0 stands for none.
int limitOf(const std::string& value, const Place& place) {
  const int limit = numberBetween(0, INT_MAX, value, place);
  return limit > 0 ? limit : INT_MAX;
}

// Each is WIDTHxHEIGHT, with anything between them.
std::vector<std::array<int, 2>> sizesIn(std::string_view text) {
  std::vector<std::array<int, 2>> sizes;
  for (std::size_t cross = text.find('x'); cross != std::string_view::npos;
       cross = text.find('x', cross + 1)) {
    const std::size_t start = text.substr(0, cross).find_last_not_of("0123456789") + 1;
    int width = 0;
    int height = 0;
    std::from_chars(text.data() + start, text.data() + cross, width);
    std::from_chars(text.data() + cross + 1, text.data() + text.size(), height);
    if (width > 0 && height > 0)
      sizes.push_back(
          {std::clamp(width, kLeastSide, kMostWidth), std::clamp(height, kLeastSide, kMostHeight)});
  }
  return sizes;
}

}  // namespace

Definition Definition::forPh3() const {
  Definition held = *this;
  held.screenWidth = std::clamp(screenWidth, 640, 1920);
  held.screenHeight = std::clamp(screenHeight, 480, 1200);
  const Definition usual;
  held.framesPerSecond = usual.framesPerSecond;
  held.skipRate = usual.skipRate;
  held.runsUnfocused = usual.runsUnfocused;
  return held;
}

Definition readDefinition(const files::FileSystem& files) {
  Definition definition;
  std::string text = toUtf8(files.readText(kPath).value_or(u""));
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  std::istringstream lines(text);
  Place place{files.displayName(kPath), 0, 1, ""};
  while (std::getline(lines, place.sourceLine)) {
    ++place.line;
    const std::string line = place.sourceLine.substr(0, place.sourceLine.find("//"));
    const std::size_t equals = line.find('=');
    if (equals == std::string::npos) continue;
    const std::string key = lowerCase(trimmed(line.substr(0, equals), " \t"));
    const std::string value = trimmed(line.substr(equals + 1), " \t\r\"");
    if (value.empty()) continue;
    place.column = static_cast<int>(line.find(value, equals)) + 1;
    if (key == "package.script.main") definition.mainPackage = files::normalisePath(value);
    if (key == "window.title") definition.windowTitle = value;
    if (key == "screen.width") definition.screenWidth = numberBetween(kLeastSide, kMostWidth, value, place);
    if (key == "screen.height")
      definition.screenHeight = numberBetween(kLeastSide, kMostHeight, value, place);
    if (key == "standard.fps") definition.framesPerSecond = numberBetween(1, 1000, value, place);
    if (key == "shot.limit") definition.mostShots = limitOf(value, place);
    if (key == "item.limit") definition.mostItems = limitOf(value, place);
    if (key == "skip.rate") definition.skipRate = numberBetween(1, 50, value, place);
    if (key == "unfocused.processing")
      definition.runsUnfocused = value == "true" || std::atoi(value.c_str()) != 0;
    if (key == "window.size.list" && !sizesIn(value).empty()) definition.windowSizes = sizesIn(value);
  }
  return definition;
}

}  // namespace tamaya::game
