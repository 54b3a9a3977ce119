#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <unordered_set>
#include <vector>

namespace tamaya {

// A spot in a text file. Lines and columns count from 1, columns in characters.
struct Place {
  std::string file;
  int line = 1;
  int column = 1;
  std::string sourceLine;
};

// A fault in a game's scripts or files.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, std::optional<Place> where = {})
      : std::runtime_error(message), place(std::move(where)) {}

  // "file:line:column: error: message", then the source line, a caret and the call stack.
  std::string describe() const;

  std::optional<Place> place;
  // Innermost first, each like "Fire (script/boss.dnh:12:5)".
  std::vector<std::string> callStack;
};

// Reports problems that a game survives. Each is told once, as scripts repeat them every frame.
class Warnings {
 public:
  using Listener = std::function<void(const std::string& text)>;

  explicit Warnings(Listener listener = {}) : listener_(std::move(listener)) {}

  void warn(const std::string& message, const std::optional<Place>& place = {});

 private:
  Listener listener_;
  std::unordered_set<std::string> told_;
};

}  // namespace tamaya
