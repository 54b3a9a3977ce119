#pragma once

#include <cstdint>
#include <filesystem>

#include "app/devices/bindings.hpp"

namespace tamaya::app {

enum class Scaling : std::uint8_t { Smooth, Sharp, Whole };

/// What a player chooses once, for all games.
struct Settings {
  static constexpr int kLargestWindowScale = 4;
  static constexpr int kLeastDeadZone = 10;
  static constexpr int kMostDeadZone = 90;

  bool operator==(const Settings&) const = default;

  /// In percent.
  int volume = 100;
  int musicVolume = 100;
  int effectsVolume = 100;
  bool fullScreen = false;
  /// 0 fits the display.
  int windowScale = 0;
  Scaling scaling = Scaling::Smooth;
  /// In percent of a stick's travel. This gives all eight directions a similar share of a round stick's rim.
  int deadZone = 40;
  Bindings bindings;
};

/// What is missing keeps its default. So does what is damaged, after a warning.
Settings loadSettings(const std::filesystem::path& file);

/// Replaces the file atomically. What a later Tamaya put there stays, and a damaged file is first copied
/// aside. Throws std::runtime_error.
void saveSettings(const Settings& settings, const std::filesystem::path& file);

}  // namespace tamaya::app
