#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "authoring/check/call_graph.hpp"

namespace tamaya::authoring {

// A string or a number that can be worked out from a script's text.
struct KnownValue {
  std::string text;
  std::optional<double> number;
  // The string literals of which the text is made.
  std::vector<script::Position> literals;
  // Where the number is written last on its way.
  script::Position origin = 0;
};

// Follows values through variables that are set once, functions that only return, and parameters.
class KnownValues {
 public:
  // Answers for a built-in without parameters, such as GetCurrentScriptDirectory.
  using Oracle = std::function<std::optional<std::string>(const script::Node& call)>;

  KnownValues(const CallGraph& graph, Oracle oracle) : graph_(graph), oracle_(std::move(oracle)) {}

  // An expression that depends on a parameter has a value for each call.
  std::vector<KnownValue> of(const script::Node& expression);

 private:
  void collect(const script::Node& expression, std::vector<KnownValue>& values);
  std::optional<KnownValue> evaluate(const script::Node& node);
  std::optional<KnownValue> read(const script::Node& node);
  std::optional<KnownValue> combine(const script::Node& node);
  std::optional<KnownValue> call(const script::Node& node);

  const CallGraph& graph_;
  Oracle oracle_;
  // The calls whose arguments stand for their routines' parameters.
  std::vector<const script::Node*> assumed_;
  // Whose parameter the last evaluation lacked.
  const script::Routine* wanted_ = nullptr;
  int stepsLeft_ = 0;
  std::size_t triesLeft_ = 0;
};

}  // namespace tamaya::authoring
