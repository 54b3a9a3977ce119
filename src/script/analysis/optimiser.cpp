#include "script/analysis/optimiser.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "base/error.hpp"
#include "base/maths.hpp"

namespace tamaya::script {
namespace {

// Sizes count nodes.
constexpr int kLargestInlined = 64;
constexpr int kMostGrowth = 100'000;
constexpr int kElementsToANode = 64;
constexpr std::size_t kDeepestInlining = 5;

// Stops counting once past the limit.
int sizeUpTo(const Node& node, int limit) {
  int size = 1;
  for (const Node* child : node.children) {
    if (size > limit) break;
    size += sizeUpTo(*child, limit - size);
  }
  return size;
}

// Copies part of the tree, with new variables for those that it declares.
class Cloner {
 public:
  explicit Cloner(Tree& tree) : tree_(tree) {}

  Variable* fresh(const Variable* variable) { return copies_[variable] = tree_.make(*variable); }
  template <class Pointer>
  Pointer copyOf(Pointer variable) const {
    const auto found = copies_.find(variable);
    return found != copies_.end() ? found->second : variable;
  }

  Node* clone(const Node& node) {
    Node* copy = tree_.make(node);
    if (node.kind == NodeKind::Block && node.scope != nullptr) {
      copy->scope = tree_.make(*node.scope);
      copy->scope->variables = tree_.copy<Variable*>(node.scope->variables);
      for (Variable*& variable : copy->scope->variables) variable = fresh(variable);
      for (Variable* variable : copy->scope->variables) variable->limit = copyOf(variable->limit);
    }
    copy->children = tree_.copy<Node*>(node.children);
    for (Node*& child : copy->children) {
      if (node.kind == NodeKind::Inline && child->kind == NodeKind::Assign) fresh(child->variable);
      child = clone(*child);
    }
    if (node.usesVariable()) copy->variable = copyOf(node.variable);
    return copy;
  }

 private:
  Tree& tree_;
  std::unordered_map<const Variable*, Variable*> copies_;
};

std::optional<double> calculate(const Node& node, const Dialect& dialect) {
  if (node.children.empty()) return {};
  const double x = node[0].constant->toNumber();
  const double y = node.children.back()->constant->toNumber();
  if (node.kind == NodeKind::Native && node.builtin->unary != nullptr) return node.builtin->unary(x);
  if (node.kind == NodeKind::Native && node.builtin->binary != nullptr) return node.builtin->binary(x, y);
  const auto rounded = [&](double result) { return dialect.singlePrecision ? single(result) : result; };
  switch (node.intrinsic) {
    case Intrinsic::Add: return rounded(x + y);
    case Intrinsic::Subtract: return rounded(x - y);
    case Intrinsic::Multiply: return rounded(x * y);
    case Intrinsic::Divide: return rounded(x / y);
    case Intrinsic::Remainder:
      return dialect.remainderFollowsDividend ? plainRemainder(x, y) : signedRemainder(x, y);
    case Intrinsic::Power: return power(x, y);
    case Intrinsic::Negative: return -x;
    case Intrinsic::Absolute: return std::abs(x);
    default: return {};
  }
}

class Optimiser {
 public:
  Optimiser(Tree& tree, const Dialect& dialect, bool rewrite)
      : tree_(tree), dialect_(dialect), rewrite_(rewrite) {}

  // A routine is reached only after the one that declares it, so the constants of enclosing blocks are known
  // by then.
  void run() {
    tree_.reach(*tree_.topLevel);
    for (Routine* event : tree_.events) tree_.reach(*event);
    // The list grows as it is walked.
    std::size_t next = 0;
    while (next < tree_.reachable.size()) {
      open_ = {tree_.reachable[next++]};
      visit(*open_.front()->body);
    }
  }

 private:
  void visit(Node& node) {
    for (Node* child : node.children) visit(*child);
    if (rewrite_) simplify(node);
    if (node.kind == NodeKind::Call) tree_.reach(*node.routine);
  }

  void simplify(Node& node) {
    switch (node.kind) {
      case NodeKind::Read:
        if (node.variable->constant != nullptr && !node.isEarly) replace(node, *node.variable->constant);
        return;
      case NodeKind::Assign: return noteConstant(node);
      case NodeKind::Native: return foldArithmetic(node);
      case NodeKind::Operation:
        return dialect_.typing == Typing::Reals ? foldArithmetic(node) : foldTyped(node);
      case NodeKind::List: return dialect_.typing == Typing::Reals ? foldList(node) : foldTyped(node);
      case NodeKind::Cast: return foldTyped(node);
      case NodeKind::Call: return inlineCall(node);
      case NodeKind::Repeat:
        if (node[1].children.size() == 1 && node[1][0].kind == NodeKind::Yield) {
          node.kind = NodeKind::Sleep;
          node.children = node.children.first(1);
        }
        return;
      default: return;
    }
  }

