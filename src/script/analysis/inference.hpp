#pragma once

#include "script/syntax/tree.hpp"

namespace tamaya::script {

// Gives every expression, variable and result of the reachable routines its type, and marks the expressions
// that have effects. Unless `precise` is set, variables and results may be anything.
void inferTypes(Tree& tree, const Dialect& dialect, bool precise);

}  // namespace tamaya::script
