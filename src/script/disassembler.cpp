#include <fmt/format.h>

#include <array>

#include "script/compiler.hpp"
#include "script/program.hpp"

namespace tamaya::script {
namespace {

struct OpInfo {
  std::string_view name;
  std::string_view fields;
};

constexpr std::array kOps = {
#define TAMAYA_OPCODE(name, fields) OpInfo{#name, fields},
    TAMAYA_OPCODES(TAMAYA_OPCODE)
#undef TAMAYA_OPCODE
};

// Owning registers are "o", plain ones "r".
std::string registerName(int index) {
  return index < 0 ? fmt::format("o{}", -index - 1) : fmt::format("r{}", index - kFirstPlainRegister);
}

std::string operandText(const Value& value) {
  constexpr std::size_t kLongest = 40;
  if ((value.bits() ^ Value::kRegisterTag) >> Value::kTagShift == 0)
    return registerName(static_cast<std::int32_t>(value.bits()));
  if (value.isReal()) return fmt::format("{}", value.real());
  if (value.elements().size() > kLongest) return fmt::format("[{} elements]", value.elements().size());
  if (value.isString()) return '"' + value.toString() + '"';
  return value.kind() == Value::Kind::Char ? '\'' + value.toString() + '\'' : value.toString();
}

const std::string& routineName(const Program& program, const CompiledRoutine& routine) {
  const Origin* origin = &program.origins[program.sites[routine.entry].origin];
  while (origin->caller >= 0) origin = &program.origins[origin->caller];
  return origin->routine;
}

std::string fieldText(const Program& program, const Instruction& instruction, char field) {
  static constexpr std::array kRelations = {"<", "==", "<=", ">", "!=", ">="};
  const auto [c, d] = std::bit_cast<Instruction::Pair>(instruction.constant);
  switch (field) {
    case 'a': return registerName(instruction.a);
    case 'b': return registerName(instruction.b);
    case 'c': return registerName(c);
    case 'd': return registerName(d);
    case '2': return registerName(instruction.low()) + ' ' + registerName(instruction.high());
    case 'k': return operandText(Value::adopt(reinterpret_cast<const Value&>(instruction.constant).share()));
    case 'i': return std::to_string(instruction.integer());
    case 'm': return std::string(nameOf(Intrinsic{instruction.mode}));
    case 'n': return std::to_string(c);
    case 'o': return std::to_string(d);
    case 'g': return fmt::format("g{}", c);
    case 'f': return fmt::format("{}.{}", registerName(instruction.b), c);
    case 'j': return fmt::format("-> {}", &instruction - program.code.data() + instruction.b);
    case 'r': return kRelations[instruction.mode - 1];
    case 'p': return routineName(program, program.routines[c]);
    case 'x': return program.sources.nameAt(program.siteOf(&instruction).position);
    case 'v':
      if ((instruction.mode & kGlobalVariable) != 0) return fmt::format("g{}", c);
      return (instruction.mode & kCapturedVariable) != 0 ? fmt::format("{}.{}", registerName(d), c)
                                                         : registerName(c);
    default: {
      const bool isNative = instruction.op == Op::Native || instruction.op == Op::NativeValue;
      std::vector<std::string> items(field == 's' ? instruction.a : isNative ? instruction.mode : d);
      for (std::size_t index = 0; index < items.size(); ++index)
        items[index] = operandText(program.operands[instruction.b + index]);
      return fmt::format("({})", fmt::join(items, ", "));
    }
  }
}

}  // namespace

std::string disassemble(const Program& program) {
  std::string listing;
  auto next = program.routines.begin();
  for (std::uint32_t index = 0; index < program.code.size(); ++index) {
    if (next != program.routines.end() && next->entry == index)
      listing += routineName(program, *next++) + ":\n";
    const Instruction& instruction = program.code[index];
    const OpInfo& info = kOps[static_cast<int>(instruction.op)];
    listing += fmt::format("{:5}  {}", index, info.name);
    for (const char field : info.fields) listing += ' ' + fieldText(program, instruction, field);
    listing += '\n';
  }
  return listing;
}

}  // namespace tamaya::script