  static void replace(Node& node, const Node& with) {
    const Position position = node.position;
    node = with;
    node.position = position;
  }

  static void noteConstant(Node& node) {
    Variable& variable = *node.variable;
    if (!node.initialises || variable.writes != 1) return;
    if (node[0].kind != NodeKind::Constant || node[0].constant->isNone()) return;
    variable.constant = &node[0];
    if (variable.usedEarly) return;
    node.kind = NodeKind::Block;
    node.scope = nullptr;
    node.children = {};
  }

  void foldArithmetic(Node& node) {
    const auto isNumber = [](const Node* operand) {
      return operand->isRealConstant() || operand->isIntConstant();
    };
    if (!std::ranges::all_of(node.children, isNumber)) return;
    if (const std::optional<double> number = calculate(node, dialect_))
      node = *tree_.constant(node.position, Value(*number));
  }

  // What is faulty is left to fail when it is run. No array grows much, as only a list makes a longer one.
  void foldTyped(Node& node) {
    const auto isConstant = [](const Node* operand) { return operand->kind == NodeKind::Constant; };
    if (!std::ranges::all_of(node.children, isConstant) || growth_ > kMostGrowth) return;
    const Value& first = *node[0].constant;
    const auto isNested = [](const Node* operand) {
      return operand->constant->isArray() && operand->constant->storage().depth > 2;
    };
    if (std::ranges::any_of(node.children, isNested)) return;
    Value result;
    try {
      if (node.kind == NodeKind::Cast) {
        result = typed::cast(first, node.cast.type, node.cast.casting, tree_.work);
      } else if (node.kind == NodeKind::List) {
        result = newArray(node.children.size());
        for (const Node* element : node.children)
          typed::addToList(result, *element->constant, false, tree_.work);
      } else if (node.is(Intrinsic::Length)) {
        result = Value(first.elements().size());
      } else if (isCalculation(node.intrinsic) && !first.isArray()) {
        result =
            typed::calculate(operatorOf(node, dialect_), first, *node.children.back()->constant, tree_.work);
      }
    } catch (const Error&) {
      return;
    }
    growth_ += static_cast<int>(result.elements().size() / kElementsToANode);
    if (!result.isNone()) node = *tree_.constant(node.position, std::move(result));
  }

  // A faulty list is left to fail when it is run.
  void foldList(Node& node) {
    const auto fits = [&](const Node* element) {
      if (element->kind != NodeKind::Constant) return false;
      const Value& value = *element->constant;
      return !value.isNone() && typeCodeOf(value) == typeCodeOf(*node[0].constant) &&
             (!value.isArray() || value.storage().depth < kDeepestArray);
    };
    if (!std::all_of(node.children.begin(), node.children.end(), fits)) return;
    Value list = newArray(node.children.size());
    for (const Node* element : node.children) list.push(*element->constant);
    node = *tree_.constant(node.position, std::move(list));
  }

  void inlineCall(Node& node) {
    Routine& callee = *node.routine;
    if (callee.kind == RoutineKind::Task || callee.hasNested || callee.breaksOut || node.isIndirect) return;
    // A routine may be put once into itself, which spares most of the calls of a recursion.
    const bool isInItself = open_.size() == 1 && open_.front() == &callee;
    if (open_.size() > kDeepestInlining || (!isInItself && std::ranges::count(open_, &callee) > 0)) return;
    const int size = sizeUpTo(*callee.body, kLargestInlined);
    if (size > kLargestInlined || growth_ > kMostGrowth) return;
    growth_ += size;

    Cloner cloner(tree_);
    std::vector<Node*> parts;
    for (std::size_t index = 0; index < node.children.size(); ++index) {
      Node* bind = parts.emplace_back(tree_.make<Node>());
      bind->kind = NodeKind::Assign;
      bind->position = node[index].position;
      bind->children = node.children.subspan(index, 1);
      bind->variable = cloner.fresh(callee.parameters[index]);
      bind->initialises = bind->binds = true;
      noteConstant(*bind);
    }
    open_.push_back(&callee);
    visit(*parts.emplace_back(cloner.clone(*callee.body)));
    open_.pop_back();
    node.kind = NodeKind::Inline;
    node.children = tree_.copy<Node*>(parts);
  }

  Tree& tree_;
  const Dialect& dialect_;
  bool rewrite_;
  // The routine being visited, then those being inlined into it.
  std::vector<Routine*> open_;
  int growth_ = 0;
};

}  // namespace

void optimise(Tree& tree, const Dialect& dialect, bool rewrite) { Optimiser(tree, dialect, rewrite).run(); }

}  // namespace tamaya::script
