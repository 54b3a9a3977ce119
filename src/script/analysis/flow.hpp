#pragma once

#include <vector>

#include "script/syntax/tree.hpp"

namespace tamaya::script {

// A node that names a variable, calls a routine or leaves one, and where it stands.
struct Use {
  Node* node = nullptr;
  Routine* from = nullptr;
  Moment moment = 0;
  bool inLoop = false;
};

// Each list is in the order of the text.
struct Uses {
  std::vector<Use> variables;
  std::vector<Use> calls;
  std::vector<Use> exits;  // each `break` outside a loop, and each `return` of the top level
};

// Finds the routines that a `break` may leave, and the uses of variables that may come before their first
// assignment. Only those need a check when they run.
void analyseFlow(Tree& tree, const Uses& uses);

}  // namespace tamaya::script
