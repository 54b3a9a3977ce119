#include "script/analysis/optimiser.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "base/maths.hpp"

namespace tamaya::script {
namespace {

// Sizes count nodes.
constexpr int kLargestInlined = 64;
constexpr int kMostGrowth = 100'000;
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

  Node* clone(const Node& node) {
    Node* copy = tree_.make(node);
    if (node.kind == NodeKind::Block && node.scope != nullptr) {
      copy->scope = tree_.make(*node.scope);
      copy->scope->variables = tree_.copy<Variable*>(node.scope->variables);
      for (Variable*& variable : copy->scope->variables) variable = fresh(variable);
    }
    copy->children = tree_.copy<Node*>(node.children);
    for (Node*& child : copy->children) {
      if (node.kind == NodeKind::Inline && child->kind == NodeKind::Assign) fresh(child->variable);
      child = clone(*child);
    }
    if (node.kind == NodeKind::Read || node.kind == NodeKind::Assign ||
        node.kind == NodeKind::AssignElement) {
      if (const auto found = copies_.find(node.variable); found != copies_.end())
        copy->variable = found->second;
    }
    return copy;
  }

 private:
  Tree& tree_;
  std::unordered_map<const Variable*, Variable*> copies_;
};

std::optional<double> calculate(const Node& node, const Dialect& dialect) {
  if (node.children.empty()) return {};
  const double x = node[0].constant->real();
  const double y = node.children.back()->constant->real();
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
      case NodeKind::Operation:
      case NodeKind::Native: return foldArithmetic(node);
      case NodeKind::List: return foldList(node);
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
    if (!std::all_of(node.children.begin(), node.children.end(), std::mem_fn(&Node::isRealConstant))) return;
    if (const std::optional<double> number = calculate(node, dialect_))
      node = *tree_.constant(node.position, Value(*number));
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
    if (callee.kind == RoutineKind::Task || callee.hasNested || callee.breaksOut) return;
    if (open_.size() > kDeepestInlining || std::find(open_.begin(), open_.end(), &callee) != open_.end())
      return;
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
