#include <fmt/core.h>

#include <algorithm>

#include "script/analysis/resolver.hpp"
#include "script/spelling.hpp"

namespace tamaya::script {
namespace {

bool isParameter(const Declaration& declaration) {
  return declaration.variable != nullptr && declaration.variable->setAt == 0;
}

// A variable takes none.
int arityOf(const Declaration& declaration) {
  return declaration.routine == nullptr ? 0 : static_cast<int>(declaration.routine->parameters.size());
}

// An earlier declaration in the same block that leaves no room for this one.
const Declaration* rivalOf(const Declaration& declaration) {
  for (const Declaration* earlier = declaration.overloaded; earlier != nullptr;
       earlier = earlier->overloaded) {
    const bool allowsOverloads =
        earlier->routine != nullptr &&
        (earlier->routine->kind == RoutineKind::Function || earlier->routine->kind == RoutineKind::Task);
    if (!allowsOverloads || arityOf(*earlier) == arityOf(declaration)) return earlier;
  }
  return nullptr;
}

Symbol::Kind kindOf(const Declaration& declaration) {
  using enum Symbol::Kind;
  if (declaration.routine == nullptr)
    return isParameter(declaration) ? Parameter : declaration.variable->isConst ? Constant : Variable;
  const RoutineKind kind = declaration.routine->kind;
  return kind == RoutineKind::Function ? Function
         : kind == RoutineKind::Task   ? Task
         : kind == RoutineKind::Sub    ? Sub
                                       : Event;
}

std::string wrongCount(const Node& node, std::size_t arity, bool isLeast = false) {
  return fmt::format("{}{} argument{}, not {}", isLeast ? "at least " : "", arity, arity == 1 ? "" : "s",
                     node.children.size());
}

}  // namespace

void Resolver::report(const Node& node, const char* pattern, std::string_view detail) const {
  tree_.sources.report(node.position,
                       fmt::format(fmt::runtime(pattern), tree_.names.text(node.name), detail));
}

const Builtin* Resolver::builtin(NameId name) {
  if (builtins_[name] == nullptr) builtins_[name] = library_.find(tree_.names.text(name), options_.scopes);
  return builtins_[name];
}

void Resolver::declare(Declaration& declaration, const Scope& scope) {
  Meaning& meaning = meanings_[declaration.name];
  const Declaration* rival = meaning.scope == &scope ? meaning.declaration : nullptr;
  if (dialect_.extendedSyntax) {
    declaration.overloaded = rival;
    rival = rivalOf(declaration);
    if (rival != nullptr) declaration.overloaded = nullptr;
  } else if (isParameter(declaration) || dialect_.allowsRedeclaring) {
    rival = nullptr;
  }
  if (rival != nullptr && !tree_.sources.hasEnoughFaults()) {
    tree_.sources.report(declaration.position, fmt::format("'{}' is already declared in this block, at {}",
                                                           tree_.names.text(declaration.name),
                                                           tree_.sources.describe(rival->position)));
  }
  checkAgainstBuiltins(declaration, scope);
  if (analysis_ != nullptr) noteSymbol(declaration, scope);
  hidden_.emplace_back(declaration.name, std::exchange(meaning, {&declaration, &scope}));
}

// In ph3 the built-ins belong to the top level. In ph3sx a variable may hide a function anywhere, a parameter
// or counter also a constant, and a routine nothing.
void Resolver::checkAgainstBuiltins(const Declaration& declaration, const Scope& scope) {
  if (dialect_.builtinsMayBeHidden ||
      (dialect_.extendedSyntax ? declaration.isBound : scope.parent != nullptr))
    return;
  const Builtin* taken = builtin(declaration.name);
  if (taken == nullptr || taken->isExtension) return;
  if (dialect_.extendedSyntax && declaration.variable != nullptr && taken->kind != Builtin::Kind::Constant)
    return;
  tree_.sources.report(declaration.position,
                       fmt::format("'{}' is a built-in, so it cannot be declared{}", taken->name,
                                   dialect_.extendedSyntax ? " again" : " at the top level"));
}

void Resolver::noteSymbol(const Declaration& declaration, const Scope& scope) {
  if (declaration.variable != nullptr && declaration.variable == scope.routine->result) return;
  const bool isInner = scope.parent != nullptr;
  analysis_->symbols.push_back(
      {declaration.position, kindOf(declaration), isInner ? scope.begin : 0, isInner ? scope.end : 0,
       declaration.routine != nullptr ? declaration.routine->body->scope->end - 1 : 0, arityOf(declaration)});
}

void Resolver::mention(const Node& node, const Declaration* declaration, const Builtin* called) {
  if (analysis_ == nullptr || !node.isWritten) return;
  analysis_->mentions.push_back({node.position, declaration != nullptr ? declaration->position : 0, called});
}

// The overload that takes so many arguments, or else the first. Null if the script declares no such name.
const Declaration* Resolver::declarationFor(NameId name, int argumentCount) const {
  const Declaration* found = meanings_[name].declaration;
  while (found != nullptr && arityOf(*found) != argumentCount && found->overloaded != nullptr)
    found = found->overloaded;
  return found;
}

Variable* Resolver::assignedVariable(const Node& node) {
  const Declaration* declaration = declarationFor(node.name, 0);
  if (declaration == nullptr && builtin(node.name) == nullptr) {
    unknown(node);
    return nullptr;
  }
  mention(node, declaration, declaration == nullptr ? builtin(node.name) : nullptr);
  Variable* variable = declaration != nullptr ? declaration->variable : nullptr;
  if (variable == nullptr) report(node, "'{}' is not a variable");
  if (variable != nullptr && variable->isConst) report(node, "'{}' is const, so it cannot be changed");
  return variable;
}

void Resolver::name(Node& node, bool isStatement) {
  const Declaration* declaration = declarationFor(node.name, static_cast<int>(node.children.size()));
  const bool isVariable = declaration != nullptr && declaration->variable != nullptr;
  if (declaration != nullptr) mention(node, declaration);
  if (isVariable && !node.hasParentheses && !isStatement) {
    node.kind = NodeKind::Read;
    node.variable = declaration->variable;
    return useVariable(node);
  }
  if (isVariable) {
    report(node, node.hasParentheses ? "'{}' is a variable, so it cannot be called"
                                     : "'{}' is a variable, so an assignment must follow it");
  } else if (declaration == nullptr && builtin(node.name) == nullptr) {
    unknown(node);
  }
  for (Node* argument : node.children) expression(*argument);
  if (declaration != nullptr && !isVariable) {
    const bool isOverloaded = meanings_[node.name].declaration->overloaded != nullptr;
    if (isOverloaded && arityOf(*declaration) != std::ssize(node.children))
      return report(node, "no '{}' takes that many arguments ({})", std::to_string(node.children.size()));
    call(node, *declaration->routine, isStatement);
  } else if (declaration == nullptr && builtin(node.name) != nullptr) {
    callBuiltin(node, *builtin(node.name), isStatement);
  }
}

void Resolver::call(Node& node, Routine& routine, bool isStatement) {
  if (!isStatement && routine.kind != RoutineKind::Function)
    return report(node, "'{}' is not a function, so it has no value");
  if (routine.hasFaultyHead) return;
  if (node.children.size() != routine.parameters.size())
    return report(node, "'{}' takes {}", wrongCount(node, routine.parameters.size()));
  for (std::size_t index = 0; index < node.children.size(); ++index)
    node.children[index] =
        tree_.cast(&node[index], routine.parameters[index]->declaredType, typed::Casting::Implicit);
  node.kind = NodeKind::Call;
  node.routine = &routine;
  record(uses_.calls, node);
}

void Resolver::callBuiltin(Node& node, const Builtin& named, bool isStatement) {
  const auto count = static_cast<int>(node.children.size());
  const Builtin* called = named.takes(count) ? &named : library_.find(named.name, options_.scopes, count);
  mention(node, nullptr, called != nullptr ? called : &named);
  if (named.kind == Builtin::Kind::Unavailable)
    return report(node, "the built-in '{}' is not available in Tamaya yet");
  if (called == nullptr) {
    std::string signatures;
    for (const Builtin& entry : library_.entries()) {
      if (entry.name == named.name && (entry.scopes & options_.scopes) != 0)
        signatures += (signatures.empty() ? "" : " or ") + entry.signature;
    }
    if (signatures != named.signature)
      return report(node, "no '{}' takes that many arguments: {}", signatures);
    return report(node, "'{}' takes {}", wrongCount(node, named.arity, named.isVariadic) + ": " + signatures);
  }
  if (called->kind == Builtin::Kind::Constant) {
    if (dialect_.extendedSyntax && (node.hasParentheses || isStatement))
      report(node, "'{}' is a constant, so it cannot be called");
    node = *tree_.constant(node.position, called->constant);
    return;
  }
  if (called->intrinsic == Intrinsic::Invoke && analysis_ == nullptr) return invoke(node);
  node.kind = called->intrinsic == Intrinsic::None ? NodeKind::Native : NodeKind::Operation;
  node.intrinsic = called->intrinsic;
  node.builtin = called;
  if (called->resultKind && !isStatement)
    node = *tree_.cast(tree_.make(node), typed::typeCode(*called->resultKind), typed::Casting::Deep);
}

void Resolver::unknown(const Node& node) {
  if (tree_.sources.isIncomplete || tree_.sources.hasEnoughFaults()) return;
  const std::string& text = tree_.names.text(node.name);
  if (library_.find(text) != nullptr)
    return report(node, "the built-in '{}' belongs to another kind of script");
  Speller speller(text);
  std::for_each(hidden_.rbegin(), hidden_.rend(),
                [&](const auto& visible) { speller.consider(tree_.names.text(visible.first)); });
  for (const Builtin& entry : library_.entries()) {
    if ((entry.scopes & options_.scopes) != 0) speller.consider(entry.name);
  }
  const std::string& meant = speller.best();
  tree_.sources.report(
      node.position,
      fmt::format("'{}' is not declared{}", text, meant.empty() ? "" : "; did you mean '" + meant + "'?"),
      meant);
}

}  // namespace tamaya::script
