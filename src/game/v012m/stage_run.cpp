#include "game/v012m/stage_run.hpp"

#include "api/v012m/runtime/cast.hpp"
#include "api/v012m/runtime/stock.hpp"
#include "game/dialect.hpp"
#include "game/v012m/scripts.hpp"
#include "script/header_012m.hpp"
#include "world/v012m/effect.hpp"
#include "world/v012m/shots.hpp"

namespace tamaya::game::v012m {
namespace {

using api::v012m::Canvas;
using api::v012m::Cue;
using api::v012m::InstancePtr;
using api::v012m::kStockFolder;
using script::BlockKind;

constexpr const char* kDefaultMusic = "/bgm/bgm.wav";
constexpr int kFramesBeforeGameOver = 60;
constexpr int kContinueSeconds = 10;

}  // namespace

StageRun::StageRun(api::Session& session, ScriptLoader& loader, StagePlan plan)
    : game::StageRun(session, loader, std::move(plan), script::Version::V012m) {}

StageRun::~StageRun() = default;

void StageRun::startScripts() {
  session_.cameras.space.azimuth = 90;
  session_.cameras.space.farClip = 1500;
  world_.items.priority = api::v012m::kItemPriority;
  world::v012m::loadBuiltInGraphics(world_.shots, kStockFolder + "shots.txt");
  cast_ = std::make_unique<api::v012m::Cast>(
      api::Surroundings{session_, scripts_, world_.objects, &world_, &facts_});
  cast_->playerType = playerTypeOf(plan_.player);
  launch(kStockFolder + "system.txt", api::Role::System);

  const script::Header header = script::readHeader(session_.files, plan_.script, script::Version::V012m);
  const script::Header012m extras = script::readHeader012m(session_.files, plan_.script);
  const bool isStage = header.kind == script::ScriptKind::Stage;
  if (!isStage && extras.attacks.empty()) {
    // A fault shows at once, and not when the boss enters.
    cast_->programs.get(facts_.mainScript, BlockKind::Enemy);
  }
  stageScript_ = cast_->make(isStage ? facts_.mainScript : kStockFolder + "stage.txt", BlockKind::Stage);
  cast_->presenter.tell(Cue::Start, stageScript_->has("BackGround") ? "none" : extras.scenery,
                        api::v012m::storedAt(session_.files, header.background), extras.scrollX,
                        extras.scrollY, extras.playLevel);
  cast_->jukebox.playMusicIfAny(header.music.empty() ? kDefaultMusic : header.music);
  cast_->pilot.start(files::normalisePath(plan_.player));
  stageScript_->start();
}

bool StageRun::askForSpell() { return cast_->pilot.bomb(); }
void StageRun::itemCollected(int item, int /*type*/, bool /*tellsPlayer*/) {
  cast_->pilot.collect(*world_.objects.find<world::Item>(item));
}

void StageRun::simulate() {
  if (framesDown_ > kFramesBeforeGameOver) {
    offerContinue();
  } else {
    runFrame();
    drawFrame();
    checkForEnd();
  }
  showStatus();
  scripts_.runTurns(api::Role::System);
  session_.sounds.startQueued();
}

void StageRun::runFrame() {
  api::v012m::Freeze& freeze = cast_->freeze;
  world_.objects.retire();
  cast_->dialogue.step();
  cast_->pilot.step(freeze.holdsPlayer);
  cast_->enemies.step();
  if (!freeze.holdsShots) {
    world_.shots.updateBefore(UINT64_MAX);
    cast_->stepShots();
    // For the shots that those scripts have fired.
    world_.shots.updateBefore(UINT64_MAX);
  }
  moveObjects();
  stageScript_->runMainLoop();
  world_.collisions.areEnemyShotsHarmless = freeze.holdsShots;
  world_.finishFrame();
  cast_->pilot.forgetAttacks();
  if (freeze.frames > 0 && --freeze.frames == 0) freeze = {};
}

// Effects and items.
void StageRun::moveObjects() {
  for (std::size_t next = 0; next != world_.objects.active().size();) {
    world::Object& object = *world_.objects.active()[next++].object;
    if (object.needsUpdates() && !object.isDeleted() && object.as<world::Player>() == nullptr)
      object.update(world_);
  }
  world_.items.updateBefore(UINT64_MAX);
}

// A routine may start enemies and shots, which is why the loops count.
void StageRun::drawFrame() {
  api::v012m::Easel& easel = cast_->easel;
  const auto on = [&](Canvas canvas, double opacity, auto draw) {
    easel.begin(canvas, opacity);
    draw();
    easel.end();
  };
  const bool isDimmed = cast_->pilot.player().isSpellActive() || cast_->pilot.borderFrames > 0;
  easel.beginFrame();
  on(Canvas::StageBackground, isDimmed ? 0.5 : 1, [&] { stageScript_->run("BackGround"); });
  on(Canvas::BossBackground, 1, [&] {
    api::v012m::Instance* boss = cast_->enemies.boss();
    if (boss != nullptr && boss->foe->attack.rules.isSpell) boss->run("BackGround");
  });
  on(Canvas::Bottom, isDimmed ? 0.5 : 1, [&] { stageScript_->run("DrawBottomObject"); });
  on(Canvas::Enemies, 1, [&] {
    const std::vector<InstancePtr>& enemies = cast_->enemies.all();
    for (std::size_t next = 0; next != enemies.size();) easel.drawWithAfterimages(*enemies[next++]);
  });
  on(Canvas::Player, 1, [&] {
    if (cast_->pilot.player().isVisible) cast_->pilot.script().runDrawLoop();
  });
  on(Canvas::Shots, 1, [&] {
    for (std::size_t next = 0; next != cast_->shots.size();) {
      api::v012m::Instance& shot = *cast_->shots[next++];
      shot.body->isVisible = false;
      if (!shot.body->isDeleted()) shot.runDrawLoop();
    }
  });
  on(Canvas::Top, isDimmed ? 0.2 : 1, [&] { stageScript_->run("DrawTopObject"); });
}

void StageRun::showStatus() {
  api::v012m::Panel& panel = cast_->presenter.panel;
  panel.rate = cast_->rate.isOn ? cast_->rate.value() : 0;
  panel.isBackgroundStopped = cast_->freeze.holdsBackground;
  panel.borderFrames = cast_->pilot.borderFrames;
  cast_->presenter.showPanel();
  cast_->enemies.showBoss();
}

void StageRun::checkForEnd() {
  std::optional<int>& framesLeft = cast_->framesUntilClosing;
  if (cast_->pilot.player().state() == world::PlayerState::End) ++framesDown_;
  const bool isGameOver = framesDown_ > kFramesBeforeGameOver && cast_->pilot.continuesLeft <= 0;
  cast_->isClear = framesLeft.has_value();
  asksForRetry_ = cast_->asksForRetry;
  if (isGameOver || asksForRetry_ || (framesLeft && (*framesLeft)-- == 0)) finish();
}

void StageRun::offerContinue() {
  const auto isPushed = [&](world::VirtualKey key) { return session_.keys[key] == world::KeyState::Push; };
  const int secondsLeft =
      kContinueSeconds - (framesDown_++ - kFramesBeforeGameOver) / world::kFramesPerSecond;
  const bool goesOn = isPushed(world::VirtualKey::Shot);
  const bool givesUp = !goesOn && (secondsLeft <= 0 || isPushed(world::VirtualKey::Spell));
  cast_->presenter.tell(Cue::Continue, goesOn || givesUp ? -1 : secondsLeft, cast_->pilot.continuesLeft);
  world_.objects.retire();
  if (givesUp) finish();
  if (!goesOn) return;
  cast_->pilot.useContinue();
  framesDown_ = 0;
}

void StageRun::finish() {
  cast_->dialogue.finish();
  for (const InstancePtr& script : std::vector(cast_->enemies.all())) script->finish();
  for (const InstancePtr& script : std::vector(cast_->shots)) script->finish();
  stageScript_->finish();
  cast_->pilot.finish();
  close();
}

}  // namespace tamaya::game::v012m
