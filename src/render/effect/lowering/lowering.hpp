#pragma once

#include <array>
#include <set>
#include <span>
#include <vector>

#include "render/effect/lowering/value.hpp"
#include "render/effect/syntax/tree.hpp"

namespace tamaya::render::effect {

/// One number that a vertex has, such as component 2 of `TEXCOORD1`.
struct Attribute {
  /// In lower case, without its number.
  std::string usage;
  int index = 0;
  int component = 0;

  friend bool operator==(const Attribute&, const Attribute&) = default;
};

/// Checks the types of a module's code while running it on symbols, which leaves a graph of all that
/// it computes. Both arms of a branch are run, and their results merged by selections.
class Lowering {
 public:
  Lowering(const Module& module, Graph& graph, Budget& budget)
      : module_(module), graph_(graph), budget_(budget) {}

  // Call one of these once, and nothing else on the same object.

  /// A pixel stage's colour. With `varyings` it follows a vertex stage, and lists there what it takes from
  /// it.
  std::array<Scalar, 4> pixelColor(const Expression& entry, std::vector<Attribute>* varyings = nullptr);
  /// What a vertex stage gives, in the order of `Program::outputs`. It lists what it reads in `attributes`.
  std::vector<Scalar> vertexOutputs(const Stage& stage, std::span<const Attribute> varyings,
                                    std::vector<Attribute>& attributes);

  // These take parameters at their defaults, and work on a module that is still being parsed.
  float constant(const Expression& expression);
  int sizeOf(const Expression& initialiser);
  std::vector<float> defaultOf(const Variable& variable);

 private:
  static constexpr int kDeepest = 1000;

  /// The variables as they are for the pixels that come along one path.
  struct State {
    Scalar isReached = 0;
    std::vector<Scalar> cells;

    [[nodiscard]] bool isPossible() const { return !isReached.is(0); }
  };

  /// Where the pixels gather that leave by `break`, `continue` and `return`. Null where one is not allowed.
  struct Exits {
    State* broken = nullptr;
    State* continued = nullptr;
    State* returned = nullptr;
    const Function* function = nullptr;
  };

  // lowering.cpp: variables, expressions and calls
  void prepareForConstants();
  Value read(const Variable& variable);
  void write(const Variable& variable, const Value& value);
  Value initialValue(const Variable& variable);
  void flatten(const Expression& initialiser, std::vector<Value>& values);
  Value assign(const Value& target, const Value& value, Location where);
  Value evaluate(const Expression& expression);
  Value evaluateAssignment(const Expression& expression);
  Value combine(const Expression& expression, std::vector<Value>& operands);
  Scalar evaluateScalar(const Expression& expression, Base base);
  const Function* overloadFor(const std::string& name, std::span<const Value> arguments);
  Value call(const Expression& expression, std::vector<Value>& arguments);
  /// The parameters must be written already.
  void run(const Function& function, Location where);

  // flow.cpp: statements
  State copyOfState();
  void merge(State& into, const State& other, Scalar isOther);
  void join(State& into, const State& other);
  void leave(State& exit, Scalar when);
  void execute(const Statement& statement);
  void executeJump(const Statement& statement);
  void executeIf(const Statement& statement);
  void executeSwitch(const Statement& statement);
  bool takeTurn(const Statement& loop, State& broken, State& returned);
  bool unroll(const Statement& loop);
  void repeat(const Statement& loop);

  // entry.cpp: what goes into a stage and comes out
  void initialiseGlobals();
  Value inputFor(const Type& type, const std::string& semantic, const Variable& parameter);
  Scalar inputFor(const Attribute& attribute, Location where);
  /// Runs a stage, and gives every number that it puts out.
  std::vector<std::pair<Attribute, Scalar>> runStage(const Expression& entry);

  /// Null for a pixel stage that follows no vertex stage.
  std::vector<Attribute>* varyings_ = nullptr;
  const Module& module_;
  Graph& graph_;
  Budget& budget_;
  State state_{1, {}};
  Exits exits_;
  std::set<const Function*> running_;
  bool isForConstants_ = false;
  /// For constants: the variables whose initial values have been worked out.
  std::set<const Variable*> initialised_;
  int depth_ = 0;
};

}  // namespace tamaya::render::effect
