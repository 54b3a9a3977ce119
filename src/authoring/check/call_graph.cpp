#include "authoring/check/call_graph.hpp"

namespace tamaya::authoring {

using script::Node;
using script::NodeKind;
using script::Routine;
using script::RoutineKind;

CallGraph::CallGraph(const script::Tree& tree) {
  reach(tree.topLevel);
  for (const Routine* event : tree.events) reach(event);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (std::size_t next = 0; next < vertices_.size(); ++next) {
    Vertex& vertex = vertices_[next];
    forEachNode(*vertex.routine->body, [&](const Node& node) { note(node, vertex); });
  }

  std::vector<const Vertex*> yielding;
  for (const Vertex& vertex : vertices_) {
    if (vertex.yields) yielding.push_back(&vertex);
  }
  while (!yielding.empty()) {
    const Vertex& callee = *yielding.back();
    yielding.pop_back();
    if (callee.routine->kind == RoutineKind::Task) continue;
    for (const Routine* caller : callee.callers) {
      if (!std::exchange(byRoutine_[caller]->yields, true)) yielding.push_back(byRoutine_[caller]);
    }
  }
}

CallGraph::Vertex& CallGraph::reach(const Routine* routine) {
  Vertex*& vertex = byRoutine_[routine];
  if (vertex == nullptr) (vertex = &vertices_.emplace_back())->routine = routine;
  return *vertex;
}

void CallGraph::note(const Node& node, Vertex& owner) {
  switch (node.kind) {
    case NodeKind::Call:
      reach(node.routine).calls.push_back(&node);
      reach(node.routine).callers.push_back(owner.routine);
      break;
    case NodeKind::Pointer:
      if (node.routine != nullptr) reach(node.routine);
      break;
    case NodeKind::Native: owner.builtinCalls.push_back(&node); break;
    case NodeKind::Loop:
    case NodeKind::While: owner.loops.push_back(&node); break;
    case NodeKind::Assign:
    case NodeKind::AssignElement:
    case NodeKind::Extend: {
      Assignments& made = assignments_[node.variable];
      made = {made.count + 1, &node};
      break;
    }
    default: owner.yields |= yields(node);
  }
}

bool CallGraph::yields(const Node& node) const {
  if (node.kind == NodeKind::Call)
    return node.routine->kind != RoutineKind::Task && (*this)[node.routine].yields;
  // What is called through a pointer, or by a misspelt name, may do anything.
  return node.kind == NodeKind::Yield || node.kind == NodeKind::Sleep || node.kind == NodeKind::Name ||
         node.is(script::Intrinsic::Invoke);
}

int CallGraph::assignmentsTo(const script::Variable* variable) const {
  const auto found = assignments_.find(variable);
  return found == assignments_.end() ? 0 : found->second.count;
}

const Node* CallGraph::onlyValueOf(const script::Variable* variable) const {
  if (assignmentsTo(variable) != 1) return nullptr;
  const Node& assignment = *assignments_.at(variable).last;
  return assignment.kind == NodeKind::Assign ? assignment.children.back() : nullptr;
}

}  // namespace tamaya::authoring
