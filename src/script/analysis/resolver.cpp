#include "script/analysis/resolver.hpp"

#include <fmt/core.h>

#include <array>

#include "base/text.hpp"
#include "script/analysis/flow.hpp"

namespace tamaya::script {
namespace {

bool isParameter(const Declaration& declaration) {
  return declaration.variable != nullptr && declaration.variable->setAt == 0;
}

class Resolver {
 public:
  Resolver(Tree& tree, const Library& library, const CompileOptions& options)
      : tree_(tree), library_(library), options_(options), resultName_(tree.names.intern("result")) {
    for (int intrinsic = 1; intrinsic < kIntrinsicCount; ++intrinsic) {
      operatorNames_[intrinsic] = tree.names.intern(nameOf(static_cast<Intrinsic>(intrinsic)));
    }
    meanings_.resize(tree.names.size());
    builtins_.resize(tree.names.size());
  }

  void run() {
    routine(*tree_.topLevel);
    analyseFlow(tree_, uses_);
  }

 private:
  // What a name means just now, if the script declares it.
  struct Meaning {
    const Declaration* declaration = nullptr;
    const Scope* scope = nullptr;
  };

  // The pattern's first field takes the node's name.
  template <class... Arguments>
  [[noreturn]] void fail(const Node& node, const char* pattern, const Arguments&... arguments) const {
    tree_.sources.fail(node.position,
                       fmt::format(fmt::runtime(pattern), tree_.names.text(node.name), arguments...));
  }

  const Builtin* builtin(NameId name) {
    if (builtins_[name] == nullptr) builtins_[name] = library_.find(tree_.names.text(name), options_.scopes);
    return builtins_[name];
  }

  void record(std::vector<Use>& list, Node& node) { list.push_back({&node, routine_, ++now_, loops_ > 0}); }

  void routine(Routine& entered) {
    Routine* outer = std::exchange(routine_, &entered);
    const int outerLoops = std::exchange(loops_, 0);
    block(*entered.body);
    routine_ = outer;
    loops_ = outerLoops;
  }

  void declare(const Declaration& declaration, const Scope& scope) {
    const std::string& name = tree_.names.text(declaration.name);
    Meaning& meaning = meanings_[declaration.name];
    if (meaning.scope == &scope && !isParameter(declaration) && !options_.dialect.allowsRedeclaring) {
      tree_.sources.fail(declaration.position,
                         fmt::format("'{}' is already declared in this block, at {}", name,
                                     tree_.sources.describe(meaning.declaration->position)));
    }
    const Builtin* taken = scope.parent == nullptr ? builtin(declaration.name) : nullptr;
    if (taken != nullptr && !taken->isExtension) {
      tree_.sources.fail(declaration.position,
                         fmt::format("'{}' is a built-in, so it cannot be declared at the top level", name));
    }
    hidden_.emplace_back(declaration.name, std::exchange(meaning, {&declaration, &scope}));
  }

  void block(Node& node) {
    const std::size_t mark = hidden_.size();
    if (const Scope* scope = node.scope) {
      for (const Declaration& declaration : scope->declarations) declare(declaration, *scope);
      for (Variable* variable : scope->parent == nullptr ? scope->variables : std::span<Variable*>()) {
        variable->storage = Storage::Global;
        variable->index = tree_.globalCount++;
      }
    }
    for (Node* child : node.children) {
      statement(*child);
      // The statements of a block run in order, so whatever follows this one finds the variable set.
      if (child->kind == NodeKind::Assign && child->variable->scope == node.scope &&
          child->variable->setAt == kNever) {
        child->variable->setAt = now_;
        child->initialises = true;
      }
    }
    for (; hidden_.size() > mark; hidden_.pop_back()) meanings_[hidden_.back().first] = hidden_.back().second;
  }

  void statement(Node& node) {
    switch (node.kind) {
      case NodeKind::Block: return block(node);
      case NodeKind::Definition: return routine(*node.routine);
      case NodeKind::Name: return name(node, true);
      case NodeKind::Assign:
      case NodeKind::AssignElement: return assignment(node);
      case NodeKind::Return: return returnStatement(node);
      case NodeKind::Break:
        if (loops_ > 0) return;
        if (!options_.dialect.dynamicBreak) fail(node, "'break' belongs inside a loop");
        return record(uses_.exits, node);
      default: break;
    }
    for (Node* child : node.children) {
      const bool isLoopBody = child->kind == NodeKind::Block && node.kind != NodeKind::If;
      loops_ += static_cast<int>(isLoopBody);
      child->kind >= NodeKind::Block ? statement(*child) : expression(*child);
      loops_ -= static_cast<int>(isLoopBody);
    }
  }

  void assignment(Node& node) {
    if (node.variable == nullptr) {
      const Declaration* declaration = meanings_[node.name].declaration;
      if (declaration == nullptr && builtin(node.name) == nullptr) unknown(node);
      if (declaration == nullptr || declaration->variable == nullptr) fail(node, "'{}' is not a variable");
      node.variable = declaration->variable;
    }
    for (Node* child : node.children) expression(*child);
    ++node.variable->writes;
    useVariable(node);
  }

  void useVariable(Node& node) {
    Variable& variable = *node.variable;
    if (variable.storage == Storage::Local && variable.scope->routine != routine_) {
      variable.storage = Storage::Captured;
      variable.index = ++variable.scope->captured;
    }
    record(uses_.variables, node);
  }

