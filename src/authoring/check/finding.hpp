#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "script/syntax/sources.hpp"

namespace tamaya::authoring {

// An error in a script, or a warning of what is probably a mistake.
struct Finding {
  // "compile" for an error. A warning's is its kind, such as "missing-file".
  std::string_view code;
  std::string message;
  Place place;
  // Of the name or string at the place.
  int length = 1;
  // What should stand there instead, or empty.
  std::string replacement = {};

  bool isError() const { return code == kCompileError; }

  static constexpr std::string_view kCompileError = "compile";
};

Finding findingAt(const script::Sources& sources, script::Position position, std::string_view code,
                  std::string message, std::string replacement = {});

// The name, number or string that starts at a position; otherwise its one character.
std::u16string_view tokenAt(const script::Sources& sources, script::Position position);

}  // namespace tamaya::authoring
