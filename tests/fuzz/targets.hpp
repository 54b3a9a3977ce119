#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tamaya::fuzz {

// Something that reads what a stranger wrote. It may refuse an input by throwing Error, and in no other way.
struct Target {
  std::string name;
  std::function<void(std::string_view input)> run;
  // Inputs that it accepts, from the tests' own files.
  std::function<std::vector<std::string>()> seeds;

  // The message that refuses the input, or nothing.
  std::string refusalOf(std::string_view input) const;
};

std::vector<Target> targets();

}  // namespace tamaya::fuzz
