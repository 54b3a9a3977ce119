#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "api/script.hpp"
#include "game/script_loader.hpp"

namespace tamaya::game {

// The life cycle of the scripts of one stage, package or menu.
class Scripts : public api::ScriptGroup {
 public:
  explicit Scripts(ScriptLoader& loader) : loader_(loader) {}
  Scripts(const Scripts&) = delete;
  Scripts& operator=(const Scripts&) = delete;
  ~Scripts() override;

  // Before the first load.
  void surroundWith(const api::Surroundings& surroundings) { surroundings_.emplace(surroundings); }
  // Each then hears the other's broadcasts, for as long as both exist.
  void link(Scripts& other);

  api::Script& load(const std::string& path, api::Role role) override;
  using ScriptGroup::start;
  void start(int id, bool staysLoaded) override;
  void unload(int id) override;
  void forgetProgram(const std::string& path) override { loader_.forget(path); }
  void close(int id) override;
  api::Script* find(int id) const override;
  api::Script* reach(int id) const override;
  api::Value resultOf(int id) const override;
  void broadcast(int event, const std::vector<api::Value>& arguments) override;
  // The two halves of a broadcast.
  void sendToOwn(int event, const std::vector<api::Value>& arguments);
  void sendToLinked(int event, const std::vector<api::Value>& arguments);

  // Gives each running script of that role its turn, and tells whether one was closed or finalised.
  bool runTurns(api::Role role);
  void finaliseAll();
  // Without @Finalize. The scripts get no more events.
  void closeAll();
  // That of the first running script that has one.
  api::Value firstResult() const;

 private:
  ScriptLoader& loader_;
  std::optional<api::Surroundings> surroundings_;
  std::map<int, std::unique_ptr<api::Script>> byId_;
  // In order of starting.
  std::vector<api::Script*> running_;
  std::map<int, api::Value> closedResults_;
  std::vector<Scripts*> linked_;
  int loadingDepth_ = 0;
};

}  // namespace tamaya::game
