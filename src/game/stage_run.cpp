#include "game/stage_run.hpp"

#include "files/file_system.hpp"

namespace tamaya::game {
namespace {

using api::Role;
using script::ScriptKind;

constexpr const char* kStockSystem = "/script/default_system/Default_System.txt";
constexpr const char* kSingleRunner = "/resource/script/System_SingleStage.txt";
constexpr const char* kPluralRunner = "/resource/script/System_PluralStage.txt";

}  // namespace

StageRun::StageRun(api::Session& session, ScriptLoader& loader)
    : session_(session),
      scripts_(loader),
      events_(scripts_, facts_),
      world_(events_, session.keys, session.assets, session.screenArea, loader.stageSeed()),
      music_(session.sounds) {
  facts_.world = &world_;
  scripts_.surroundWith({session, scripts_, world_.objects, &world_, &facts_});
}

void StageRun::start(const StagePlan& plan) {
  session_.stage = &facts_;
  session_.keys.clear();
  session_.cameras.flat = world::FlatCamera::atRest(world_.frame.area);
  session_.cameras.space = {};
  world_.tally = plan.inheritance.tally;

  const script::Header main = script::readHeader(session_.files, plan.script);
  const script::Header player = script::readHeader(session_.files, plan.player);
  facts_.mainScript = files::normalisePath(plan.script);
  facts_.playerId = player.id;
  facts_.playerReplayName = player.replayName;
  facts_.startTime = session_.milliseconds;

  if (const std::string system = main.system.value_or(kStockSystem); !system.empty())
    launch(system, Role::System);
  startPlayer(plan);
  startMain(plan.script, main.kind);
  if (!main.background.empty()) launch(main.background, Role::Stage);
  if (!main.music.empty() && music_.load(main.music)) music_.playMusic(main.music);
}

void StageRun::startPlayer(const StagePlan& plan) {
  world::Player& player = world_.createPlayer();
  const int script = scripts_.load(plan.player, Role::Player).id;
  events_.askReplayAreas(script);
  facts_.playerScript = script;
  scripts_.start(script);
  if (plan.inheritance.stock) player.stock = *plan.inheritance.stock;
}

void StageRun::startMain(const std::string& path, std::optional<ScriptKind> kind) {
  if (kind == ScriptKind::Single) return launch(kSingleRunner, Role::Stage);
  if (kind == ScriptKind::Plural) return launch(kPluralRunner, Role::Stage);
  const int script = scripts_.load(path, Role::Stage).id;
  events_.askReplayAreas(script);
  scripts_.start(script);
}

void StageRun::step() {
  for (const Role role : {Role::System, Role::Stage, Role::Shot, Role::Item}) scripts_.runTurns(role);
  if (world::Player* player = world_.player()) player->moveByKeys();
  scripts_.runTurns(Role::Player);
  if (isClosed()) return;
  world_.updateObjects();
  session_.sounds.startQueued();
  world_.finishFrame();
}

void StageRun::setPaused(bool isPaused) {
  if (isPaused == isPaused_) return;
  events_.announce(isPaused ? world::StageEvent::PauseEnter : world::StageEvent::PauseLeave);
  isPaused_ = isPaused;
}

Inheritance StageRun::bequest() const {
  const world::Player* player = world_.player();
  return {world_.tally, player != nullptr ? std::optional(player->stock) : std::nullopt};
}

}  // namespace tamaya::game
