#include "app/user/settings.hpp"

#include <SDL_keyboard.h>
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/devices/scan_codes.hpp"
#include "app/terminal.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"

namespace tamaya::app {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr int kVersion = 1;
constexpr std::size_t kLargestFile = 16'384;
constexpr std::array kScalingNames{"smooth", "sharp", "whole"};

struct Number {
  const char* name;
  int Settings::*member;
  int least;
  int most;
};

constexpr auto kNumbers = std::to_array<Number>({
    {"volume", &Settings::volume, 0, 100},
    {"musicVolume", &Settings::musicVolume, 0, 100},
    {"effectsVolume", &Settings::effectsVolume, 0, 100},
    {"windowScale", &Settings::windowScale, 0, Settings::kLargestWindowScale},
    {"deadZone", &Settings::deadZone, Settings::kLeastDeadZone, Settings::kMostDeadZone},
});

struct Stored {
  explicit Stored(const fs::path& file);

  // `take` tells whether the value is one that the setting can have.
  template <class Take>
  void read(const std::string& pointer, Take take) {
    const json::json_pointer where("/" + pointer);
    if (whole.contains(where) && !take(whole[where]))
      fault = "\"" + pointer + "\" has a value that it cannot take";
  }
  void readSettings();

  std::string bytes;
  json whole = json::object();
  Settings settings;
  std::string fault;
};

// The number below `count` whose name is the value, in any letter case, or -1.
template <class NameOf>
int numberNamed(const json& value, int count, NameOf nameOf) {
  const std::string name = value.is_string() ? lowerCase(value.get<std::string>()) : "";
  for (int number = 0; number < count && !name.empty(); ++number) {
    if (lowerCase(nameOf(number)) == name) return number;
  }
  return -1;
}

// SDL gives a few names to two keys, and none to others.
std::string keyName(int key) {
  const std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(key));
  return SDL_GetScancodeFromName(name.c_str()) == key ? name : "Key " + std::to_string(key);
}

Stored::Stored(const fs::path& file) : bytes(files::readFromDisk(file).value_or("")) {
  const std::string text = toUtf8(decodeText(bytes));
  if (text.find_first_not_of(" \t\r\n") == std::string::npos) return;
  json parsed = text.size() <= kLargestFile ? json::parse(text, nullptr, false, true) : json();
  if (!parsed.is_object()) {
    fault = "it is not a JSON object";
    return;
  }
  whole = std::move(parsed);
  readSettings();
}

void Stored::readSettings() {
  for (const Number& number : kNumbers) {
    read(number.name, [&](const json& value) {
      const bool fits = value.is_number() && value >= number.least && value <= number.most;
      if (fits) settings.*number.member = value.get<int>();
      return fits;
    });
  }
  read("fullScreen", [&](const json& value) {
    settings.fullScreen = value == true;
    return value.is_boolean();
  });
  read("scaling", [&](const json& value) {
    const int number =
        numberNamed(value, kScalingNames.size(), [](int index) { return kScalingNames[index]; });
    if (number >= 0) settings.scaling = static_cast<Scaling>(number);
    return number >= 0;
  });
  for (const char* table : {"keys", "gamepad"})
    read(table, [](const json& value) { return value.is_object(); });
  for (std::size_t action = 0; action < kActions.size(); ++action) {
    const std::string name(kActions[action].name);
    read("keys/" + name, [&](const json& value) {
      const auto key = static_cast<SDL_Scancode>(std::max(numberNamed(value, SDL_NUM_SCANCODES, keyName), 0));
      if (directInputCode(key) != 0) settings.bindings.setKey(action, key);
      return directInputCode(key) != 0;
    });
    read("gamepad/" + name, [&](const json& value) {
      const int code = numberNamed(value, world::kPadButtonCount, padName);
      if (code >= 0) settings.bindings.setPad(action, code);
      return code >= 0;
    });
  }
}

void keepCopy(const fs::path& file, const std::string& bytes) {
  fs::path copy = file.string() + ".damaged";
  for (int number = 2; fs::exists(copy); ++number) copy = fmt::format("{}.damaged{}", file.string(), number);
  files::writeToDisk(copy, bytes);
  printDiagnostic("note: the damaged settings are kept as " + copy.string());
}

}  // namespace

Settings loadSettings(const fs::path& file) {
  const Stored stored(file);
  if (!stored.fault.empty())
    printDiagnostic(
        fmt::format("warning: {} is damaged, so defaults stand in: {}", file.string(), stored.fault));
  return stored.settings;
}

void saveSettings(const Settings& settings, const fs::path& file) {
  if (file.empty()) throw std::runtime_error("there is no folder for the settings");
  if (fs::exists(file) && !files::readFromDisk(file))
    throw std::runtime_error("cannot read " + file.string());
  Stored stored(file);
  if (!stored.fault.empty()) keepCopy(file, stored.bytes);
  json& whole = stored.whole;
  if (!whole["version"].is_number() || whole["version"] < kVersion) whole["version"] = kVersion;
  for (const Number& number : kNumbers) whole[number.name] = settings.*number.member;
  whole["fullScreen"] = settings.fullScreen;
  whole["scaling"] = kScalingNames[static_cast<std::size_t>(settings.scaling)];
  for (const char* table : {"keys", "gamepad"}) {
    if (!whole[table].is_object()) whole[table] = json::object();
  }
  for (std::size_t action = 0; action < kActions.size(); ++action) {
    const std::string name(kActions[action].name);
    whole["keys"][name] = keyName(settings.bindings.ofAction[action].key);
    whole["gamepad"][name] = padName(settings.bindings.ofAction[action].pad);
  }
  files::writeToDisk(file, whole.dump(2) + '\n');
}

}  // namespace tamaya::app
