#include <algorithm>
#include <utility>

#include "render/effect/lowering/lowering.hpp"
#include "render/effect/lowering/maths.hpp"

namespace tamaya::render::effect {
namespace {

using Kind = Statement::Kind;

// A longer loop stays a loop, as drivers take long to compile straight code.
constexpr int kMostUnrolledTurns = 1024;
constexpr int kMostUnrolledWork = 2000;

constexpr std::size_t kCellsPerStep = 16;

}  // namespace

Lowering::State Lowering::copyOfState() {
  budget_.spend(state_.cells.size() / kCellsPerStep);
  return state_;
}

void Lowering::merge(State& into, const State& other, Scalar isOther) {
  if (!other.isPossible()) return;
  budget_.spend(other.cells.size() / kCellsPerStep);
  if (!into.isPossible()) {
    into = other;
    return;
  }
  for (std::size_t i = 0; i < into.cells.size(); ++i) {
    if (into.cells[i] != other.cells[i]) into.cells[i] = select(isOther, other.cells[i], into.cells[i]);
  }
  into.isReached = either(into.isReached, other.isReached);
}

void Lowering::join(State& into, const State& other) { merge(into, other, other.isReached); }

void Lowering::leave(State& exit, Scalar when) {
  const Scalar isReached = state_.isReached;
  state_.isReached = both(isReached, when);
  join(exit, state_);
  state_.isReached = both(isReached, negation(when));
}

void Lowering::execute(const Statement& statement) {
  const Nesting nesting(depth_, kDeepest, statement.location);
  budget_.place = statement.location;
  budget_.spend(1 + (statement.endCell - statement.firstCell) / kCellsPerStep);
  if (!state_.isPossible()) return;
  switch (statement.kind) {
    case Kind::Block:
      for (const Statement* child : statement.children) execute(*child);
      break;
    case Kind::Declare: write(*statement.variable, initialValue(*statement.variable)); break;
    case Kind::Evaluate: evaluate(*statement.expression); break;
    case Kind::If: executeIf(statement); break;
    case Kind::Switch: executeSwitch(statement); break;
    case Kind::Discard: state_.cells[Module::kDiscardedCell] = 1; break;
    case Kind::Loop:
    case Kind::DoLoop:
      if (!unroll(statement)) repeat(statement);
      break;
    default: executeJump(statement);
  }
  // Dead variables then need no merging.
  std::fill(state_.cells.begin() + statement.firstCell, state_.cells.begin() + statement.endCell, Scalar());
}

void Lowering::executeJump(const Statement& statement) {
  if (statement.kind != Kind::Return) {
    State* exit = statement.kind == Kind::Break ? exits_.broken : exits_.continued;
    if (exit == nullptr) throw CompileError("this statement is not in a loop", statement.location);
    return leave(*exit, 1);
  }
  const Variable& result = *exits_.function->result;
  const Value value = statement.expression != nullptr ? evaluate(*statement.expression) : Value{};
  write(result, converted(value, result.type, statement.location));
  leave(*exits_.returned, 1);
}

void Lowering::executeIf(const Statement& statement) {
  const Scalar test = evaluateScalar(*statement.expression, Base::Bool);
  const auto executeArm = [&](std::size_t arm) {
    if (arm < statement.children.size()) execute(*statement.children[arm]);
  };
  if (test.isLiteral()) return executeArm(test.is(0) ? 1 : 0);

  const Scalar isReached = state_.isReached;
  const Scalar takesFirst = both(isReached, test);
  const Scalar takesSecond = both(isReached, negation(test));
  State other = copyOfState();
  other.isReached = takesSecond;
  state_.isReached = takesFirst;
  executeArm(0);
  std::swap(state_, other);
  executeArm(1);
  const bool noneLeft = other.isReached == takesFirst && state_.isReached == takesSecond;
  merge(state_, other, test);
  if (noneLeft) state_.isReached = isReached;
}

void Lowering::executeSwitch(const Statement& statement) {
  const Scalar subject = evaluateScalar(*statement.expression, Base::Int);
  const auto matches = [&](const Statement& label) {
    return equal(subject, evaluateScalar(*label.expression, Base::Int));
  };
  Scalar matchesNone = 1;
  for (const Statement* child : statement.children) {
    if (child->kind == Kind::Case && child->expression != nullptr) {
      matchesNone = both(matchesNone, negation(matches(*child)));
    }
  }
  State entry = copyOfState();
  const Scalar isReached = std::exchange(state_.isReached, 0);
  const auto admit = [&](Scalar when) {
    entry.isReached = both(isReached, when);
    join(state_, entry);
  };
  State broken;
  State* outer = std::exchange(exits_.broken, &broken);
  for (const Statement* child : statement.children) {
    if (child->kind != Kind::Case) {
      execute(*child);
    } else {
      admit(child->expression != nullptr ? matches(*child) : std::exchange(matchesNone, 0));
    }
  }
  exits_.broken = outer;
  admit(matchesNone);
  join(state_, broken);
}

/// Returns whether the loop's condition was a literal.
bool Lowering::takeTurn(const Statement& loop, State& broken, State& returned) {
  State continued;
  const Exits outer = std::exchange(exits_, {&broken, &continued, &returned, exits_.function});
  Scalar goesOn = 1;
  const auto test = [&] {
    if (loop.expression == nullptr || !state_.isPossible()) return;
    goesOn = evaluateScalar(*loop.expression, Base::Bool);
    leave(broken, negation(goesOn));
  };
  if (loop.kind == Kind::Loop) test();
  execute(*loop.children[0]);
  join(state_, continued);
  if (loop.children.size() > 1) execute(*loop.children[1]);
  if (loop.kind == Kind::DoLoop) test();
  exits_ = outer;
  return goesOn.isLiteral();
}

/// Changes nothing, and returns false, unless the loop is known to end soon.
bool Lowering::unroll(const Statement& loop) {
  State entry = copyOfState();
  const int workBefore = graph_.work;
  State broken;
  State returned;
  for (int turn = 0; state_.isPossible(); ++turn) {
    if (turn > kMostUnrolledTurns || graph_.work - workBefore > kMostUnrolledWork ||
        !takeTurn(loop, broken, returned)) {
      state_ = std::move(entry);
      graph_.work = workBefore;
      return false;
    }
  }
  join(state_, broken);
  join(*exits_.returned, returned);
  if (!returned.isPossible()) state_.isReached = entry.isReached;
  return true;
}

/// Tries a turn with ever more cells carried, until it changes no other.
void Lowering::repeat(const Statement& loop) {
  const State entry = copyOfState();
  const int workBefore = graph_.work;
  std::vector<std::size_t> carried;
  bool mayReturn = false;
  State start;
  for (bool isSettled = false; !isSettled; graph_.closeLoop()) {
    graph_.work = workBefore;
    state_ = {graph_.openLoop(entry.isReached), entry.cells};
    for (const std::size_t cell : carried) state_.cells[cell] = graph_.carry(entry.cells[cell]);
    start = copyOfState();

    State broken;
    State returned;
    takeTurn(loop, broken, returned);
    // All loops draw on one supply of work for each pixel, so none runs forever.
    Scalar& fuel = state_.cells[Module::kFuelCell];
    fuel = fuel - static_cast<float>(graph_.work - workBefore + 3 * carried.size() + 1);
    const Scalar goesOn = both(state_.isReached, less(0, fuel));
    mayReturn = returned.isPossible();
    if (mayReturn) returned.cells[Module::kReturnedCell] = 1;
    join(state_, broken);
    join(state_, returned);

    isSettled = true;
    for (std::size_t cell = 0; cell < entry.cells.size(); ++cell) {
      if (start.cells[cell] != entry.cells[cell]) {
        graph_.setNext(start.cells[cell], select(start.isReached, state_.cells[cell], start.cells[cell]));
      } else if (state_.cells[cell] != entry.cells[cell]) {
        carried.push_back(cell);
        isSettled = false;
      }
    }
    graph_.setNext(start.isReached, goesOn);
  }

  state_ = entry;
  for (const std::size_t cell : carried) state_.cells[cell] = graph_.resultOf(start.cells[cell]);
  if (mayReturn) leave(*exits_.returned, std::exchange(state_.cells[Module::kReturnedCell], 0));
}

}  // namespace tamaya::render::effect
