#pragma once

#include <array>
#include <map>

#include "script/analysis.hpp"
#include "script/analysis/flow.hpp"

namespace tamaya::script {

// Binds every name and operator to what it means where it stands, decides where each variable lives, and then
// analyses the flow (see flow.hpp). Throws Error. Given an analysis, it fills that and leaves out the flow.
void resolve(Tree& tree, const Library& library, const CompileOptions& options, Analysis* analysis = nullptr);

class Resolver {
 public:
  Resolver(Tree& tree, const Library& library, const CompileOptions& options, Analysis* analysis);

  void run();

 private:
  // What a name means just now, if the script declares it.
  struct Meaning {
    const Declaration* declaration = nullptr;
    const Scope* scope = nullptr;
  };

  // What `__funcptr` names: one or the other.
  struct Target {
    Routine* routine = nullptr;
    const Builtin* builtin = nullptr;
  };

  // A read of a loop's copy of an array, which may stand for the variable itself.
  struct LiveRead {
    Node* node;
    Variable* variable;
  };

  // resolver.cpp
  void record(std::vector<Use>& list, Node& node) { list.push_back({&node, routine_, ++now_, loops_ > 0}); }
  void routine(Routine& entered);
  void block(Node& node);
  void findLiveReads(const Node& copy, std::size_t firstUse);
  void statement(Node& node);
  void assignment(Node& node);
  void castToDeclaredType(Node& node);
  void useVariable(Node& node);
  void returnStatement(Node& node);
  void expression(Node& node);
  Routine* redefinition(Intrinsic intrinsic) const;
  void listAsAppends(Node& node);

  // resolver_names.cpp
  // The pattern's first field takes the node's name, and its second the detail.
  void report(const Node& node, const char* pattern, std::string_view detail = {}) const;
  const Builtin* builtin(NameId name);
  void declare(Declaration& declaration, const Scope& scope);
  void checkAgainstBuiltins(const Declaration& declaration, const Scope& scope);
  void noteSymbol(const Declaration& declaration, const Scope& scope);
  void mention(const Node& node, const Declaration* declaration, const Builtin* called = nullptr);
  const Declaration* declarationFor(NameId name, int argumentCount) const;
  Variable* assignedVariable(const Node& node);
  void name(Node& node, bool isStatement);
  void call(Node& node, Routine& routine, bool isStatement);
  void callBuiltin(Node& node, const Builtin& named, bool isStatement);
  void unknown(const Node& node);

  // resolver_pointers.cpp
  void pointer(Node& node);
  void invoke(Node& node);
  void fillDispatcher(Routine& dispatcher);

  Tree& tree_;
  const Library& library_;
  const CompileOptions& options_;
  const Dialect& dialect_;
  Analysis* analysis_;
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
  std::vector<LiveRead> liveReads_;
  // By the number that stands for each.
  std::map<std::int64_t, Target> targets_;
  std::map<const void*, std::int64_t> pointers_;
  // What `invoke` calls, by its number of arguments.
  std::map<std::size_t, Routine*> dispatchers_;
};

}  // namespace tamaya::script
