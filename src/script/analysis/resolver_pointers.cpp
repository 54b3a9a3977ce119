// `invoke` calls a made-up function, which compares the pointer with each that the script takes and calls its
// target by name. So types are inferred through it, and no number can lead anywhere else.

#include <algorithm>

#include "script/analysis/resolver.hpp"

namespace tamaya::script {
namespace {

// As in ph3sx, a pointer has this mark on top, and then the arity.
constexpr std::int64_t kPointerMark = std::int64_t{0x6A53} << 48;
constexpr int kArityShift = 32;

std::int64_t firstPointerFor(std::size_t arity) {
  return kPointerMark + (static_cast<std::int64_t>(arity) << kArityShift);
}

}  // namespace

void Resolver::pointer(Node& node) {
  const int arity = node[0].constant->toInt();
  const Declaration* declaration = declarationFor(node.name, arity);
  if (declaration == nullptr && builtin(node.name) == nullptr) return unknown(node);
  const std::string& text = tree_.names.text(node.name);
  Target target;
  if (declaration != nullptr) {
    target.routine = declaration->routine;
  } else {
    // Without an arity, the first of its name.
    for (int count = std::max(arity, 0);
         target.builtin == nullptr && count <= (arity < 0 ? builtin(node.name)->arity : arity); ++count)
      target.builtin = library_.find(text, options_.scopes, count);
  }
  mention(node, declaration, declaration == nullptr ? builtin(node.name) : nullptr);
  const bool isCallable = target.routine != nullptr
                              ? arity < 0 || arity == std::ssize(target.routine->parameters)
                              : target.builtin != nullptr &&
                                    target.builtin->kind == Builtin::Kind::Function &&
                                    target.builtin->intrinsic != Intrinsic::Invoke;
  if (!isCallable)
    return report(node, arity < 0 ? "'{}' cannot be called" : "no '{}' takes that many arguments");

  std::int64_t& number =
      pointers_[target.routine != nullptr ? static_cast<const void*>(target.routine) : target.builtin];
  if (number == 0) {
    // It follows from the name, so it means the same to another script that has the routine.
    number = firstPointerFor(target.routine != nullptr ? target.routine->parameters.size()
                                                       : target.builtin->arity) +
             static_cast<std::int64_t>(Value(text).hash() / 2);
    while (!targets_.emplace(number, target).second)
      number += static_cast<std::int64_t>(targets_.size() % 97) + 1;
  }
  node.children[0] = tree_.constant(node.position, Value(number));
  node.routine = target.routine;
  if (target.routine == nullptr) return;
  record(uses_.calls, node);
  if (target.routine->parent() != tree_.topLevel && target.routine->pointerSlot < 0)
    target.routine->pointerSlot = tree_.globalCount++;
}

void Resolver::invoke(Node& node) {
  Routine*& dispatcher = dispatchers_[node.children.size()];
  if (dispatcher == nullptr) {
    dispatcher = tree_.make<Routine>();
    dispatcher->kind = RoutineKind::Function;
    dispatcher->name = node.name;
    dispatcher->outer = tree_.topLevel->body->scope;
    // It is never inlined, so a bad pointer can be blamed on its caller.
    dispatcher->hasNested = true;
    dispatcher->body = tree_.node(NodeKind::Block, node.position);
    dispatcher->body->scope = tree_.make(Scope{.parent = dispatcher->outer, .routine = dispatcher});
    std::vector<Variable*> parameters(node.children.size());
    for (Variable*& parameter : parameters)
      parameter = tree_.make(Variable{.scope = dispatcher->body->scope, .writes = 1, .setAt = 0});
    dispatcher->parameters = tree_.copy<Variable*>(parameters);
  }
  node.children[0] = tree_.cast(&node[0], typed::kInt, typed::Casting::Explicit);
  node.kind = NodeKind::Call;
  node.routine = dispatcher;
}

void Resolver::fillDispatcher(Routine& dispatcher) {
  const Position position = dispatcher.body->position;
  const auto read = [&](Variable* parameter) {
    Node* node = tree_.node(NodeKind::Read, position);
    node->variable = parameter;
    node->allowsUnset = true;
    return node;
  };
  const std::size_t arity = dispatcher.parameters.size() - 1;
  std::vector<Node*> statements;
  for (auto at = targets_.lower_bound(firstPointerFor(arity));
       at != targets_.lower_bound(firstPointerFor(arity + 1)); ++at) {
    const Target& target = at->second;
    std::vector<Node*> arguments;
    for (Variable* parameter : dispatcher.parameters.subspan(1)) arguments.push_back(read(parameter));
    Node* made = tree_.node(NodeKind::Call, position, arguments);
    made->isIndirect = true;
    made->routine = target.routine;
    if (target.builtin != nullptr) callBuiltin(*made, *target.builtin, false);
    const bool hasValue = target.routine == nullptr || target.routine->kind == RoutineKind::Function;
    Node* leave = tree_.node(NodeKind::Return, position, {hasValue ? made : tree_.constant(position, {})});
    Node* test = tree_.node(NodeKind::Comparison, position,
                            {read(dispatcher.parameters[0]), tree_.constant(position, Value(at->first))});
    statements.push_back(tree_.node(NodeKind::If, position,
                                    {test, hasValue ? tree_.node(NodeKind::Block, position, {leave})
                                                    : tree_.node(NodeKind::Block, position, {made, leave})}));
  }
  statements.push_back(tree_.node(NodeKind::Operation, position, {read(dispatcher.parameters[0])}));
  statements.back()->intrinsic = Intrinsic::Invoke;
  dispatcher.body->children = tree_.copy<Node*>(statements);
}

}  // namespace tamaya::script
