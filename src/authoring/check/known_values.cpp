#include "authoring/check/known_values.hpp"

#include <algorithm>

namespace tamaya::authoring {
namespace {

using script::Intrinsic;
using script::Node;
using script::NodeKind;

constexpr int kMostSteps = 100;
constexpr std::size_t kMostCallsAssumed = 3;
constexpr std::size_t kMostTries = 1000;
constexpr std::size_t kLongestText = 2000;

}  // namespace

std::vector<KnownValue> KnownValues::of(const Node& expression) {
  std::vector<KnownValue> values;
  triesLeft_ = kMostTries;
  collect(expression, values);
  return values;
}

void KnownValues::collect(const Node& expression, std::vector<KnownValue>& values) {
  wanted_ = nullptr;
  stepsLeft_ = kMostSteps;
  if (std::optional<KnownValue> value = evaluate(expression)) return values.push_back(std::move(*value));
  if (wanted_ == nullptr || assumed_.size() == kMostCallsAssumed) return;
  for (const Node* site : graph_[wanted_].calls) {
    if (triesLeft_ == 0) return;
    --triesLeft_;
    assumed_.push_back(site);
    collect(expression, values);
    assumed_.pop_back();
  }
}

std::optional<KnownValue> KnownValues::evaluate(const Node& node) {
  if (--stepsLeft_ < 0) return std::nullopt;
  switch (node.kind) {
    case NodeKind::Constant:
      if (node.constant->isString() && node.constant->elements().size() < kLongestText)
        return KnownValue{node.constant->toString(), {}, {node.position}};
      if (node.constant->isArray()) return std::nullopt;
      return KnownValue{"", node.constant->toNumber(), {}, node.position};
    case NodeKind::Read: return read(node);
    case NodeKind::Cast: return evaluate(node[0]);
    case NodeKind::Operation: return combine(node);
    case NodeKind::Call: return call(node);
    case NodeKind::Native:
      if (std::optional<std::string> text = oracle_(node)) return KnownValue{std::move(*text), {}, {}};
      return std::nullopt;
    default: return std::nullopt;
  }
}

std::optional<KnownValue> KnownValues::read(const Node& node) {
  const script::Routine* owner = node.variable->scope->routine;
  const auto parameter = std::find(owner->parameters.begin(), owner->parameters.end(), node.variable);
  if (parameter == owner->parameters.end()) {
    const Node* source = graph_.onlyValueOf(node.variable);
    std::optional<KnownValue> value = source != nullptr ? evaluate(*source) : std::nullopt;
    if (value && owner->kind == script::RoutineKind::TopLevel) value->origin = node.position;
    return value;
  }
  if (graph_.assignmentsTo(node.variable) != 0) return std::nullopt;
  const auto index = static_cast<std::size_t>(parameter - owner->parameters.begin());
  const auto site = std::find_if(assumed_.rbegin(), assumed_.rend(),
                                 [&](const script::Node* call) { return call->routine == owner; });
  if (site != assumed_.rend())
    return index < (*site)->children.size() ? evaluate((**site)[index]) : std::nullopt;
  wanted_ = owner;
  return std::nullopt;
}

std::optional<KnownValue> KnownValues::combine(const Node& node) {
  if (!node.is(Intrinsic::Concatenate) && !node.is(Intrinsic::Add)) return std::nullopt;
  std::optional<KnownValue> left = evaluate(node[0]);
  const std::optional<KnownValue> right = left ? evaluate(node[1]) : std::nullopt;
  const bool wantsNumbers = node.is(Intrinsic::Add);
  if (!right || left->number.has_value() != wantsNumbers || right->number.has_value() != wantsNumbers)
    return std::nullopt;
  if (wantsNumbers) *left->number += *right->number;
  left->text += right->text;
  left->literals.insert(left->literals.end(), right->literals.begin(), right->literals.end());
  return left;
}

std::optional<KnownValue> KnownValues::call(const Node& node) {
  const std::span<Node*> body = node.routine->body->children;
  if (body.empty() || body[0]->kind != NodeKind::Return || body[0]->children.empty()) return std::nullopt;
  assumed_.push_back(&node);
  std::optional<KnownValue> value = evaluate((*body[0])[0]);
  assumed_.pop_back();
  return value;
}

}  // namespace tamaya::authoring
