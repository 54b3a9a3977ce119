#include "game/definition.hpp"

#include <algorithm>
#include <charconv>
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

int sizeBetween(int least, int most, const std::string& value, const Place& place) {
  int size = 0;
  if (std::from_chars(value.data(), value.data() + value.size(), size).ec != std::errc()) {
    throw Error("a screen size must be a number of pixels", place);
  }
  return std::clamp(size, least, most);
}

}  // namespace

Definition readDefinition(const files::FileSystem& files) {
  Definition definition;
  std::istringstream lines(toUtf8(files.readText(kPath).value_or(u"")));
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
    if (key == "screen.width") definition.screenWidth = sizeBetween(640, 1920, value, place);
    if (key == "screen.height") definition.screenHeight = sizeBetween(480, 1200, value, place);
  }
  return definition;
}

}  // namespace tamaya::game
