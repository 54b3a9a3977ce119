#include "api/v012m/runtime/cast.hpp"

#include <fmt/core.h>

namespace tamaya::api::v012m {
namespace {

constexpr int kClearEffectFrames = 120;

// A scripted shot already moves in the update that ends its delay.
void endDelayEarly(world::Shot& shot) {
  if (shot.delay() != 1) return;
  shot.setDelay(0);
  shot.setCollides(false);
}

}  // namespace

Cast::Cast(const Surroundings& around)
    : surroundings(around),
      session(around.session),
      stage(*around.stage),
      programs(session.assets),
      presenter(around.group),
      easel(*this),
      jukebox(session),
      pilot(*this),
      enemies(*this),
      dialogue(*this) {}

InstancePtr Cast::make(const std::string& path, BlockKind kind, const std::string& name) {
  return std::make_shared<Instance>(*this, ++lastId_, kind, path, programs.get(path, kind, name));
}

void Cast::spawnShot(const Instance& creator, const std::string& name, const Entrance& entrance, int delay) {
  if (shots.size() >= kMostScriptedShots)
    throw Error(fmt::format("more than {} scripted shots exist at once", kMostScriptedShots));
  const InstancePtr script = make(creator.path, BlockKind::Shot, name);
  auto& shot = stage.objects.create<world::Shot>(creator.id, stage);
  shot.motion()->setPosition(entrance.at);
  shot.motion()->follow(world::Pattern::polar({entrance.speed}, entrance.angle));
  shot.setDelay(std::max(delay, 0));
  shot.setCollides(false);
  shot.isVisible = false;
  stage.shots.fire(shot);
  script->body = stage.objects.share(shot);
  script->argument = entrance.argument;
  shots.push_back(script);
  script->start();
  endDelayEarly(*script->body->as<world::Shot>());
}

void Cast::stepShots() {
  for (std::size_t next = 0; next != shots.size();) {
    const InstancePtr script = shots[next++];
    if (script->asksToEnd || script->body->isDeleted()) {
      script->finish();
      stage.objects.remove(*script->body);
      continue;
    }
    script->body->as<world::Shot>()->setCollides(false);
    script->runMainLoop();
    endDelayEarly(*script->body->as<world::Shot>());
    world::Motion& motion = script->motion();
    // A curve has placed it already, so the move to come is taken off.
    if (script->body->as<world::Shot>()->delay() == 0 && script->course().steer(motion))
      motion.setPosition(motion.position() - direction(motion.angle()) * motion.speed());
  }
  std::erase_if(shots, [](const InstancePtr& script) { return script->isClosed; });
}

void Cast::clearStage() {
  if (framesUntilClosing) return;
  framesUntilClosing = showsClearEffect ? kClearEffectFrames : 0;
  pilot.player().invincibleFrames = kClearEffectFrames + 1;
  presenter.tell(Cue::StageClear, showsClearEffect);
}

}  // namespace tamaya::api::v012m
