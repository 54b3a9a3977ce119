#include "game/stage_run.hpp"

#include "files/file_system.hpp"
#include "game/dialect.hpp"
#include "game/game_folder.hpp"

namespace tamaya::game {
namespace {

using api::Role;
using script::ScriptKind;
using world::StageEvent;

constexpr const char* kSingleRunner = "/resource/script/System_SingleStage.txt";
constexpr const char* kPluralRunner = "/resource/script/System_PluralStage.txt";

std::uint32_t seedOf(const StageTape& tape, ScriptLoader& loader) {
  if (!tape.isPlayingBack()) tape.replay()->seed = loader.stageSeed();
  return tape.replay()->seed;
}

world::Dialect rulesOf(script::Version version, const api::Session& session) {
  world::Dialect rules = dialectOf(version).world;
  rules.mostShots = session.mostShots.value_or(rules.mostShots);
  rules.mostItems = session.mostItems.value_or(rules.mostItems);
  rules.framesPerSecond = session.window.standardRate;
  return rules;
}

}  // namespace

StageRun::StageRun(api::Session& session, ScriptLoader& loader, StagePlan plan, script::Version version)
    : StageEvents(scripts_, facts_),
      session_(session),
      plan_(std::move(plan)),
      tape_(session, plan_.watched),
      scripts_(loader),
      world_(*this, session.keys, session.assets, session.screenArea, seedOf(tape_, loader),
             rulesOf(version, session)),
      music_(session.sounds) {
  loader.stageScripts = 0;
  facts_.world = &world_;
  facts_.replay = tape_.replay().get();
  facts_.isReplay = tape_.isPlayingBack();
  if (facts_.isReplay) plan_.inheritance = {facts_.replay->firstTally, facts_.replay->stock};
  scripts_.surroundWith({session, scripts_, world_.objects, &world_, &facts_});
}

void StageRun::start() {
  session_.stage = &facts_;
  session_.keys.clear();
  session_.cameras.flat = world::FlatCamera::atRest(world_.frame.area);
  if (!world_.dialect.leavesMoreToThePackage) session_.cameras.space = {};
  world_.tally = plan_.inheritance.tally;

  const script::Header main = script::readHeader(session_.files, plan_.script);
  const script::Header player = script::readHeader(session_.files, plan_.player);
  facts_.mainScript = files::normalisePath(plan_.script);
  facts_.playerId = player.id;
  facts_.playerReplayName = player.replayName;

  startScripts();
  if (!facts_.isReplay) {
    describeInReplay(main, player);
  } else if (world::Player* played = world_.player()) {
    // What was noted already holds the changes that the scripts' @Initialize has just made again.
    played->stock = facts_.replay->stock;
  }
}

void StageRun::startScripts() {
  const script::Header main = script::readHeader(session_.files, plan_.script, script::Version::Ph3);
  if (const std::string system = main.system.value_or(kDefaultSystem); !system.empty())
    launch(system, Role::System);
  startPlayer();
  startMain(plan_.script, main.kind);
  if (!main.background.empty()) launch(main.background, Role::Stage);
  if (!main.music.empty() && world_.dialect.playsHeaderMusic && music_.load(main.music))
    music_.playMusic(main.music);
}

void StageRun::startPlayer() {
  world::Player& player = world_.createPlayer();
  player.mayEnd = !world_.dialect.leavesMoreToThePackage || session_.packageScript.empty();
  const int script = scripts_.load(plan_.player, Role::Player).id;
  shareAreasWithReplay(script);
  facts_.playerScript = script;
  scripts_.start(script);
  if (plan_.inheritance.stock) player.stock = *plan_.inheritance.stock;
}

void StageRun::startMain(const std::string& path, std::optional<ScriptKind> kind) {
  if (kind == ScriptKind::Single) return launch(kSingleRunner, Role::Stage);
  if (kind == ScriptKind::Plural) return launch(kPluralRunner, Role::Stage);
  const int script = scripts_.load(path, Role::Stage).id;
  shareAreasWithReplay(script);
  scripts_.start(script);
}

void StageRun::shareAreasWithReplay(int script) {
  for (const api::Value& name : askReplayAreas(script)) {
    api::ValueTable& kept = facts_.replay->areas[name.toString()];
    if (facts_.isReplay) {
      session_.commonData.areas[name] = kept;
    } else if (const api::ValueTable* area = session_.commonData.area(name)) {
      kept = *area;
    }
  }
}

void StageRun::describeInReplay(const script::Header& main, const script::Header& player) {
  api::StageReplay& replay = *facts_.replay;
  replay.scriptId = main.id;
  replay.scriptFileName = files::fileNameOf(facts_.mainScript);
  replay.scriptFolder = std::filesystem::path(files::folderOf(facts_.mainScript))
                            .lexically_relative(files::folderOf(session_.mainScript))
                            .generic_string();
  replay.player = {player.id, files::fileNameOf(plan_.player), player.replayName};
  replay.firstTally = plan_.inheritance.tally;
  if (const world::Player* played = world_.player()) replay.stock = played->stock;
}

void StageRun::step() {
  for (int pauses = tape_.pausesBeforeFrame(); pauses > 0; --pauses) {
    for (const auto event : {StageEvent::PauseEnter, StageEvent::PauseLeave})
      scripts_.sendToOwn(numberOf(event), {});
  }
  tape_.beginFrame();
  facts_.frameRate = tape_.frameRate();
  simulate();
  tape_.endFrame(world_, isClosed());
}

void StageRun::simulate() {
  world_.objects.beginFrame();
  for (const Role role : {Role::System, Role::Stage, Role::Shot, Role::Item}) scripts_.runTurns(role);
  if (world::Player* player = world_.player()) player->moveByKeys();
  scripts_.runTurns(Role::Player);
  if (isClosed()) return;
  if (world_.dialect.startsSoundsEarly) session_.sounds.startQueued();
  world_.updateObjects();
  if (!world_.dialect.startsSoundsEarly) session_.sounds.startQueued();
  world_.finishFrame();
}

// Scripts may do anything when they hear of a pause. So in a replay they hear of the recorded pauses,
// and not of the viewer's.
void StageRun::setPaused(bool isPaused) {
  if (isPaused == isPaused_) return;
  const StageEvent event = isPaused ? StageEvent::PauseEnter : StageEvent::PauseLeave;
  if (facts_.isReplay) {
    scripts_.sendToLinked(numberOf(event), {});
  } else {
    if (isPaused) tape_.notePause();
    announce(event);
  }
  isPaused_ = isPaused;
}

Inheritance StageRun::bequest() const {
  const world::Player* player = world_.player();
  return {world_.tally, player != nullptr ? std::optional(player->stock) : std::nullopt};
}

}  // namespace tamaya::game
