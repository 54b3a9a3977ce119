#include "render/effect/lowering/graph.hpp"

#include <algorithm>

namespace tamaya::render::effect {
namespace {

/// Like Direct3D 9, this takes zero times anything for zero.
std::optional<Scalar> simplified(Op op, Scalar a, Scalar b, Scalar c) {
  switch (op) {
    case Op::Add:
      if (a.is(0)) return b;
      [[fallthrough]];
    case Op::Subtract:
      if (b.is(0)) return a;
      break;
    case Op::Multiply:
      if (a.is(0) || b.is(1)) return a;
      if (b.is(0) || a.is(1)) return b;
      break;
    case Op::Select:
      if (a.isLiteral()) return a.is(0) ? c : b;
      if (b == c) return b;
      break;
    default: break;
  }
  return std::nullopt;
}

}  // namespace

bool Scalar::variesByPixel() const { return !isLiteral() && graph_->nodes()[node()].variesByPixel; }

Scalar compute(Op op, Scalar a, Scalar b, Scalar c) {
  Graph* graph = !a.isLiteral() ? a.graph() : !b.isLiteral() ? b.graph() : c.graph();
  if (graph == nullptr) return apply(op, a.literal(), b.literal(), c.literal());
  if (const std::optional<Scalar> simpler = simplified(op, a, b, c)) return *simpler;
  return graph->add(op, 0, {a, b, c});
}

std::size_t Graph::Hash::operator()(const Node& node) const {
  std::uint64_t hash = static_cast<std::uint64_t>(node.op) << 32 | static_cast<std::uint32_t>(node.index);
  for (const Scalar& operand : node.operands)
    hash = std::rotl(hash * 0x9E3779B97F4A7C15, 29) + operand.node();
  return hash;
}

Scalar Graph::append(const Node& node) {
  constexpr std::size_t kStepsPerNode = 16;
  budget_.spend(kStepsPerNode);
  nodes_.push_back(node);
  return {*this, nodes_.size() - 1};
}

Scalar Graph::add(Op op, int index, const std::array<Scalar, 3>& operands) {
  Node node{op, index, operands, 0, op > Op::PowerOfTwo && op != Op::Uniform};
  for (const Scalar& operand : operands) {
    if (operand.isLiteral()) continue;
    // Only open loops can be read, and of those the later lies in the earlier.
    node.loop = std::max(node.loop, nodes_[operand.node()].loop);
    node.variesByPixel |= operand.variesByPixel();
  }
  budget_.spend(1);
  work += node.variesByPixel ? 1 : 0;
  const auto [entry, isNew] = known_.try_emplace(node);
  if (isNew) entry->second = append(node);
  return entry->second;
}

Scalar Graph::openLoop(Scalar isEntered) {
  loops_.push_back({openLoop_, 0});
  openLoop_ = static_cast<int>(loops_.size()) - 1;
  return loops_.back().isRunning = carry(isEntered);
}

Scalar Graph::carry(Scalar first) { return append({Op::Carried, 0, {first}, openLoop_}); }

void Graph::setNext(Scalar carried, Scalar next) {
  // The copy lets two carried values swap.
  const Scalar copy = append({Op::Copy, 0, {next}, openLoop_});
  nodes_[carried.node()].operands[1] = copy;
}

Scalar Graph::resultOf(Scalar carried) { return append({Op::Result, 0, {carried}, openLoop_}); }

Scalar Graph::refuse(const CompileError& reason) {
  refusals_.push_back(reason);
  return add(Op::Refused, static_cast<int>(refusals_.size()) - 1);
}

std::optional<Scalar> Graph::atNeighbour(Scalar value, Input::Pixel pixel) {
  if (!value.variesByPixel()) return value;
  const std::size_t count = value.node() + 1;
  budget_.spend(count);
  std::vector<bool> isRead(count);
  isRead.back() = true;
  for (std::size_t i = count; i-- > 0;) {
    if (!isRead[i]) continue;
    if (nodes_[i].op == Op::Carried) return std::nullopt;
    for (const Scalar& operand : nodes_[i].operands) {
      if (operand.variesByPixel()) isRead[operand.node()] = true;
    }
  }
  std::vector<Scalar> moved(count);
  for (std::size_t i = 0; i < count; ++i) {
    if (!isRead[i]) continue;
    Node node = nodes_[i];
    if (node.op == Op::Input) node.index = Input{Input::of(node.index).kind, pixel}.code();
    for (Scalar& operand : node.operands) {
      if (operand.variesByPixel()) operand = moved[operand.node()];
    }
    moved[i] = add(node.op, node.index, node.operands);
  }
  return moved.back();
}

}  // namespace tamaya::render::effect
