#pragma once

#include <memory>

#include "game/stage_run.hpp"

namespace tamaya::api::v012m {
class Cast;
class Instance;
}  // namespace tamaya::api::v012m

namespace tamaya::game::v012m {

// A stage in 0.12m's order. Its one ph3 script is the bundled system, which shows what 0.12m has built in.
class StageRun : public game::StageRun {
 public:
  StageRun(api::Session& session, ScriptLoader& loader, StagePlan plan);
  ~StageRun() override;

 private:
  void startScripts() override;
  void simulate() override;
  bool askForSpell() override;
  void itemCollected(int item, int type, bool tellsPlayer) override;

  void runFrame();
  void moveObjects();
  void drawFrame();
  void showStatus();
  void offerContinue();
  void checkForEnd();
  void finish();

  std::unique_ptr<api::v012m::Cast> cast_;
  std::shared_ptr<api::v012m::Instance> stageScript_;
  // Since the player lost their last life.
  int framesDown_ = 0;
};

}  // namespace tamaya::game::v012m
