#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tamaya::render::effect {

/// Lines and columns count from 1, columns in characters.
struct Location {
  int line = 1;
  int column = 1;
  /// 0 is the effect's own text. The files that it includes count on from there.
  int file = 0;
};

class CompileError : public std::runtime_error {
 public:
  CompileError(const std::string& message, Location where) : std::runtime_error(message), location(where) {}

  Location location;
};

inline std::string quoted(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  return "'" + std::string(text.substr(0, kLongest)) + (text.size() > kLongest ? "...'" : "'");
}

/// Counts one level of recursion while it lives, so that no effect overflows the stack.
class Nesting {
 public:
  Nesting(int& depth, int limit, Location where) : depth_(depth) {
    if (depth >= limit) {
      throw CompileError("this is nested more than " + std::to_string(limit) + " levels deep", where);
    }
    ++depth;
  }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;
  ~Nesting() { --depth_; }

 private:
  int& depth_;
};

/// The work that compiling one effect may take. Macros, calls and loops all multiply a short text.
class Budget {
 public:
  void spend(std::size_t steps) {
    spent_ += steps;
    if (spent_ > kSteps) {
      throw CompileError("the effect is too large once its macros, calls and loops are expanded", place);
    }
  }

  /// What is being compiled.
  Location place;

 private:
  static constexpr std::size_t kSteps = 8'000'000;

  std::size_t spent_ = 0;
};

}  // namespace tamaya::render::effect
