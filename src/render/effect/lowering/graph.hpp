#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "render/effect/error.hpp"
#include "render/effect/program.hpp"

namespace tamaya::render::effect {

class Graph;

/// One number of a shader: a literal, or a node of the graph that computes it.
class Scalar {
 public:
  Scalar(float literal = 0) : bits_(std::bit_cast<std::uint32_t>(literal)) {}
  Scalar(Graph& graph, std::size_t node) : graph_(&graph), bits_(static_cast<std::uint32_t>(node)) {}

  /// Null for a literal.
  [[nodiscard]] Graph* graph() const { return graph_; }
  [[nodiscard]] bool isLiteral() const { return graph_ == nullptr; }
  [[nodiscard]] bool is(float number) const { return isLiteral() && literal() == number; }
  [[nodiscard]] float literal() const { return std::bit_cast<float>(bits_); }
  [[nodiscard]] std::uint32_t node() const { return bits_; }
  [[nodiscard]] bool variesByPixel() const;

  /// Whether both are the same literal or node.
  friend bool operator==(const Scalar&, const Scalar&) = default;

 private:
  Graph* graph_ = nullptr;
  std::uint32_t bits_;
};

/// An operation up to `Op::PowerOfTwo`, worked out at once where its operands allow.
Scalar compute(Op op, Scalar a, Scalar b = 0, Scalar c = 0);

/// What a shader computes, each value once. A node comes after all that it reads, but for the next
/// value of what a loop carries.
class Graph {
 public:
  struct Node {
    Op op;
    int index = 0;
    std::array<Scalar, 3> operands{};
    /// The innermost loop in whose turns it changes; 0 is none.
    int loop = 0;
    bool variesByPixel = true;

    friend bool operator==(const Node&, const Node&) = default;
  };

  struct Loop {
    int parent = 0;
    /// The carried value that says whether a pixel needs another turn.
    Scalar isRunning;
  };

  explicit Graph(Budget& budget) : budget_(budget) {}
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;

  Scalar add(Op op, int index, const std::array<Scalar, 3>& operands = {});

  /// Returns the loop's `isRunning`, which is carried.
  Scalar openLoop(Scalar isEntered);
  Scalar carry(Scalar first);
  void setNext(Scalar carried, Scalar next);
  void closeLoop() { openLoop_ = loops_[openLoop_].parent; }
  Scalar resultOf(Scalar carried);

  /// A value that is an error only if the colour depends on it, as for Direct3D's compiler.
  Scalar refuse(const CompileError& reason);
  [[nodiscard]] const CompileError& refusal(int index) const { return refusals_[index]; }

  /// The same value at a neighbouring pixel. Empty if it comes of a loop.
  std::optional<Scalar> atNeighbour(Scalar value, Input::Pixel pixel);

  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] const std::vector<Loop>& loops() const { return loops_; }

  /// How many operations on pixels have been asked for.
  int work = 0;

 private:
  struct Hash {
    std::size_t operator()(const Node& node) const;
  };

  Scalar append(const Node& node);

  Budget& budget_;
  std::vector<Node> nodes_;
  std::unordered_map<Node, Scalar, Hash> known_;
  std::vector<Loop> loops_{1};
  std::vector<CompileError> refusals_;
  int openLoop_ = 0;
};

}  // namespace tamaya::render::effect
