#pragma once

#include <unordered_map>
#include <vector>

#include "script/syntax/tree.hpp"

namespace tamaya::authoring {

// Visits a node and all under it, but not the routines that are declared there.
template <class Visit>
void forEachNode(const script::Node& node, Visit&& visit) {
  visit(node);
  for (const script::Node* child : node.children) forEachNode(*child, visit);
}

// The part of a script that can run: who calls whom, and who sets what.
class CallGraph {
 public:
  struct Vertex {
    const script::Routine* routine = nullptr;
    // The calls of it, and the routines in which they are written.
    std::vector<const script::Node*> calls;
    std::vector<const script::Routine*> callers;
    // What is written in it.
    std::vector<const script::Node*> loops;
    std::vector<const script::Node*> builtinCalls;
    // It, or a function or sub that it calls, may give up its turn.
    bool yields = false;
  };

  explicit CallGraph(const script::Tree& tree);

  const std::deque<Vertex>& vertices() const { return vertices_; }
  const Vertex& operator[](const script::Routine* routine) const { return *byRoutine_.at(routine); }

  // Whether the node itself may give up its thread's turn.
  bool yields(const script::Node& node) const;
  // How often a variable is assigned to, and the value if that is once.
  int assignmentsTo(const script::Variable* variable) const;
  const script::Node* onlyValueOf(const script::Variable* variable) const;

 private:
  struct Assignments {
    int count = 0;
    const script::Node* last = nullptr;
  };

  Vertex& reach(const script::Routine* routine);
  void note(const script::Node& node, Vertex& owner);

  std::deque<Vertex> vertices_;
  std::unordered_map<const script::Routine*, Vertex*> byRoutine_;
  std::unordered_map<const script::Variable*, Assignments> assignments_;
};

}  // namespace tamaya::authoring
