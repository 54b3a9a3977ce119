#pragma once

#include <memory_resource>
#include <vector>

#include "script/program.hpp"

namespace tamaya::script {

struct FramePool;

// One running call. A task is nothing more than a chain of these.
struct Frame {
  const Instruction* next = nullptr;  // where it goes on
  Frame* caller = nullptr;            // null for a task, an event or the top level
  FramePool* pool = nullptr;
  std::uint32_t laps = 0;  // see Schedule
  std::uint32_t depth = 0;

  Value* registers() { return reinterpret_cast<Value*>(this); }
};
static_assert(sizeof(Frame) == kFirstPlainRegister * sizeof(Value));

// The spare frames of one routine, with what a call needs to know of it close by.
struct FramePool {
  Frame* spare = nullptr;  // chained through `caller`, with their owning registers unset
  const Instruction* entry = nullptr;
  const Register* parameters = nullptr;
  int owningRegisters = 0;
  int plainRegisters = 0;
};

class Frames {
 public:
  Frames(const Program& program, std::size_t mostBytes);

  // The caller sets `next`, `caller` and `depth`. Throws Error when the memory for frames is used up.
  Frame* acquire(int routine) {
    FramePool& pool = pools_[routine];
    if (pool.spare == nullptr) [[unlikely]]
      return create(pool);
    return std::exchange(pool.spare, pool.spare->caller);
  }

  // Returns the frame's caller.
  static Frame* release(Frame* frame) {
    FramePool& pool = *frame->pool;
    for (int index = pool.owningRegisters; index > 0; --index)
      frame->registers()[-index].reset(Value::kNoneBits);
    return std::exchange(frame->caller, std::exchange(pool.spare, frame));
  }

  static void releaseChain(Frame* frame) {
    while (frame != nullptr) frame = release(frame);
  }

 private:
  Frame* create(FramePool& pool);

  std::vector<FramePool> pools_;
  std::pmr::monotonic_buffer_resource memory_;
  std::size_t bytesLeft_;
};

}  // namespace tamaya::script
