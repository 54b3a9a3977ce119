#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "script/bytecode.hpp"
#include "script/dialect.hpp"
#include "script/syntax/sources.hpp"

namespace tamaya::script {

struct CompiledRoutine {
  std::uint32_t entry = 0;
  int owningRegisters = 0;
  int plainRegisters = 0;
  // Where the arguments go. A last one takes the enclosing environment, if there is one.
  std::vector<Register> parameters;
};

// A routine's text, compiled by itself or inlined at `calledAt` in another.
struct Origin {
  std::string routine;
  int caller = -1;
  Position calledAt = 0;
};

// What is known of an instruction besides how to run it.
struct Site {
  Position position = 0;
  int origin = 0;
  // For an instruction at which a thread can stand while an event arrives: the end of its innermost block.
  std::uint32_t blockEnd = 0;
};

struct Program {
  Dialect dialect;
  std::vector<Instruction> code;
  std::vector<Value> operands;        // see binding::operand
  std::vector<Value> constants;       // keeps alive the arrays that instructions name
  std::unordered_set<Value> strings;  // equal literals are one array, which tables know at a glance
  std::vector<Value> stringsInOrder;
  std::vector<CompiledRoutine> routines;  // the top level is first
  std::unordered_map<std::string, int> events;
  int globalCount = 0;

  Sources sources;
  std::vector<Site> sites;  // one for each instruction
  std::vector<Origin> origins;

  const Site& siteOf(const Instruction* instruction) const { return sites[instruction - code.data()]; }
};

}  // namespace tamaya::script
