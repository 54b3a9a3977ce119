#include "game/scripts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "api/nesting.hpp"

namespace tamaya::game {
namespace {

using api::Nesting;
using api::Script;
using api::Value;

constexpr std::size_t kResultsKept = 100;
constexpr int kStepsForASweep = 60'000;
constexpr int kStepsForASweptObject = 8;
constexpr std::size_t kMostScripts = 20'000;

}  // namespace

Scripts::~Scripts() {
  for (Scripts* other : linked_) std::erase(other->linked_, this);
}

void Scripts::link(Scripts& other) {
  linked_.push_back(&other);
  other.linked_.push_back(this);
}

Script& Scripts::load(const std::string& path, api::Role role) {
  if (byId_.size() >= kMostScripts)
    throw Error(fmt::format("more than {} scripts are loaded at once", kMostScripts));
  const Nesting nesting(loadingDepth_);
  std::unique_ptr<Script> made = loader_.make(*surroundings_, path, role);
  Script& script = *(byId_[made->id] = std::move(made));
  script.run("Loading");
  return script;
}

void Scripts::start(int id, bool staysLoaded) {
  Script* script = find(id);
  if (script == nullptr || script->isStarted) return;
  if (script->session.dialect.startsAfresh && script->isBusy()) return;
  script->isStarted = true;
  script->staysLoaded = staysLoaded;
  const Nesting nesting(loadingDepth_);
  running_.push_back(script);
  script->initialise();
}

void Scripts::unload(int id) {
  Script* script = find(id);
  if (script == nullptr) return;
  script->staysLoaded = false;
  if (!script->isStarted && !script->isBusy()) byId_.erase(id);
}

void Scripts::closeAll() {
  for (const Script* script : running_) close(script->id);
  for (Scripts* other : std::exchange(linked_, {})) std::erase(other->linked_, this);
}

void Scripts::close(int id) {
  Script* script = find(id);
  if (script == nullptr || !script->isStarted) return;
  script->isClosed = true;
  closedResults_[id] = script->result;
  if (closedResults_.size() > kResultsKept) closedResults_.erase(closedResults_.begin());
  if (!script->ownsItsObjects) return;
  script->work.charge(kStepsForASweep + kStepsForASweptObject * std::ssize(script->objects.active()));
  script->objects.removeAllOf(id);
}

Script* Scripts::find(int id) const {
  const auto found = byId_.find(id);
  return found != byId_.end() ? found->second.get() : nullptr;
}

Script* Scripts::reach(int id) const {
  if (Script* own = find(id); own != nullptr || !surroundings_->session.dialect.reachesLinkedScripts)
    return own;
  for (const Scripts* other : linked_) {
    if (Script* script = other->find(id); script != nullptr && script->isStarted) return script;
  }
  return nullptr;
}

Value Scripts::resultOf(int id) const {
  const Script* script = reach(id);
  if (script != nullptr && (script->isStarted || !script->session.dialect.startsAfresh))
    return script->result;
  const auto found = closedResults_.find(id);
  return found != closedResults_.end() ? found->second : Value();
}

// The loops below count, because any script may start more.

void Scripts::sendToOwn(int event, const std::vector<Value>& arguments) {
  for (std::size_t next = 0; next != running_.size();) {
    Script& script = *running_[next++];
    if (!script.isClosed) script.send(event, arguments);
  }
}

void Scripts::broadcast(int event, const std::vector<Value>& arguments) {
  sendToOwn(event, arguments);
  sendToLinked(event, arguments);
}

void Scripts::sendToLinked(int event, const std::vector<Value>& arguments) {
  for (std::size_t next = 0; next != linked_.size();) linked_[next++]->sendToOwn(event, arguments);
}

bool Scripts::runTurns(api::Role role) {
  bool hasClosed = false;
  for (std::size_t next = 0; next != running_.size();) {
    Script& script = *running_[next++];
    if (script.role != role || script.isPaused) continue;
    if (script.isClosed) {
      hasClosed = true;
      script.run("Finalize");
      running_.erase(running_.begin() + static_cast<std::ptrdiff_t>(--next));
      script.isStarted = false;
      if (!script.staysLoaded) byId_.erase(int{script.id});
    } else {
      script.runMainLoop();
      hasClosed |= script.isClosed;
    }
  }
  return hasClosed;
}

void Scripts::finaliseAll() {
  for (std::size_t next = 0; next != running_.size();) running_[next++]->run("Finalize");
}

Value Scripts::firstResult() const {
  const auto found = std::find_if(running_.begin(), running_.end(),
                                  [](const Script* script) { return !script->result.isNone(); });
  return found != running_.end() ? (*found)->result : Value();
}

}  // namespace tamaya::game
