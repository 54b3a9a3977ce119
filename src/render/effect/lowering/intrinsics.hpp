#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "render/effect/lowering/value.hpp"
#include "render/effect/syntax/tree.hpp"

namespace tamaya::render::effect {

/// One call of a function that HLSL provides.
struct IntrinsicCall {
  std::vector<Value> arguments;
  Location where;
  Graph& graph;
  std::span<const SamplerState> samplers;
  /// For `out` arguments.
  std::function<void(const Value& target, const Value& value)> assign;
  std::function<void(Scalar when)> discard;
};

bool isIntrinsic(const std::string& name);
Value callIntrinsic(const std::string& name, IntrinsicCall& call);

}  // namespace tamaya::render::effect
