#pragma once

#include <tamaya/draw/render_state.hpp>

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "render/effect/error.hpp"
#include "render/effect/type.hpp"

namespace tamaya::render::effect {

struct Variable;

struct Expression {
  enum class Kind {
    Literal,    ///< `number` of `type`
    Variable,   ///< `variable`
    Member,     ///< operand . `text`
    Index,      ///< operand [ operand ]
    Call,       ///< `text` ( operands )
    Construct,  ///< `type` ( operands )
    List,       ///< { operands }
    Cast,       ///< ( `type` ) operand
    Unary,      ///< `text` operand
    Binary,     ///< operand `text` operand
    Assign,     ///< operand `text`= operand; also ++ and -- in front
    Postfix,    ///< the same, but it gives the old value
    Choice,     ///< operand ? operand : operand
    Sequence,   ///< operand , operand
  };

  Kind kind;
  Location location;
  std::string text{};
  std::vector<const Expression*> operands{};
  Type type{};
  float number = 0;
  const Variable* variable = nullptr;
};

/// No function may call itself, so each number of each variable has a cell of its own.
struct Variable {
  std::string name;
  Location location;
  Type type;
  /// In lower case.
  std::string semantic{};
  std::optional<int> samplerRegister{};
  const Expression* initial = nullptr;
  int cell = 0;
  bool isUniform = false;
  bool isConst = false;
  bool isIn = true;
  bool isOut = false;
};

struct Statement {
  enum class Kind {
    Block,
    Declare,
    Evaluate,
    If,
    Loop,
    DoLoop,
    Switch,
    Case,
    Break,
    Continue,
    Return,
    Discard
  };

  Kind kind;
  Location location;
  /// The value or the condition, which may be null.
  const Expression* expression = nullptr;
  /// A block's or a switch's statements, an if's arms, or a loop's body and step.
  std::vector<const Statement*> children{};
  const Variable* variable = nullptr;
  /// The cells of the variables that die with a block.
  int firstCell = 0;
  int endCell = 0;
};

struct Function {
  /// Has the function's name and semantic, and holds what it returns.
  const Variable* result;
  std::vector<const Variable*> parameters;
  /// Null for a prototype.
  const Statement* body = nullptr;
};

enum class Address { Wrap, Mirror, Clamp, Border, MirrorOnce };

struct SamplerState {
  std::optional<int> stage;
  /// The name of a texture parameter, or empty.
  std::string texture;
  std::optional<draw::Filter> filter;
  std::array<Address, 2> address{};
  /// 0xAARRGGBB
  std::uint32_t borderColor = 0;
  /// Of the variable whose value is this sampler.
  int cell = 0;
};

/// `compile ps_3_0 function(arguments)`
struct Stage {
  const Expression* call = nullptr;
  int majorVersion = 0;
};

struct Pass {
  Stage vertex;
  Stage pixel;
};

struct Technique {
  std::string name;
  std::vector<Pass> passes;
};

struct Module {
  /// Cells that belong to no variable.
  enum : int { kDiscardedCell, kFuelCell, kReturnedCell, kFirstFreeCell };

  std::vector<const Variable*> globals;
  std::map<std::string, std::vector<Function>> functions;
  std::vector<SamplerState> samplers;
  std::vector<Technique> techniques;
  int cellCount = kFirstFreeCell;

  // The nodes, which point at each other.
  std::deque<Expression> expressions;
  std::deque<Statement> statements;
  std::deque<Variable> variables;
};

}  // namespace tamaya::render::effect
