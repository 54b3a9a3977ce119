#pragma once

#include <span>

#include "script/program.hpp"

namespace tamaya::script {

// The jumps that lead to a place not yet written.
using Label = std::vector<std::uint32_t>;

constexpr bool isOwning(Register index) { return index < 0; }

// Writes the instructions of one routine, and hands out its registers as two stacks.
class Assembler {
 public:
  struct Mark {
    int owning = 0;
    int plain = 0;
  };

  Assembler(Program& program, CompiledRoutine& routine) : program_(program), routine_(routine) {
    routine.entry = here();
  }

  std::uint32_t here() const { return static_cast<std::uint32_t>(program_.code.size()); }
  // The same, for a place to which something other than the last instruction leads.
  std::uint32_t jumpTarget() { return lastTarget_ = here(); }
  // The reference lasts until the next instruction is added.
  Instruction& emit(Position position, Op op, Register a = 0, int b = 0, int c = 0);
  Instruction& jump(Label& label, Position position, Op op = Op::Jump, Register a = 0, int c = 0);
  Instruction& jumpBack(std::uint32_t target, Position position, Op op, Register a = 0, int c = 0);
  void bind(const Label& label);
  // An unconditional jump back, which takes over a step just before it.
  void closeLoop(std::uint32_t top, Position position);
  // After an element is read: spares that if only a test of the same element precedes it.
  void reuseTestedElement();
  // Returns the start of the list.
  int addOperands(std::span<const Value> operands);
  void loadConstant(Position position, Register target, const Value& value);

  // Throws Error if the routine has no registers left.
  Register allocate(Position position, bool owning);
  // One that can hold any value of the type.
  Register allocate(Position position, StaticType type);
  Mark mark() const { return used_; }
  // Frees the registers allocated since the mark. `release` also lets go of their arrays, so that the
  // variables which share them can change in place.
  void forget(Mark mark) { used_ = mark; }
  void release(Position position, Mark mark);

  // The index in Program::origins of the text being compiled.
  int origin = 0;

 private:
  const Value& interned(const Value& constant);

  Program& program_;
  CompiledRoutine& routine_;
  Mark used_;
  std::uint32_t lastTarget_ = 0;
  // For each owning register. A wide int may be left behind in one, as it never changes.
  std::vector<bool> holdsArrays_;
};

}  // namespace tamaya::script
