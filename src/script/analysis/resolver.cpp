#include "script/analysis/resolver.hpp"

#include <algorithm>

namespace tamaya::script {

void resolve(Tree& tree, const Library& library, const CompileOptions& options, Analysis* analysis) {
  Resolver(tree, library, options, analysis).run();
}

Resolver::Resolver(Tree& tree, const Library& library, const CompileOptions& options, Analysis* analysis)
    : tree_(tree),
      library_(library),
      options_(options),
      dialect_(options.dialect),
      analysis_(analysis),
      resultName_(tree.names.intern("result")) {
  for (int intrinsic = 1; intrinsic < kIntrinsicCount; ++intrinsic) {
    operatorNames_[intrinsic] = tree.names.intern(nameOf(static_cast<Intrinsic>(intrinsic)));
  }
  meanings_.resize(tree.names.size());
  builtins_.resize(tree.names.size());
}

void Resolver::run() {
  routine(*tree_.topLevel);
  if (analysis_ != nullptr) return;
  for (const auto& dispatcher : dispatchers_) fillDispatcher(*dispatcher.second);
  for (const LiveRead& read : liveReads_) {
    if (read.variable->changesInPlace) read.node->variable = read.variable;
  }
  analyseFlow(tree_, uses_);
}

void Resolver::routine(Routine& entered) {
  Routine* outer = std::exchange(routine_, &entered);
  const int outerLoops = std::exchange(loops_, 0);
  block(*entered.body);
  routine_ = outer;
  loops_ = outerLoops;
}

void Resolver::block(Node& node) {
  const std::size_t mark = hidden_.size();
  const std::size_t firstUse = uses_.variables.size();
  if (const Scope* scope = node.scope) {
    for (Declaration& declaration : scope->declarations) declare(declaration, *scope);
    for (Variable* variable : scope->parent == nullptr ? scope->variables : std::span<Variable*>()) {
      variable->storage = Storage::Global;
      variable->index = tree_.globalCount++;
    }
  }
  for (Node* child : node.children) {
    statement(*child);
    // The statements of a block run in order, so whatever follows this one finds the variable set.
    if (child->kind == NodeKind::Assign && child->variable != nullptr &&
        child->variable->scope == node.scope && child->variable->setAt == kNever) {
      child->variable->setAt = now_;
      child->initialises = true;
    }
  }
  if (!node.children.empty() && node[0].isLive) findLiveReads(node[0], firstUse);
  for (; hidden_.size() > mark; hidden_.pop_back()) meanings_[hidden_.back().first] = hidden_.back().second;
}

// `for each (x in ref a)` sees changes to the elements of `a`, but goes on with the old array if `a` is given
// another.
void Resolver::findLiveReads(const Node& copy, std::size_t firstUse) {
  if (copy[0].kind != NodeKind::Read) return;
  const std::span<const Use> uses = std::span(uses_.variables).subspan(firstUse);
  const auto replaces = [&](const Use& use) {
    return use.node->kind == NodeKind::Assign && use.node->variable == copy[0].variable;
  };
  if (std::ranges::any_of(uses, replaces)) return;
  for (const Use& use : uses) {
    if (use.node->kind == NodeKind::Read && use.node->variable == copy.variable)
      liveReads_.push_back({use.node, copy[0].variable});
  }
}

void Resolver::statement(Node& node) {
  switch (node.kind) {
    case NodeKind::Block: return block(node);
    case NodeKind::Definition: return routine(*node.routine);
    case NodeKind::Name: return name(node, true);
    case NodeKind::Call: return record(uses_.calls, node);
    case NodeKind::Assign:
    case NodeKind::AssignElement:
    case NodeKind::Extend: return assignment(node);
    case NodeKind::Return: return returnStatement(node);
    case NodeKind::Continue:
      if (loops_ == 0) report(node, "'continue' belongs inside a loop");
      return;
    case NodeKind::Break:
      if (loops_ > 0) return;
      if (!dialect_.dynamicBreak) report(node, "'break' belongs inside a loop");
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

void Resolver::assignment(Node& node) {
  const bool isNamed = node.variable == nullptr;
  if (isNamed) node.variable = assignedVariable(node);
  for (Node* child : node.children) expression(*child);
  if (node.variable == nullptr) return;
  if (isNamed && !node.keepsType) castToDeclaredType(node);
  ++node.variable->writes;
  node.variable->changesInPlace |= node.kind != NodeKind::Assign;
  useVariable(node);
}

void Resolver::castToDeclaredType(Node& node) {
  const std::size_t indexes = node.children.size() - 1;
  const TypeCode declared = node.variable->declaredType;
  if (declared / kArrayLevel < indexes) return;
  // What is made from the variable's own array has its type, and can be made in place.
  const Node* origin = node.children.back();
  while (origin->is(Intrinsic::Concatenate) || origin->is(Intrinsic::Append) || origin->is(Intrinsic::Erase))
    origin = &(*origin)[0];
  if (indexes == 0 && origin->kind == NodeKind::Read && origin->variable == node.variable) return;
  node.children.back() =
      tree_.cast(node.children.back(), static_cast<TypeCode>(declared - indexes * kArrayLevel),
                 typed::Casting::Implicit);
}

void Resolver::useVariable(Node& node) {
  Variable& variable = *node.variable;
  Routine* owner = variable.scope->routine;
  if (variable.storage == Storage::Local && owner != routine_) {
    if (dialect_.sharesBlockVariables && owner == tree_.topLevel) {
      variable.storage = Storage::Global;
      variable.index = tree_.globalCount++;
    } else {
      variable.storage = Storage::Captured;
      variable.holder = dialect_.sharesBlockVariables ? owner->body->scope : variable.scope;
      variable.index = ++variable.holder->captured;
    }
  }
  record(uses_.variables, node);
}

// Leaves every Return of a function with a value, and every other without.
void Resolver::returnStatement(Node& node) {
  const bool hasValue = !node.children.empty();
  if (routine_->kind != RoutineKind::Function) {
    if (hasValue) report(node, "only a function can return a value");
    if (hasValue) expression(node[0]);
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

void Resolver::expression(Node& node) {
  if (node.kind == NodeKind::Name) return name(node, false);
  if (node.kind == NodeKind::Read) return useVariable(node);
  if (node.kind == NodeKind::Pointer) return pointer(node);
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
Routine* Resolver::redefinition(Intrinsic intrinsic) const {
  const Declaration* declaration = meanings_[operatorNames_[static_cast<int>(intrinsic)]].declaration;
  return declaration != nullptr && dialect_.operatorsByName ? declaration->routine : nullptr;
}

void Resolver::listAsAppends(Node& node) {
  Node* list = tree_.constant(node.position, Value(u""));
  for (Node* element : node.children)
    list = tree_.operation(Intrinsic::Append, node.position, {list, element});
  node = *list;
}

}  // namespace tamaya::script
