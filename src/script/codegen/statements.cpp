#include "script/codegen/generator.hpp"

namespace tamaya::script {

Generator::Generator(const Tree& tree, const Routine& routine, Program& program)
    : tree_(tree),
      routine_(routine),
      program_(program),
      code_(program, program.routines.emplace_back()),
      hasInts_(program.dialect.typing != Typing::Reals) {}

void Generator::generate() {
  std::string name = &routine_ == tree_.topLevel ? "the top level" : tree_.names.text(routine_.name);
  if (routine_.kind == RoutineKind::Event) {
    program_.events[name] = routine_.index;
    name = '@' + name;
  }
  code_.origin = static_cast<int>(program_.origins.size());
  program_.origins.push_back({std::move(name)});
  createVariables(*routine_.body);
  receiveParameters();
  body(*routine_.body);
}

// The caller frees the block's registers.
void Generator::enter(const Node& block) {
  if (block.scope != nullptr) createVariables(block);
  body(block);
}

void Generator::body(const Node& block) {
  const std::size_t outer = interruptible_.size();
  for (const Node* child : block.children) statement(*child);
  if (block.scope == nullptr) return;
  for (; interruptible_.size() > outer; interruptible_.pop_back()) {
    program_.sites[interruptible_.back()].blockEnd = code_.jumpTarget();
  }
}

// Marks the last instruction as one after which an event may find the thread.
void Generator::mayBeInterrupted() { interruptible_.push_back(code_.here() - 1); }

void Generator::statement(const Node& node) {
  const Assembler::Mark mark = code_.mark();
  switch (node.kind) {
    case NodeKind::Constant:
    case NodeKind::Definition: break;
    case NodeKind::Inline: inlined(node, kDiscarded); break;
    case NodeKind::Block: enter(node); break;
    case NodeKind::Assign: assign(node); break;
    case NodeKind::Extend:
    case NodeKind::AssignElement: hasInts_ ? changeElement(node) : assignElement(node); break;
    case NodeKind::Continue: code_.jump(loop_->continued, node.position); break;
    case NodeKind::If: ifStatement(node); break;
    case NodeKind::Repeat: repeat(node); break;
    case NodeKind::While: whileLoop(node); break;
    case NodeKind::Break: breakLoop(node.position); break;
    case NodeKind::Return: returnStatement(node); break;
    case NodeKind::Native: nativeStatement(node); break;
    case NodeKind::Loop: {
      const std::uint32_t top = code_.jumpTarget();
      const Label end = loopBody(node[0]);
      code_.jumpBack(top, node.position, Op::Loop);
      code_.bind(end);
      break;
    }
    case NodeKind::Yield:
      code_.emit(node.position, Op::Yield);
      mayBeInterrupted();
      break;
    case NodeKind::Sleep: {
      const Register count = number(node[0], value(node[0]), Op::ToNumber);
      const Register left = plain(node);
      code_.emit(node.position, Op::Sleep, left, count);
      code_.emit(node.position, Op::SleepOn, left);
      break;
    }
    default: into(node, allocate(node));
  }
  code_.release(node.position, mark);
}

void Generator::ifStatement(const Node& node) {
  Label end;
  const std::size_t count = node.children.size();
  for (std::size_t index = 0; index + 1 < count; index += 2) {
    Label next;
    branch(node[index], false, next);
    statement(node[index + 1]);
    if (index + 2 < count) code_.jump(end, node.position);
    code_.bind(next);
  }
  if (count % 2 == 1) statement(node[count - 1]);
  code_.bind(end);
}

// Returns the jumps of the loop's `break`s.
Label Generator::loopBody(const Node& block) {
  Exits exits;
  Exits* outer = std::exchange(loop_, &exits);
  statement(block);
  loop_ = outer;
  code_.bind(exits.continued);
  return exits.broken;
}

void Generator::repeat(const Node& node) {
  const Register left = plain(node);
  if (node[0].type.isReal()) {
    into(node[0], left);
  } else {
    code_.emit(node.position, Op::ToNumber, left, value(node[0]));
  }
  Label test;
  code_.jump(test, node.position);
  const std::uint32_t top = code_.jumpTarget();
  const Label end = loopBody(node[1]);
  code_.bind(test);
  code_.jumpBack(top, node.position, Op::Repeat, left);
  code_.bind(end);
}

void Generator::whileLoop(const Node& node) {
  if (node.children.size() > 2 && (countUp(node) || countUpInts(node))) return;
  const std::uint32_t top = code_.jumpTarget();
  Label done;
  branch(node[0], false, done);
  const Label end = loopBody(node[1]);
  if (node.children.size() > 2) statement(node[2]);
  code_.closeLoop(top, node.position);
  code_.bind(done);
  code_.bind(end);
}

// An `ascent` over reals steps and tests in one instruction.
bool Generator::countUp(const Node& node) {
  if (node[2].kind != NodeKind::Assign || !node[2][0].is(Intrinsic::Successor)) return false;
  const Node& limit = node[0][0];
  const Node& counter = node[0][1];
  if (!readsRegister(counter) || !counter.variable->type.isReal()) return false;
  if (!limit.isRealConstant() && !(readsRegister(limit) && limit.variable->type.isReal())) return false;

  Label done;
  branch(node[0], false, done);
  const std::uint32_t top = code_.jumpTarget();
  const Label end = loopBody(node[1]);
  if (limit.isRealConstant()) {
    code_.jumpBack(top, node.position, Op::AscendK, value(counter)).constant = limit.constant->bits();
  } else {
    code_.jumpBack(top, node.position, Op::Ascend, value(counter), value(limit));
  }
  code_.bind(done);
  code_.bind(end);
  return true;
}

void Generator::breakLoop(Position position) {
  if (loop_ != nullptr) {
    code_.jump(loop_->broken, position);
  } else {
    code_.emit(position, Op::Break);
  }
}

void Generator::returnStatement(const Node& node) {
  const Assembler::Mark mark = code_.mark();
  if (inlined_ != nullptr) {
    if (inlined_->result != kDiscarded) {
      into(node[0], inlined_->result);
    } else if (!node.children.empty() && node[0].kind != NodeKind::Constant) {
      value(node[0]);
      code_.release(node.position, mark);
    }
    if (&node != inlined_->lastStatement) code_.jump(inlined_->end, node.position);
  } else if (node.children.empty()) {
    code_.emit(node.position, Op::Leave);
  } else if (routine_.resultType.isInt()) {
    code_.emit(node.position, Op::ReturnPlain, integer(node[0]));
  } else {
    code_.emit(node.position, routine_.resultType.mayBeCounted() ? Op::Return : Op::ReturnPlain,
               value(node[0]));
  }
  code_.forget(mark);
}

}  // namespace tamaya::script
