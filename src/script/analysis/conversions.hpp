#pragma once

#include "script/syntax/tree.hpp"

namespace tamaya::script {

// Where there are ints: once the types are known, puts in a Cast wherever an operand or an assigned value is
// surely converted, and drops each Cast that changes nothing. An operation whose operands are then all ints,
// or all floats, needs no checks.
void spellOutConversions(Tree& tree, const Dialect& dialect);

}  // namespace tamaya::script