  // Leaves every Return of a function with a value, and every other without.
  void returnStatement(Node& node) {
    const bool hasValue = !node.children.empty();
    if (routine_->kind != RoutineKind::Function) {
      if (hasValue) fail(node, "only a function can return a value");
      if (routine_ == tree_.topLevel) record(uses_.exits, node);
      return;
    }
    if (routine_->result == nullptr) {
      if (hasValue) return expression(node[0]);
      node = *tree_.node(NodeKind::Return, node.position, {tree_.constant(node.position, {})});
      return;
    }
    Node* result = tree_.node(NodeKind::Read, node.position);
    result->variable = routine_->result;
    result->allowsUnset = true;
    Node* leave = tree_.node(NodeKind::Return, node.position, {result});
    if (!hasValue) {
      useVariable(*result);
      node = *leave;
      return;
    }
    Node* store = tree_.node(NodeKind::Assign, node.position, node.children);
    store->name = resultName_;
    assignment(*store);
    if (store->variable != routine_->result) useVariable(*result);
    node = *tree_.node(NodeKind::Block, node.position, {store, leave});
  }

  void expression(Node& node) {
    if (node.kind == NodeKind::Name) return name(node, false);
    if (node.kind == NodeKind::Read) return useVariable(node);
    if (node.kind == NodeKind::List && redefinition(Intrinsic::Append) != nullptr) listAsAppends(node);
    if (node.kind == NodeKind::Comparison && redefinition(Intrinsic::Compare) != nullptr) {
      Node* order = tree_.operation(Intrinsic::Compare, node.position, {&node[0], &node[1]});
      expression(*order);
      node.children[0] = tree_.operation(Intrinsic::Multiply, node.position,
                                         {order, tree_.constant(node.position, Value(1.0))});
      node.children[1] = tree_.constant(node.position, Value(0.0));
      return;
    }
    for (Node* child : node.children) expression(*child);
    if (node.kind != NodeKind::Operation) return;
    if (Routine* routine = redefinition(node.intrinsic)) {
      node.name = routine->name;
      call(node, *routine, false);
    }
  }

  // A variable with an operator's name crashes ph3, so here it leaves the operator alone.
  Routine* redefinition(Intrinsic intrinsic) const {
    const Declaration* declaration = meanings_[operatorNames_[static_cast<int>(intrinsic)]].declaration;
    return declaration != nullptr && options_.dialect.operatorsByName ? declaration->routine : nullptr;
  }

  void listAsAppends(Node& node) {
    Node* list = tree_.constant(node.position, Value(u""));
    for (Node* element : node.children)
      list = tree_.operation(Intrinsic::Append, node.position, {list, element});
    node = *list;
  }

  void name(Node& node, bool isStatement) {
    const Declaration* declaration = meanings_[node.name].declaration;
    if (declaration != nullptr && declaration->variable != nullptr) {
      if (node.hasParentheses) fail(node, "'{}' is a variable, so it cannot be called");
      if (isStatement) fail(node, "'{}' is a variable, so an assignment must follow it");
      node.kind = NodeKind::Read;
      node.variable = declaration->variable;
      return useVariable(node);
    }
    if (declaration == nullptr && builtin(node.name) == nullptr) unknown(node);
    for (Node* argument : node.children) expression(*argument);
    declaration != nullptr ? call(node, *declaration->routine, isStatement)
                           : callBuiltin(node, *builtin(node.name));
  }

  void checkArity(const Node& node, std::size_t arity, std::string_view signature = {}) const {
    if (node.children.size() == arity) return;
    fail(node, "'{}' takes {} argument{}, not {}{}{}", arity, arity == 1 ? "" : "s", node.children.size(),
         signature.empty() ? "" : ": ", signature);
  }

  void call(Node& node, Routine& routine, bool isStatement) {
    if (!isStatement && routine.kind != RoutineKind::Function)
      fail(node, "'{}' is not a function, so it has no value");
    checkArity(node, routine.parameters.size());
    node.kind = NodeKind::Call;
    node.routine = &routine;
    record(uses_.calls, node);
  }

  void callBuiltin(Node& node, const Builtin& called) {
    if (called.kind == Builtin::Kind::Unavailable)
      fail(node, "the built-in '{}' is not available in Tamaya yet");
    checkArity(node, called.arity, called.signature);
    if (called.kind == Builtin::Kind::Constant) {
      node = *tree_.constant(node.position, called.constant);
      return;
    }
    node.kind = called.intrinsic == Intrinsic::None ? NodeKind::Native : NodeKind::Operation;
    node.intrinsic = called.intrinsic;
    node.builtin = &called;
  }

  [[noreturn]] void unknown(const Node& node) const {
    const std::string& text = tree_.names.text(node.name);
    if (library_.find(text) != nullptr) fail(node, "the built-in '{}' belongs to another kind of script");
    const auto suggest = [&, lowered = lowerCase(text)](const std::string& known) {
      if (lowerCase(known) == lowered) fail(node, "'{}' is not declared; did you mean '{}'?", known);
    };
    for (const auto& visible : hidden_) suggest(tree_.names.text(visible.first));
    for (const Builtin& entry : library_.entries()) suggest(entry.name);
    fail(node, "'{}' is not declared");
  }

  Tree& tree_;
  const Library& library_;
  const CompileOptions& options_;
  NameId resultName_;
  std::array<NameId, kIntrinsicCount> operatorNames_ = {};
  std::vector<Meaning> meanings_;
  std::vector<const Builtin*> builtins_;
  // The meanings that the open blocks have replaced.
  std::vector<std::pair<NameId, Meaning>> hidden_;
  Routine* routine_ = nullptr;
  int loops_ = 0;
  Moment now_ = 0;
  Uses uses_;
};

}  // namespace

void resolve(Tree& tree, const Library& library, const CompileOptions& options) {
  Resolver(tree, library, options).run();
}

}  // namespace tamaya::script
