#include "authoring/check/flow_warnings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_set>

#include "authoring/vocabulary.hpp"
#include "base/text.hpp"

namespace tamaya::authoring {
namespace {

using script::Node;
using script::NodeKind;
using script::Routine;
using script::RoutineKind;

// What these answer changes between frames, or by a built-in with one of the words below in its name.
constexpr std::array<std::string_view, 13> kQuestionsOfState = {
    "Obj_IsDeleted",  "Obj_IsExists", "Obj_BeDeleted",      "ObjEnemy_GetInfo",   "IsCloseScript",
    "GetPlayerState", "GetKeyState",  "GetVirtualKeyState", "GetStageSceneState", "GetLife",
    "GetEnemyLife",   "GetTimer",     "GetEnemyNum"};
constexpr std::array<std::string_view, 10> kWordsOfChange = {
    "Obj_Delete", "DeleteShot", "DeleteEnemy", "SetLife", "AddLife",
    "Close",      "Notify",     "SetVirtual",  "Vanish",  "Terminate"};

// Bounds the search through what one loop calls.
constexpr std::size_t kMostRoutinesFollowed = 200;

bool isLoop(const Node& node) {
  return node.kind == NodeKind::Loop || node.kind == NodeKind::While || node.kind == NodeKind::Repeat;
}

// Whether a `break` or `return` may leave the loop round this node.
bool mayLeave(const Node& node, bool isInInnerLoop) {
  if (node.kind == NodeKind::Return) return true;
  if (node.kind == NodeKind::Break) return !isInInnerLoop;
  if (node.kind == NodeKind::Native && node.builtin->name == "RaiseError") return true;
  return std::any_of(node.children.begin(), node.children.end(),
                     [&](const Node* child) { return mayLeave(*child, isInInnerLoop || isLoop(node)); });
}

bool breaksOutside(const Node& node) {
  return node.kind == NodeKind::Break ||
         (!isLoop(node) && std::any_of(node.children.begin(), node.children.end(),
                                       [](const Node* child) { return breaksOutside(*child); }));
}

// What the condition of a loop depends on.
struct Condition {
  std::unordered_set<const script::Variable*> variables;
  bool asksState = false;
  bool isUnknown = false;

  explicit Condition(const Node& loop) {
    if (loop.kind != NodeKind::While) return;
    isUnknown = loop[0].kind == NodeKind::Constant && !loop[0].constant->toBool();
    forEachNode(loop[0], [&](const Node& node) {
      if (node.kind == NodeKind::Read) variables.insert(node.variable);
      if (node.kind == NodeKind::Call) isUnknown = true;
      if (node.kind != NodeKind::Native) return;
      const bool isOfState =
          std::count(kQuestionsOfState.begin(), kQuestionsOfState.end(), node.builtin->name) != 0;
      (isOfState ? asksState : isUnknown) = true;
    });
  }

  bool mayBeChangedBy(const Node& node) const {
    if (node.usesVariable()) return node.kind != NodeKind::Read && variables.contains(node.variable);
    if (node.kind != NodeKind::Native) return false;
    // An event's handler may assign to anything.
    if (!variables.empty() && node.builtin->name.starts_with("NotifyEvent")) return true;
    return asksState && std::any_of(kWordsOfChange.begin(), kWordsOfChange.end(), [&](std::string_view word) {
             return node.builtin->name.find(word) != std::string::npos;
           });
  }
};

// Whether the loop, or anything that it calls, may end it within one turn.
bool mayEnd(const Node& loop) {
  const Condition condition(loop);
  if (condition.isUnknown) return true;
  bool ends = std::any_of(loop.children.begin(), loop.children.end(),
                          [](const Node* part) { return mayLeave(*part, false); });
  std::unordered_set<const Routine*> seen;
  for (std::vector<const Node*> pending = {&loop}; !pending.empty() && !ends;) {
    const Node& code = *pending.back();
    pending.pop_back();
    forEachNode(code, [&](const Node& node) {
      ends |= condition.mayBeChangedBy(node);
      if (node.kind != NodeKind::Call || !seen.insert(node.routine).second) return;
      ends |= breaksOutside(*node.routine->body) || seen.size() > kMostRoutinesFollowed;
      pending.push_back(node.routine->body);
    });
  }
  return ends;
}

class FlowChecker {
 public:
  FlowChecker(const script::Tree& tree, const CallGraph& graph, std::vector<Finding>& findings)
      : tree_(tree), graph_(graph), findings_(findings) {}

  void run() {
    for (const CallGraph::Vertex& vertex : graph_.vertices()) {
      for (const Node* loop : vertex.loops) checkLoop(*loop, vertex);
    }
    for (const script::Declaration& declaration : tree_.topLevel->body->scope->declarations) {
      if (declaration.routine != nullptr && declaration.routine->kind == RoutineKind::Event)
        checkEvent(declaration);
    }
  }

 private:
  void warn(script::Position position, std::string_view code, std::string message,
            std::string replacement = {}) {
    findings_.push_back(findingAt(tree_.sources, position, code, std::move(message), std::move(replacement)));
  }

  void checkLoop(const Node& loop, const CallGraph::Vertex& owner) {
    bool yields = false;
    forEachNode(loop, [&](const Node& node) { yields = yields || graph_.yields(node); });
    const bool isInEvent = owner.routine->kind == RoutineKind::Event && owner.calls.empty();
    if (yields && !(isInEvent && loop.kind == NodeKind::Loop)) return;
    if (mayEnd(loop)) return;
    warn(loop.position, "endless-loop",
         yields
             ? "a yield in an event does not end the frame, so this loop hangs the game; move it into a task"
         : loop.kind == NodeKind::Loop ? "this loop never yields or ends, so it hangs the game; add 'yield;'"
                                       : "this loop never yields, and nothing in it changes its condition, "
                                         "so it hangs the game; add 'yield;'");
  }

  void checkEvent(const script::Declaration& event) {
    const std::string& name = tree_.names.text(event.name);
    if (name == "MainLoop" && tasksAreStranded()) {
      warn(event.position, "no-yield",
           "@MainLoop does not yield, so no task gets past its first yield; add 'yield;'");
    }
    if (!graph_[event.routine].calls.empty()) return;
    std::string plain = lowerCase(name);
    if (plain.ends_with("ise")) plain[plain.size() - 2] = 'z';
    for (const Term& term : kEvents) {
      const std::string_view known = term.name;
      if (lowerCase(known) != plain || known == name) continue;
      warn(event.position, "unknown-event",
           fmt::format("the engine never runs @{}; did you mean @{}?", name, known), std::string(known));
    }
  }

  bool tasksAreStranded() const {
    bool hasWaitingTask = false;
    for (const CallGraph::Vertex& vertex : graph_.vertices()) {
      if (!vertex.yields) continue;
      const bool isRepeated = vertex.routine->kind == RoutineKind::Event &&
                              tree_.names.text(vertex.routine->name) != "Initialize";
      if (isRepeated) return false;
      hasWaitingTask |= vertex.routine->kind == RoutineKind::Task;
    }
    return hasWaitingTask;
  }

  const script::Tree& tree_;
  const CallGraph& graph_;
  std::vector<Finding>& findings_;
};

}  // namespace

void warnOfFlow(const script::Tree& tree, const CallGraph& graph, std::vector<Finding>& findings) {
  FlowChecker(tree, graph, findings).run();
}

}  // namespace tamaya::authoring
