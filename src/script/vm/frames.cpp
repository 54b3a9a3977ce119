#include "script/vm/frames.hpp"

#include <memory>

namespace tamaya::script {

Frames::Frames(const Program& program, std::size_t mostBytes) : bytesLeft_(mostBytes) {
  for (const CompiledRoutine& routine : program.routines) {
    pools_.push_back({nullptr, &program.code[routine.entry], routine.parameters.data(),
                      routine.owningRegisters, routine.plainRegisters});
  }
}

Frame* Frames::create(FramePool& pool) {
  const std::size_t count = pool.owningRegisters + kFirstPlainRegister + pool.plainRegisters;
  if (count * sizeof(Value) > bytesLeft_) {
    throw Error("the script's calls and tasks need too much memory; does a routine call itself without end?");
  }
  bytesLeft_ -= count * sizeof(Value);
  auto* registers = static_cast<Value*>(memory_.allocate(count * sizeof(Value), alignof(Frame)));
  std::uninitialized_default_construct_n(registers, count);
  return new (registers + pool.owningRegisters) Frame{nullptr, nullptr, &pool};
}

}  // namespace tamaya::script
