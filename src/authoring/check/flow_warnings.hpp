#pragma once

#include <vector>

#include "authoring/check/call_graph.hpp"
#include "authoring/check/finding.hpp"

namespace tamaya::authoring {

// Warns of loops that would hang the game, tasks that are never resumed, and misspelt events.
void warnOfFlow(const script::Tree& tree, const CallGraph& graph, std::vector<Finding>& findings);

}  // namespace tamaya::authoring
