#pragma once

#include "script/compiler.hpp"
#include "script/syntax/tree.hpp"

namespace tamaya::script {

// Binds every name and operator to what it means where it stands, decides where each variable lives, and then
// analyses the flow (see flow.hpp). Throws Error.
void resolve(Tree& tree, const Library& library, const CompileOptions& options);

}  // namespace tamaya::script
