#pragma once

#include <map>
#include <memory>
#include <vector>

#include "audio/sound_system.hpp"
#include "game/dialect.hpp"
#include "game/display.hpp"
#include "game/game.hpp"
#include "game/overlay.hpp"
#include "game/stage_run.hpp"

namespace tamaya::game {

// A game from its start to its end or retry: a package with the stages that it starts, or one stage with
// the engine's menus.
class Playthrough : private api::Director {
 public:
  enum class State { Playing, Ended, Retrying };

  Playthrough(GameFolder& folder, const Options& options, const Host& host, assets::Assets& assets,
              Warnings& warnings);

  void start(std::int64_t milliseconds);
  void step(const Input& input);
  const draw::RenderTargetPtr& draw() { return display_.drawScreen(); }

  State state() const { return state_; }
  int framesPerSecond() const;
  bool isSkipping() const { return isDown(session_.keys.key(session_.skipKey)); }
  std::uint64_t stateHash() const { return stage_ ? stage_->world().stateHash() : 0; }

  scene::View view() const;
  const api::Session& session() const { return session_; }

 private:
  void beginStage(const StagePlan& plan);

  void stepPackage();
  void stepPackageScripts();
  void endPackageStage();

  void startWatching();
  bool watchStageFrom(std::int64_t index);
  std::string playerOf(const api::StageReplay& replay, const std::string& fallback) const;
  void makeActiveReplay();

  void stepLoneStage();
  void endLoneStage();
  void openMenu(api::Role role, const std::string& path);
  void stepMenu();
  void closeMenu();

  std::vector<std::string> freePlayers() override;
  void closePackage() override { state_ = State::Ended; }
  void forgetStages() override;
  void finishStages() override;
  void setStageIndex(int index) override;
  void setStageScript(const std::string& path) override { nextStage().script = existing(path); }
  void setStagePlayer(const std::string& path) override { nextStage().player = existing(path); }
  void watchReplay(const std::string& path) override;
  void startStage() override;
  void pauseStage(bool isPaused) override;
  void breakOffStage() override;
  bool isStageRunning() const override { return isStageRunning_; }
  api::StageResult lastStageResult() const override { return lastResult_; }
  StagePlan& nextStage();
  const std::string& existing(const std::string& path) const;

  GameFolder& folder_;
  Options options_;
  const Dialect* dialect_;
  Definition definition_;
  audio::SoundSystem sounds_;
  api::Session session_;
  Display display_;
  ScriptLoader loader_;
  State state_ = State::Playing;
  bool isPackageRunning_ = false;

  // The package, or the menu that is open.
  std::unique_ptr<Overlay> overlay_;
  // It stays after its end, so that its score can be read.
  std::unique_ptr<StageRun> stage_;
  // One of these may be what is running when the next stage starts.
  std::vector<std::unique_ptr<StageRun>> replacedStages_;
  bool isStageRunning_ = false;

  std::optional<StagePlan> nextStage_;
  int stageIndex_ = 0;
  std::map<int, std::shared_ptr<api::StageReplay>> played_;
  std::optional<api::Replay> watched_;
  bool isBrokenOff_ = false;
  api::StageResult lastResult_ = api::StageResult::Unknown;
};

}  // namespace tamaya::game
