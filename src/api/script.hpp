#pragma once

#include <memory>

#include <string>
#include <unordered_map>
#include <vector>

#include "api/session.hpp"
#include "audio/sound_player.hpp"
#include "script/library.hpp"
#include "script/machine.hpp"
#include "world/object_pool.hpp"
#include "world/random.hpp"

namespace tamaya::api {

class Script;
using script::Value;

// What a script is to the engine, which decides when it runs and which built-ins it sees.
enum class Role { System, Stage, Shot, Item, Player, Package, PauseMenu, EndMenu, ReplayMenu };

constexpr script::ScopeMask scopeOf(Role role) { return 1U << static_cast<unsigned>(role); }
// Every script that runs inside a stage.
inline constexpr script::ScopeMask kStageScopes = scopeOf(Role::Package) - 1;

// The scripts of one stage, package or menu.
class ScriptGroup {
 public:
  virtual ~ScriptGroup() = default;

  // Compiles it and runs its @Loading.
  virtual Script& load(const std::string& path, Role role) = 0;
  // One that `staysLoaded` can be started again after its end.
  virtual void start(int id, bool staysLoaded) = 0;
  void start(int id) { start(id, false); }
  // Forgets a loaded script, once it is not running.
  virtual void unload(int id) = 0;
  // Makes the next load compile the file again.
  virtual void forgetProgram(const std::string& path) = 0;
  virtual void close(int id) = 0;
  // Null unless it is loaded or running.
  virtual Script* find(int id) const = 0;
  // Also a running one of a linked group, where the dialect allows that.
  virtual Script* reach(int id) const = 0;
  // Also of a script that was closed not long ago.
  virtual Value resultOf(int id) const = 0;
  // To every running script, then to those of the linked groups.
  virtual void broadcast(int event, const std::vector<Value>& arguments) = 0;
};

// What a script runs among.
struct Surroundings {
  Session& session;
  ScriptGroup& group;
  world::ObjectPool& objects;
  // Both are null outside a stage.
  world::Stage* stage = nullptr;
  StageFacts* facts = nullptr;
};

// One loaded script, which is also what its built-ins receive.
class Script : public script::Host, public Surroundings {
 public:
  Script(const Surroundings& surroundings, int ownId, Role ownRole, std::string ownPath,
         std::shared_ptr<const script::Program> program, std::shared_ptr<world::Random> generator);

  // Runs an @ block, if the script has it.
  void run(std::string_view block) { machine_.run(machine_.findEvent(block)); }
  // Runs @Initialize. Where scripts start afresh, it first forgets its state and runs its top level again.
  void initialise();
  bool isBusy() const { return machine_.isRunning(); }
  void runMainLoop() { machine_.run(mainLoop_); }
  // Runs @Event and returns what it answered.
  Value send(int event, std::vector<Value> withArguments = {});

  template <class T, class... Arguments>
  T& create(Arguments&&... constructorArguments) {
    return objects.create<T>(id, std::forward<Arguments>(constructorArguments)...);
  }
  template <class T, class... Arguments>
  T& createActive(Arguments&&... constructorArguments) {
    return objects.createActive<T>(id, std::forward<Arguments>(constructorArguments)...);
  }

  const int id;
  const Role role;
  const std::string path;
  const std::shared_ptr<world::Random> random;
  // ph3sx's prand.
  world::Random effectRandom{0, world::Random::Kind::Xoshiro};
  std::vector<Value> arguments;
  Value result;
  int eventType = 0;
  std::vector<Value> eventArguments;
  bool isStarted = false;
  bool isClosed = false;
  bool isPaused = false;
  bool staysLoaded = true;
  bool ownsItsObjects = false;
  // These stay loaded for as long as the script lives.
  Holdings holdings;
  audio::SoundBank sounds;

 protected:
  script::Machine machine_;

 private:
  script::Event mainLoop_;
  script::Event onEvent_;
};

}  // namespace tamaya::api
