#include "script/analysis/flow.hpp"

#include <algorithm>
#include <unordered_map>

namespace tamaya::script {
namespace {

using Edges = std::unordered_map<const Routine*, std::vector<Routine*>>;

// Follows the edges from a routine, going on from each routine that `enter` accepts.
template <class Enter>
void flood(Routine* start, Edges& edges, Enter enter) {
  for (std::vector<Routine*> pending = {start}; !pending.empty();) {
    Routine* routine = pending.back();
    pending.pop_back();
    if (enter(*routine)) pending.insert(pending.end(), edges[routine].begin(), edges[routine].end());
  }
}

// The routine declared directly in `owner` that holds `inner`.
Routine* holderIn(const Routine* owner, Routine* inner) {
  while (inner->parent() != owner) inner = inner->parent();
  return inner;
}

void findBreakingRoutines(const Uses& uses) {
  Edges callers;
  for (const Use& call : uses.calls) {
    if (!call.inLoop) callers[call.node->routine].push_back(call.from);
  }
  for (const Use& exit : uses.exits) {
    if (exit.node->kind != NodeKind::Break) continue;
    flood(exit.from, callers, [](Routine& routine) { return !std::exchange(routine.breaksOut, true); });
  }
}

// Events run once the top level has ended, which it may do early.
Moment endOfTopLevel(const Tree& tree, const Uses& uses) {
  Moment end = kNever - 1;
  for (const Use& exit : uses.exits) {
    if (exit.from == tree.topLevel) end = std::min(end, exit.moment);
  }
  for (const Use& call : uses.calls) {
    if (call.from == tree.topLevel && !call.inLoop && call.node->routine->breaksOut)
      end = std::min(end, call.moment);
  }
  return end;
}

void findFirstCalls(const Tree& tree, const Uses& uses) {
  Edges siblingsCalled;
  std::vector<std::pair<Moment, Routine*>> starts;
  for (const Use& call : uses.calls) {
    Routine* callee = call.node->routine;
    if (call.from == callee->parent()) {
      starts.emplace_back(call.moment, callee);
    } else {
      siblingsCalled[holderIn(callee->parent(), call.from)].push_back(callee);
    }
  }
  const Moment end = endOfTopLevel(tree, uses);
  for (Routine* event : tree.events) starts.emplace_back(end, event);
  std::sort(starts.begin(), starts.end());
  for (const auto& start : starts) {
    flood(start.second, siblingsCalled, [&](Routine& routine) {
      if (routine.firstCall != kNever) return false;
      routine.firstCall = start.first;
      return true;
    });
  }
}

void findEarlyUses(const Uses& uses) {
  for (const Use& use : uses.variables) {
    Node& node = *use.node;
    Variable& variable = *node.variable;
    const Routine* owner = variable.scope->routine;
    const Moment moment = use.from == owner ? use.moment : holderIn(owner, use.from)->firstCall;
    node.isEarly = !node.initialises && moment < variable.setAt;
    variable.usedEarly |= node.isEarly;
    variable.writtenEarly |= node.isEarly && node.kind == NodeKind::Assign;
  }
  for (const Use& use : uses.variables) {
    if (use.node->variable->writtenEarly) use.node->initialises = false;
  }
}

}  // namespace

void analyseFlow(Tree& tree, const Uses& uses) {
  findBreakingRoutines(uses);
  findFirstCalls(tree, uses);
  findEarlyUses(uses);
}

}  // namespace tamaya::script
