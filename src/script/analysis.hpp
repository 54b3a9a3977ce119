#pragma once

#include "script/compiler.hpp"
#include "script/syntax/tree.hpp"

namespace tamaya::script {

// A name that a script declares.
struct Symbol {
  enum class Kind : std::uint8_t { Variable, Constant, Parameter, Function, Sub, Task, Event };

  Position position = 0;
  Kind kind = Kind::Variable;
  // The text of the block in which it is seen. Both are 0 for the top level.
  Position from = 0;
  Position to = 0;
  // For a routine: its closing brace, and its number of parameters.
  Position end = 0;
  int arity = 0;
};

// A written use of a name.
struct Mention {
  Position position = 0;
  Position declaration = 0;
  const Builtin* builtin = nullptr;  // if it is set, there is no declaration
};

// What a script holds, as far as it can be read, for tools. It points into the Library.
struct Analysis {
  Sources sources;
  // Resolved but not optimised. A statement with a fault in its syntax is left out, and a name with one stays
  // a Name node, or an assignment with no variable.
  Tree tree{sources};
  std::vector<Fault> faults;  // in the order of their positions
  std::vector<Symbol> symbols;
  std::vector<Mention> mentions;
  std::vector<Include> includes;
};

// Reads a script as `compile` does, but goes on after each fault. Throws Error only if the file cannot be
// read. Several threads may call it at once.
std::unique_ptr<Analysis> analyse(const files::FileSystem& files, const std::string& path,
                                  const Library& library, const CompileOptions& options = {});

std::vector<std::string_view> keywordsOf(const Dialect& dialect);

}  // namespace tamaya::script
