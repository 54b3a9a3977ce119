// The dispatch loop. bytecode.hpp says what each instruction does.

// GCC would merge the instructions' final jumps, which are apart on purpose.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-crossjumping", "no-gcse", "no-tree-tail-merge", "fp-contract=off")
#endif

#include <cmath>
#include <functional>
#include <memory>

#include "base/maths.hpp"
#include "script/probe.hpp"
#include "script/vm/interpreter.hpp"

namespace tamaya::script {
namespace {

// What these cost beside an instruction, roughly, so that an endless loop of any kind ends in seconds.
constexpr int kNativeSteps = 80;
constexpr int kResultSteps = 24;
constexpr int kNestedResultSteps = 200;
constexpr int kCallSteps = 16;
constexpr int kDivisionSteps = 4;
constexpr int kMathsSteps = 12;
constexpr std::size_t kSleepersPerStep = 16;

constexpr double kLongestSleep = 0x1p39;

Value::Bits bitsOf(double number) { return std::bit_cast<Value::Bits>(number); }

// Unboxed ints.
std::int64_t intIn(const Value& held) { return held.narrowInt(); }
Value::Bits unboxed(std::int64_t number) { return Value::kIntZero + static_cast<Value::Bits>(number); }
bool isWide(Value::Bits bits) { return bits >> Value::kTagShift == Value::kWideTag >> Value::kTagShift; }
Value::Bits unbox(const Value& boxed) {
  if (isWide(boxed.bits())) [[unlikely]]
    return unboxed(boxed.toInteger());
  return boxed.bits();
}
[[gnu::always_inline]] inline void box(Value& target, const Value& held) {
  if (held.isNarrowInt() && !target.isCounted()) [[likely]]
    return target.overwrite(held.bits());
  target = Value(intIn(held));
}

bool areSameScalarKind(const Value& left, const Value& right) {
  return (left.bits() ^ right.bits()) >> Value::kTagShift == 0 && left.bits() >= Value::kBoolTag &&
         !left.isCounted();
}

// Sets the result only for two floats or narrow ints, on which ints wrap round.
template <class Operation>
[[gnu::always_inline]] inline bool onNumbers(const Value& left, const Value& right, Operation operation,
                                             Value::Bits& result) {
  if (left.isReal()) {
    if (!right.isReal() && !right.isNarrowInt()) return false;
    result = bitsOf(operation(left.real(), right.toNumber()));
  } else if (left.isNarrowInt() && right.isReal()) {
    result = bitsOf(operation(left.toNumber(), right.real()));
  } else {
    if (!left.isNarrowInt() || !right.isNarrowInt()) return false;
    result = Value(operation(left.bits() - Value::kIntZero, right.bits() - Value::kIntZero)).take();
  }
  return true;
}

// Of a built-in's result. One that was stored somewhere is only shared, which costs nothing.
std::int64_t stepsToMake(const Value& result) {
  if (!result.isArray() || result.storage().references > 1) return 0;
  return std::int64_t{result.storage().size} *
         (result.storage().depth > 1 ? kNestedResultSteps : kResultSteps);
}

[[gnu::always_inline]] inline void putResult(Value* registers, Register target, Value::Bits owned) {
  target < 0 ? registers[target].reset(owned) : registers[target].overwrite(owned);
}

Value newEnvironment(int fields) {
  Value environment = newArray(fields);
  Array& array = environment.storage();
  std::uninitialized_default_construct_n(array.data(), fields);
  array.size = fields;
  // Its fields may come to hold arrays, which it must release.
  array.depth = 2;
  return environment;
}

}  // namespace

inline Frame* Interpreter::prepareCall(const Instruction& call, const Value* registers) {
  work_.spend(kCallSteps);
  Frame* frame = frames_.acquire(call.more.c);
  const Value* arguments = program_->operands.data() + call.b;
  const Register* parameters = frame->pool->parameters;
  for (int index = 0; index < call.more.d; ++index) {
    const Value& argument = binding::operand(registers, arguments[index]);
    const Register parameter = parameters[index];
    frame->registers()[parameter].overwrite(parameter < 0 ? argument.share() : argument.bits());
  }
  return frame;
}

inline Value& Interpreter::variableOf(const Instruction& instruction, Value* registers) {
  if ((instruction.mode & (kGlobalVariable | kCapturedVariable)) == 0) return registers[instruction.more.c];
  if ((instruction.mode & kGlobalVariable) != 0) return globals_[instruction.more.c];
  return registers[instruction.more.d].storage().data()[instruction.more.c];
}

inline void Interpreter::store(const Instruction& instruction, Value* registers) {
  Value& variable = variableOf(instruction, registers);
  Value& source = registers[instruction.a];
  if ((instruction.mode & kChecksType) != 0 && typeCodeOf(variable) != typeCodeOf(source)) {
    if ((instruction.mode & kRequiresSet) != 0 && variable.isNone()) unset(&instruction);
    if (hasInts_) {
      variable = typed::cast(source, typeCodeOf(variable), typed::Casting::Implicit, work_);
      if ((instruction.mode & kTakesValue) != 0) source = {};
      return;
    }
    checkReplacement(variable, source);
  }
  variable.reset((instruction.mode & kTakesValue) != 0 ? source.take() : source.share());
}

inline int Interpreter::order(const Value& left, const Value& right) {
  if (left.isReal() && right.isReal()) return orderOf(left.real(), right.real());
  if (areSameScalarKind(left, right)) return orderOf(left.bits(), right.bits());
  if (left.bits() == right.bits() && left.isString()) return 0;
  return hasInts_ ? typed::compare(left, right, work_) : compareAlike(left, right, work_);
}

Value Interpreter::makeList(const Instruction& instruction, const Value* registers) {
  Value list = newArray(instruction.more.d);
  for (const Value& word : std::span(program_->operands).subspan(instruction.b, instruction.more.d)) {
    const Value& element = binding::operand(registers, word);
    Array& array = list.storage();
    if (element.isReal() && (array.size == 0 || array.type == kArrayLevel)) {
      array.type = kArrayLevel;
      new (array.data() + array.size++) Value(element);
    } else {
      append(list, element, work_);
    }
  }
  work_.spend(kCallSteps + instruction.more.d);
  return list;
}

// Each instruction ends in a jump of its own (a GNU extension), which processors predict far better than a
// shared one. NOLINTBEGIN(bugprone-macro-parentheses)
#define DISPATCH() goto* table[static_cast<int>(pc->op)]
#define NEXT() \
  ++pc;        \
  DISPATCH()
#define JUMP_IF(condition) \
  if (condition) {         \
    pc += pc->b;           \
    DISPATCH();            \
  }                        \
  NEXT()
#define LOOP_IF(condition)  \
  if (condition) {          \
    work_.spend(2 - pc->b); \
    pc += pc->b;            \
    DISPATCH();             \
  }                         \
  NEXT()
#define SWITCH_TO(nextFrame)    \
  r = (nextFrame)->registers(); \
  pc = FRAME->next;             \
  DISPATCH()
#define SET_REAL(number)       \
  A.overwrite(bitsOf(number)); \
  NEXT()
#define SET_BITS(bits) \
  A.overwrite(bits);   \
  NEXT()
#define SET_INT(number) SET_BITS(unboxed(number))
#define ON_VALUES(Operation)                                                                   \
  {                                                                                            \
    Value::Bits result = 0;                                                                    \
    putResult(r, pc->a, onNumbers(B, C, Operation(), result) ? result : calculate(*pc, B, C)); \
    NEXT();                                                                                    \
  }
#define CASTING typed::Casting(pc->mode)
#define FRAME reinterpret_cast<Frame*>(r)
#define A r[pc->a]
#define B r[pc->b]
#define C r[pc->more.c]
#define K pc->number()
#define N pc->integer()
#define HANDLER(name, fields) &&name,
#define WATCHER(name, fields) &&watch,
// NOLINTEND(bugprone-macro-parentheses)

void Interpreter::execute(const Pause pause) {
  // NOLINTBEGIN(modernize-avoid-c-arrays)
  static const void* const kHandlers[] = {TAMAYA_OPCODES(HANDLER)};
  static const void* const kWatchers[] = {TAMAYA_OPCODES(WATCHER)};
  // NOLINTEND(modernize-avoid-c-arrays)
  const bool isWatched = pause.frame != nullptr || (probe_ != nullptr && probe_->isSampling);
  const void* const* const table = isWatched ? kWatchers : kHandlers;
  const Value* const operands = program_->operands.data();
  Value* const globals = globals_.data();
  Value* r = schedule_.current()->registers();
  const Instruction* pc = FRAME->next;
  interrupted_ = false;

  // clang-format off
  try {
    work_.spend(kNativeSteps);
    DISPATCH();

  watch:
    if (probe_ != nullptr && probe_->isSampleDue && probe_->isSampling) [[unlikely]] sample(pc);
    watched_ = pc;
    if (FRAME == pause.frame && (pc >= pause.end || (pc->op >= Op::Return && pc->op <= Op::Break))) {
      FRAME->next = pc;
      return;
    }
    goto* kHandlers[static_cast<int>(pc->op)];

  Constant:  A.overwrite(pc->constant); NEXT();
  Move:      A.overwrite(B.bits()); NEXT();
  GetGlobal: A.overwrite(globals[pc->more.c].bits()); NEXT();
  GetField:  A.overwrite(B.storage().data()[pc->more.c].bits()); NEXT();
  SetGlobal: globals[pc->more.c].overwrite(A.bits()); NEXT();
  SetField:  B.storage().data()[pc->more.c].overwrite(A.bits()); NEXT();
  Copy:      A = B; NEXT();
  Store:     store(*pc, r); NEXT();
  Index: {
    const std::size_t index = checkIndex(B, C);
    A.overwrite(B.storage().data()[index].bits());
    NEXT();
  }
  IndexN: {
    const auto index = static_cast<std::uint32_t>(pc->more.c);
    if (!B.isArray() || index >= B.storage().size) [[unlikely]] checkOtherIndex(B, index);
    A.overwrite(B.storage().data()[index].bits());
    NEXT();
  }
  IndexNear: {
    const std::size_t index = checkIndex(B, C.real() + pc->more.d);
    A.overwrite(B.storage().data()[index].bits());
    NEXT();
  }
  Clear:
    for (int index = 0; index < pc->more.c; ++index) r[pc->a - index].reset(Value::kNoneBits);
    NEXT();
  Detach: {
    // An empty array stays, because its type decides what may replace it.
    Value& variable = variableOf(*pc, r);
    if (variable.bits() == A.bits() && !variable.elements().empty()) variable.reset(Value::kNoneBits);
    NEXT();
  }
  SetElement: {
    Value& array = variableOf(*pc, r);
    const std::size_t index = checkIndex(array, B);
    Array& storage = array.storage();
    if (A.isReal() && storage.data()[index].isReal() && storage.references == 1) [[likely]] {
      storage.data()[index].overwrite(A.bits());
      storage.hash = 0;
    } else {
      setElement(array, B, A, work_);
    }
    NEXT();
  }
  NewEnvironment: A = newEnvironment(pc->more.c); work_.spend(kCallSteps + pc->more.c); NEXT();
  RequireSet:     if (A.isNone()) unset(pc); NEXT();

  ToNumber:     SET_REAL(B.toNumber());
  ToOperand:    SET_REAL(B.isReal() ? B.real() : arithmeticOperand(B));
  ToSumOperand: SET_REAL(B.isReal() ? B.real() : sumOperand(B));

  Add:        SET_REAL(B.real() + C.real());
  Subtract:   SET_REAL(B.real() - C.real());
  Multiply:   SET_REAL(B.real() * C.real());
  Divide:     SET_REAL(B.real() / C.real());
  Remainder:  work_.charge(kMathsSteps); SET_REAL(signedRemainder(B.real(), C.real()));
  Power:      work_.charge(4 * kMathsSteps); SET_REAL(power(B.real(), C.real()));
  MultiplyAdd: SET_REAL(B.real() * C.real() + r[pc->more.d].real());
  AddK:       SET_REAL(B.real() + K);
  MultiplyK:  SET_REAL(B.real() * K);
  DivideK:    SET_REAL(B.real() / K);
  RemainderK: work_.charge(kMathsSteps); SET_REAL(signedRemainder(B.real(), K));
  KSubtract:  SET_REAL(K - B.real());
  KDivide:    SET_REAL(K / B.real());
  Negate:     SET_REAL(-B.real());
  Absolute:   SET_REAL(std::abs(B.real()));
  Unary:      work_.charge(kMathsSteps); SET_REAL(pc->unary(B.real()));
  Binary:     work_.charge(kMathsSteps); SET_REAL(pc->binary(r[pc->low()].real(), r[pc->high()].real()));

  SingleAdd:       SET_REAL(single(B.real() + C.real()));
  SingleSubtract:  SET_REAL(single(B.real() - C.real()));
  SingleMultiply:  SET_REAL(single(B.real() * C.real()));
  SingleDivide:    SET_REAL(single(B.real() / C.real()));
  SingleAddK:      SET_REAL(single(B.real() + K));
  SingleMultiplyK: SET_REAL(single(B.real() * K));
  SingleDivideK:   SET_REAL(single(B.real() / K));
  SingleKSubtract: SET_REAL(single(K - B.real()));
  SingleKDivide:   SET_REAL(single(K / B.real()));
  Narrow:          narrow(A); NEXT();

  AddAny:      A = B.isReal() && C.isReal() ? Value(B.real() + C.real()) : sum(B, C, 1, work_); NEXT();
  SubtractAny: A = B.isReal() && C.isReal() ? Value(B.real() - C.real()) : sum(B, C, -1, work_); NEXT();
  Step:        A.overwrite(step(B, pc->more.c).take()); NEXT();
  Not:         A.overwrite(Value(!B.toBool()).take()); NEXT();
  Test:        A.overwrite(Value(holds(Relation{pc->mode}, order(B, C))).take()); NEXT();
  Compare:     SET_REAL(order(B, C));
  Length:      SET_REAL(B.isArray() ? B.storage().size : 0);
  List:        A = makeList(*pc, r); NEXT();
  Append:      append(A, B, work_); NEXT();
  Concatenate: concatenate(A, B, work_); NEXT();
  Erase:       erase(A, checkIndex(A, B), work_); NEXT();
  Slice: {
    const Value* words = operands + pc->b;
    const Value& array = binding::operand(r, words[0]);
    const Value& begin = binding::operand(r, words[1]);
    const Value& end = binding::operand(r, words[2]);
    A = hasInts_ ? typed::slice(array, begin.toInteger(), end.toInteger(), work_) : slice(array, begin, end, work_);
    NEXT();
  }

  ConstantInt:  SET_INT(N);
  Box:          box(A, B); NEXT();
  Unbox:        SET_BITS(unbox(B));
  IntToFloat:   SET_REAL(static_cast<double>(intIn(B)));
  LengthInt:    SET_INT(B.isArray() ? B.storage().size : 0);
  GetGlobalInt: SET_BITS(unbox(globals[pc->more.c]));
  GetFieldInt:  SET_BITS(unbox(B.storage().data()[pc->more.c]));
  SetGlobalInt: box(globals[pc->more.c], A); NEXT();
  SetFieldInt:  box(B.storage().data()[pc->more.c], A); NEXT();

  AddInt:        SET_BITS(B.bits() + C.bits() - Value::kIntZero);
  SubtractInt:   SET_BITS(B.bits() - C.bits() + Value::kIntZero);
  MultiplyInt:   SET_BITS((B.bits() - Value::kIntZero) * (C.bits() - Value::kIntZero) + Value::kIntZero);
  DivideInt:     work_.charge(kDivisionSteps); SET_INT(typed::quotient(intIn(B), intIn(C)));
  RemainderInt:  work_.charge(kDivisionSteps); SET_INT(typed::remainder(intIn(B), intIn(C)));
  BitAnd:        SET_INT(intIn(B) & intIn(C));
  BitOr:         SET_INT(intIn(B) | intIn(C));
  BitXor:        SET_INT(intIn(B) ^ intIn(C));
  ShiftLeft:     SET_INT(typed::shiftLeft(intIn(B), intIn(C)));
  ShiftRight:    SET_INT(typed::shiftRight(intIn(B), intIn(C)));
  AddIntK:       SET_BITS(B.bits() + pc->constant);
  KSubtractInt:  SET_BITS(pc->constant - B.bits() + 2 * Value::kIntZero);
  MultiplyIntK:  SET_BITS((B.bits() - Value::kIntZero) * pc->constant + Value::kIntZero);
  RemainderIntK: work_.charge(kDivisionSteps); SET_INT(typed::remainder(intIn(B), N));
  BitAndK:       SET_INT(intIn(B) & N);
  ShiftRightK:   SET_INT(typed::shiftRight(intIn(B), N));

  ToFloat: SET_REAL(B.isReal() || B.isNarrowInt() ? B.toNumber() : typed::cast(B, typed::kFloat, CASTING, work_).real());
  ToInt:   SET_INT(B.isReal() ? toWhole(B.real()) : B.isNarrowInt() ? intIn(B) : typed::cast(B, typed::kInt, CASTING, work_).toInteger());
  ToLimit: SET_INT(limitOf(B));
  Item: {
    const std::size_t index = typed::position(B, static_cast<std::int64_t>(C.bits() - Value::kIntZero + pc->more.d));
    const Value& element = B.storage().data()[index];
    SET_BITS(isWide(element.bits()) && pc->mode != 0 ? unbox(element) : element.bits());
  }
  ItemN: {
    const std::size_t index = typed::position(B, pc->more.c);
    const Value& element = B.storage().data()[index];
    SET_BITS(isWide(element.bits()) && pc->mode != 0 ? unbox(element) : element.bits());
  }
  SetItem: {
    Value& array = variableOf(*pc, r);
    const std::size_t index = typed::position(array, intIn(B));
    Array& storage = array.storage();
    Value& old = storage.data()[index];
    if (((A.isReal() && old.isReal()) || areSameScalarKind(A, old)) && storage.references == 1) [[likely]] {
      old.overwrite(A.bits());
      storage.hash = 0;
    } else {
      setItem(array, B, A);
    }
    NEXT();
  }
  SetItemInt: {
    Value& array = variableOf(*pc, r);
    const std::size_t index = typed::position(array, intIn(B));
    Array& storage = array.storage();
    if (A.isNarrowInt() && storage.data()[index].isNarrowInt() && storage.references == 1) [[likely]] {
      storage.data()[index].overwrite(A.bits());
      storage.hash = 0;
    } else {
      setItem(array, B, Value(intIn(A)));
    }
    NEXT();
  }
  SetPath:
  JoinPath:
  PushPath: changeAlongPath(*pc, variableOf(*pc, r), r); NEXT();
  ListTyped: {
    Value list = newArray(pc->more.d);
    addToList(list, *pc, r);
    A = std::move(list);
  }
    NEXT();
  ListMore:    addToList(A, *pc, r); NEXT();
  AppendTyped: typed::append(A, B, work_); NEXT();
  Join:        typed::concatenate(A, B, true, work_); NEXT();
  JoinOne:     typed::concatenateOne(A, B, true, work_); NEXT();
  EraseTyped:  erase(A, typed::position(A, B.toInteger()), work_); NEXT();
  BadPointer: {
    const int argumentCount = pc->more.c;
    pc = (schedule_.current() = Frames::release(FRAME))->next - 1;
    badPointer(argumentCount);
  }
  AddValues:      ON_VALUES(std::plus<>)
  SubtractValues: ON_VALUES(std::minus<>)
  MultiplyValues: ON_VALUES(std::multiplies<>)
  Calculate:      putResult(r, pc->a, calculate(*pc, B, C)); NEXT();
  Convert:        putResult(r, pc->a, typed::cast(B, static_cast<TypeCode>(pc->more.c), CASTING, work_).take()); NEXT();

  Jump:                JUMP_IF(true);
  JumpIf:              JUMP_IF(A.toBool());
  JumpUnless:          JUMP_IF(!A.toBool());
  JumpTest:            JUMP_IF(holds(Relation{pc->mode}, order(A, C)));
  JumpLess:            JUMP_IF(A.real() < C.real());
  JumpEqual:           JUMP_IF(A.real() == C.real());
  JumpLessOrEqual:     JUMP_IF(A.real() <= C.real());
  JumpGreater:         JUMP_IF(!(A.real() <= C.real()));
  JumpNotEqual:        JUMP_IF(A.real() != C.real());
  JumpGreaterOrEqual:  JUMP_IF(!(A.real() < C.real()));
  JumpLessK:           JUMP_IF(A.real() < K);
  JumpEqualK:          JUMP_IF(A.real() == K);
  JumpLessOrEqualK:    JUMP_IF(A.real() <= K);
  JumpGreaterK:        JUMP_IF(!(A.real() <= K));
  JumpNotEqualK:       JUMP_IF(A.real() != K);
  JumpGreaterOrEqualK: JUMP_IF(!(A.real() < K));
  JumpLessInt:            JUMP_IF(intIn(A) < intIn(C));
  JumpEqualInt:           JUMP_IF(A.bits() == C.bits());
  JumpLessOrEqualInt:     JUMP_IF(intIn(A) <= intIn(C));
  JumpGreaterInt:         JUMP_IF(intIn(A) > intIn(C));
  JumpNotEqualInt:        JUMP_IF(A.bits() != C.bits());
  JumpGreaterOrEqualInt:  JUMP_IF(intIn(A) >= intIn(C));
  JumpLessIntK:           JUMP_IF(intIn(A) < N);
  JumpEqualIntK:          JUMP_IF(intIn(A) == N);
  JumpLessOrEqualIntK:    JUMP_IF(intIn(A) <= N);
  JumpGreaterIntK:        JUMP_IF(intIn(A) > N);
  JumpNotEqualIntK:       JUMP_IF(intIn(A) != N);
  JumpGreaterOrEqualIntK: JUMP_IF(intIn(A) >= N);

  Loop: LOOP_IF(true);
  StepAndLoop:    A.overwrite(bitsOf(A.real() + K)); LOOP_IF(true);
  StepIntAndLoop: A.overwrite(A.bits() + pc->constant); LOOP_IF(true);
  AscendInt:  A.overwrite(A.bits() + 1); LOOP_IF(intIn(A) < intIn(C));
  AscendIntK: A.overwrite(A.bits() + 1); LOOP_IF(intIn(A) < N);
  Repeat: {
    const double left = A.real();
    A.overwrite(bitsOf(left - 1));
    LOOP_IF(left > 0);
  }
  Ascend: {
    const double counter = A.real() + 1;
    A.overwrite(bitsOf(counter));
    LOOP_IF(!(C.real() <= counter));
  }
  AscendK: {
    const double counter = A.real() + 1;
    A.overwrite(bitsOf(counter));
    LOOP_IF(!(K <= counter));
  }

  Native:
    FRAME->next = pc + 1;
    nativeCall_ = pc;
    work_.spend(kNativeSteps);
    Value::release(pc->thunk(host_, r, operands + pc->b));
    if (interrupted_) [[unlikely]] goto reload;
    NEXT();
  NativeValue: {
    FRAME->next = pc + 1;
    nativeCall_ = pc;
    work_.spend(kNativeSteps);
    const Value::Bits result = pc->thunk(host_, r, operands + pc->b);
    putResult(r, pc->a, result);
    if (pc->a < 0) work_.charge(stepsToMake(A));
    if (interrupted_) [[unlikely]] goto reload;
    NEXT();
  }
  reload:
    if (suspended_) {
      FRAME->next = pc;
      return;
    }
    SWITCH_TO(afterNestedEvent(FRAME, pc));

  Call: {
    if (FRAME->depth >= limits_.callDepth) tooDeep();
    Frame* callee = prepareCall(*pc, r);
    FRAME->next = pc + 1;
    callee->caller = FRAME;
    callee->depth = FRAME->depth + 1;
    schedule_.current() = callee;
    r = callee->registers();
    pc = callee->pool->entry;
    DISPATCH();
  }
  Spawn: {
    if (schedule_.taskCount() >= limits_.tasks) tooManyTasks();
    Frame* task = prepareCall(*pc, r);
    FRAME->next = pc + 1;
    task->caller = nullptr;
    task->depth = 0;
    schedule_.insert(task);
    if (probe_ != nullptr) [[unlikely]] noteTask(task, pc);
    r = task->registers();
    pc = task->pool->entry;
    DISPATCH();
  }
  OnBreak: NEXT();
  Return: {
    const Value::Bits result = A.share();
    r = (schedule_.current() = Frames::release(FRAME))->registers();
    pc = FRAME->next;
    putResult(r, pc[-1].a, result);
    DISPATCH();
  }
  ReturnPlain: {
    const Value::Bits result = A.bits();
    r = (schedule_.current() = Frames::release(FRAME))->registers();
    pc = FRAME->next;
    putResult(r, pc[-1].a, result);
    DISPATCH();
  }
  Leave: {
    Frame* caller = schedule_.current() = Frames::release(FRAME);
    if (caller == nullptr && schedule_.onMainThread()) return;
    SWITCH_TO(caller != nullptr ? caller : schedule_.remove());
  }
  Break: {
    Frame* caller = schedule_.current() = Frames::release(FRAME);
    if (caller == nullptr && schedule_.onMainThread()) return;
    if (caller != nullptr) caller->next += caller->next->b;
    SWITCH_TO(caller != nullptr ? caller : breakOutOfTask());
  }

  Yield:
    FRAME->next = pc + 1;
  passOn:
    if (schedule_.onMainThread()) work_.charge(static_cast<std::int64_t>(schedule_.taskCount() / kSleepersPerStep));
    SWITCH_TO(schedule_.yield());
  Sleep:
    if (B.real() > 0 && !schedule_.onMainThread()) [[likely]] {
      const double count = std::min(B.real(), kLongestSleep);
      const auto whole = static_cast<std::int64_t>(count);
      FRAME->next = pc + 2;
      SWITCH_TO(schedule_.sleep(whole + (static_cast<double>(whole) < count ? 1 : 0)));
    }
    A.overwrite(B.bits());
    NEXT();
  SleepOn:
    if (A.real() > 0) {
      work_.spend(kCallSteps);
      A.overwrite(bitsOf(A.real() - 1));
      FRAME->next = pc;
      goto passOn;
    }
    NEXT();
  Stall: goto passOn;
  } catch (...) {
    rethrowAt(pc);
  }
  // clang-format on
}

}  // namespace tamaya::script
