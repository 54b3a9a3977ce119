#pragma once

#include "script/dialect.hpp"
#include "script/syntax/tree.hpp"

namespace tamaya::script {

// Fills `tree.reachable` with the routines that can run, the top level first. If `rewrite` is set, it inlines
// small routines into them, works out what is constant, and turns each `loop (n) { yield; }` into a Sleep.
void optimise(Tree& tree, const Dialect& dialect, bool rewrite);

}  // namespace tamaya::script
