#pragma once

#include <string>

#include "base/error.hpp"

namespace tamaya::api {

// Counts how deep scripts load or start one another, as one that starts itself would exhaust the stack.
class Nesting {
 public:
  explicit Nesting(int& depth) : depth_(depth) {
    if (depth_ == kDeepest)
      throw Error("scripts load or start one another more than " + std::to_string(kDeepest) + " deep");
    ++depth_;
  }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;
  ~Nesting() { --depth_; }

 private:
  static constexpr int kDeepest = 100;

  int& depth_;
};

}  // namespace tamaya::api
