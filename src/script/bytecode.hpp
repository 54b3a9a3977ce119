#pragma once

// The instruction set.
//
// A routine's registers lie on both sides of its frame's header. Those at negative indices own a reference to
// any array in them, and are released with the frame. The others are plain: they hold scalars, or borrow an
// array for as long as the compiler knows that its owner cannot change, and are written without looking at
// what they held.
//
// What is known to be an int is kept in a plain register unboxed: as its sum with Value::kIntZero, in all 64
// bits. For a narrow int that is the Value itself, so only one that may be wide needs Box and Unbox.

#include <cstdint>

#include "script/binding.hpp"

namespace tamaya::script {

// Each entry gives the fields that the disassembler shows:
//   a-d    registers             k  a constant            g  the global in c
//   j      a jump, in b          f  the field c of b      l  the operand list that starts at b
//   v      the variable that mode, c and d name           r  the relation in mode
//   o      the number d          i  an int constant       m  the number in mode   s  the a operands at b
//   n      the number c          p  the routine c         x  the built-in        2  two registers packed in b
// clang-format off
#define TAMAYA_OPCODES(OP)                                                                                    \
  /* These write a plain register, without counting references. */                                            \
  OP(Constant, "ak")                                                                                          \
  OP(Move, "ab")                                                                                              \
  OP(GetGlobal, "ag")                                                                                         \
  OP(GetField, "af")                                                                                          \
  OP(Index, "abc") OP(IndexN, "abn")                                                                          \
  OP(IndexNear, "abco")      /* b[c + offset], for a real c */                                                \
  /* a is a scalar, and so is what it replaces. */                                                            \
  OP(SetGlobal, "ga")                                                                                         \
  OP(SetField, "fa")                                                                                          \
  /* These count references. */                                                                               \
  OP(Copy, "ab")                                                                                              \
  OP(Clear, "an")            /* n registers, from a downwards */                                              \
  OP(Store, "va")            /* see StoreFlags */                                                             \
  OP(Detach, "va")           /* v lets go of its array if a holds it too, so that a can change in place */    \
  OP(SetElement, "vba")      /* v[b] = a */                                                                   \
  OP(NewEnvironment, "an")   /* of n unset fields; the first is for the enclosing environment */              \
  OP(RequireSet, "a")                                                                                         \
  /* Conversions to a real. */                                                                                \
  OP(ToNumber, "ab")         /* as for a built-in's argument */                                               \
  OP(ToOperand, "ab")        /* "no value" is an error */                                                     \
  OP(ToSumOperand, "ab")     /* so is an array */                                                             \
  /* Arithmetic on what are known to be reals. */                                                             \
  OP(Add, "abc") OP(Subtract, "abc") OP(Multiply, "abc") OP(Divide, "abc") OP(Remainder, "abc")               \
  OP(Power, "abc") OP(MultiplyAdd, "abcd") /* b * c + d, rounded twice */                                     \
  OP(AddK, "abk") OP(MultiplyK, "abk") OP(DivideK, "abk") OP(RemainderK, "abk")                               \
  OP(KSubtract, "akb") OP(KDivide, "akb")                                                                     \
  /* The same, rounded to single precision. */                                                                \
  OP(SingleAdd, "abc") OP(SingleSubtract, "abc") OP(SingleMultiply, "abc") OP(SingleDivide, "abc")            \
  OP(SingleAddK, "abk") OP(SingleMultiplyK, "abk") OP(SingleDivideK, "abk")                                   \
  OP(SingleKSubtract, "akb") OP(SingleKDivide, "akb")                                                         \
  OP(Narrow, "a")            /* of any value */                                                               \
  OP(Negate, "ab") OP(Absolute, "ab")                                                                         \
  OP(Unary, "axb") OP(Binary, "ax2")                                                                          \
  /* Operations on any value. */                                                                              \
  OP(AddAny, "abc") OP(SubtractAny, "abc")                                                                    \
  OP(Step, "abn")                                                                                             \
  OP(Not, "ab") OP(Test, "abrc") OP(Compare, "abc") OP(Length, "ab")                                          \
  OP(List, "al")                                                                                              \
  OP(Slice, "al")                                                                                             \
  OP(Append, "ab") OP(Concatenate, "ab") OP(Erase, "ab") /* a changes in place */                             \
  /* Unboxed ints. The first five of the arithmetic, and the bit operations, are in the order of Intrinsic. */ \
  OP(ConstantInt, "ai") OP(Box, "ab") OP(Unbox, "ab") OP(IntToFloat, "ab") OP(LengthInt, "ab")                \
  OP(GetGlobalInt, "ag") OP(GetFieldInt, "af") OP(SetGlobalInt, "ga") OP(SetFieldInt, "fa")                   \
  OP(AddInt, "abc") OP(SubtractInt, "abc") OP(MultiplyInt, "abc") OP(DivideInt, "abc")                        \
  OP(RemainderInt, "abc")                                                                                     \
  OP(BitAnd, "abc") OP(BitOr, "abc") OP(BitXor, "abc") OP(ShiftLeft, "abc") OP(ShiftRight, "abc")             \
  OP(AddIntK, "abi") OP(KSubtractInt, "aib") OP(MultiplyIntK, "abi") OP(RemainderIntK, "abi")                 \
  OP(BitAndK, "abi") OP(ShiftRightK, "abi")                                                                   \
  /* The operations of typed/operations.hpp. Indexes are unboxed, and mode is a Casting where there is one. */ \
  OP(ToFloat, "ab") OP(ToInt, "ab")                                                                           \
  OP(ToLimit, "ab")          /* the least int that is not below b */                                          \
  OP(Item, "abco") OP(ItemN, "abn") /* b[c + offset] and b[n], unboxed if mode is set */                      \
  OP(SetItem, "vba") OP(SetItemInt, "vba")                                                                    \
  OP(SetPath, "vs") OP(JoinPath, "vs") OP(PushPath, "vs") /* indexes, then x: = x, ~= x and ~= [x] */         \
  OP(ListTyped, "al") OP(ListMore, "al")                                                                      \
  OP(AppendTyped, "ab") OP(Join, "ab") OP(JoinOne, "ab") OP(EraseTyped, "ab")                                 \
  OP(BadPointer, "n")        /* fails in the caller, which passed n arguments */                              \
  /* These write a register of either kind. Mode is the Intrinsic, and d is Operator::keepsType. */           \
  OP(AddValues, "abc") OP(SubtractValues, "abc") OP(MultiplyValues, "abc") OP(Calculate, "abmc")              \
  OP(Convert, "abn")         /* to the type n */                                                              \
  /* Jumps forwards. Those on reals are in the order of Relation. */                                          \
  OP(Jump, "j") OP(JumpIf, "aj") OP(JumpUnless, "aj") OP(JumpTest, "arcj")                                    \
  OP(JumpLess, "acj") OP(JumpEqual, "acj") OP(JumpLessOrEqual, "acj")                                         \
  OP(JumpGreater, "acj") OP(JumpNotEqual, "acj") OP(JumpGreaterOrEqual, "acj")                                \
  OP(JumpLessK, "akj") OP(JumpEqualK, "akj") OP(JumpLessOrEqualK, "akj")                                      \
  OP(JumpGreaterK, "akj") OP(JumpNotEqualK, "akj") OP(JumpGreaterOrEqualK, "akj")                             \
  OP(JumpLessInt, "acj") OP(JumpEqualInt, "acj") OP(JumpLessOrEqualInt, "acj")                                \
  OP(JumpGreaterInt, "acj") OP(JumpNotEqualInt, "acj") OP(JumpGreaterOrEqualInt, "acj")                       \
  OP(JumpLessIntK, "aij") OP(JumpEqualIntK, "aij") OP(JumpLessOrEqualIntK, "aij")                             \
  OP(JumpGreaterIntK, "aij") OP(JumpNotEqualIntK, "aij") OP(JumpGreaterOrEqualIntK, "aij")                    \
  /* Jumps backwards, which spend a step for each instruction that they cross. */                             \
  OP(Loop, "j")                                                                                               \
  OP(StepAndLoop, "akj") OP(StepIntAndLoop, "aij") /* adds the constant to a first */                         \
  OP(Repeat, "aj")           /* if a > 0, takes 1 from it and jumps */                                        \
  OP(Ascend, "acj") OP(AscendK, "akj") /* adds 1 to a, and jumps while it is below the limit */               \
  OP(AscendInt, "acj") OP(AscendIntK, "aij")                                                                  \
  /* Calls. A result's register may be of either kind. */                                                     \
  OP(Native, "xl") OP(NativeValue, "axl")                                                                     \
  OP(Call, "apl") OP(Spawn, "pl")                                                                             \
  OP(OnBreak, "j")           /* follows a call: where a Break in the callee leads */                          \
  OP(Return, "a") OP(ReturnPlain, "a") OP(Leave, "") OP(Break, "")                                             \
  /* Tasks. */                                                                                                \
  OP(Yield, "")                                                                                               \
  OP(Sleep, "ab")            /* b yields; a task skips the next instruction, the main thread sets a for it */ \
  OP(SleepOn, "a")           /* yields a times */                                                             \
  OP(Stall, "")              /* yields for ever; never compiled, but lent to a task that must not run */
// clang-format on

enum class Op : std::uint8_t {
#define TAMAYA_OPCODE(name, fields) name,
  TAMAYA_OPCODES(TAMAYA_OPCODE)
#undef TAMAYA_OPCODE
};

// The mode of an instruction that names a variable: by default the register c.
enum StoreFlags : std::uint8_t {
  kGlobalVariable = 1,    // the global c
  kCapturedVariable = 2,  // the field c of the register d
  kChecksType = 4,
  kRequiresSet = 8,  // the variable's type was inferred from a first value, which it must have by now
  kTakesValue = 16,  // from the register, which is left unset
};

using Register = std::int16_t;
constexpr Register kFirstPlainRegister = 4;

struct Instruction {
  struct Pair {
    std::int32_t c;
    std::int32_t d;
  };

  Op op = Op::Leave;
  std::uint8_t mode = 0;
  Register a = 0;
  std::int32_t b = 0;
  union {
    Pair more = {};  // d is the length of an operand list
    Value::Bits constant;
    binding::Thunk thunk;
    double (*unary)(double);
    double (*binary)(double, double);
  };

  double number() const { return std::bit_cast<double>(constant); }
  std::int64_t integer() const { return static_cast<std::int64_t>(constant); }
  Register low() const { return static_cast<Register>(b); }
  Register high() const { return static_cast<Register>(b >> 16); }
  static std::int32_t pack(Register low, Register high) {
    return high * 0x10000 + static_cast<std::uint16_t>(low);
  }
};

}  // namespace tamaya::script
