#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tamaya::authoring {

// A program's command line, as its parser defines it.
struct Usage {
  struct Option {
    // Such as "-o" and "--output". A positional argument has none.
    std::vector<std::string> flags;
    // What follows, such as "FILE". Empty for a switch.
    std::string value;
    std::vector<std::string> choices;
    std::string description;
    bool isRequired = false;
    bool repeats = false;
  };

  struct Verb {
    std::string name;
    std::string description;
    std::vector<Option> options;
  };

  std::string version;
  // The first is the default.
  std::vector<Verb> verbs;
};

// In roff.
std::string manPage(const Usage& usage);

// For "bash", "zsh" or "fish".
std::string completionScript(const Usage& usage, std::string_view shell);

}  // namespace tamaya::authoring
