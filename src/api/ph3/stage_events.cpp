#include "api/ph3/stage_events.hpp"

#include "api/parameters.hpp"
#include "files/file_system.hpp"
#include "world/stage.hpp"

namespace tamaya::api {
namespace {

// The values are those of the EV_ constants.
enum Event {
  kRequestLife = 1,
  kRequestTimer,
  kRequestIsSpell,
  kRequestIsLastSpell,
  kRequestIsDurable,
  kRequestSpellScore,
  kRequestReplayAreas,
  kShotEndedImmediately = 18,
  kShotTurnedToItem,
  kRequestSpell = 1000,
  kGraze,
  kHit,
  kGetItem = 1100,
};

bool isTrue(const Value& answer) { return answer.kind() == Value::Kind::Bool && answer.toBool(); }

}  // namespace

Value StageEvents::send(int script, int event, std::vector<Value> arguments) {
  Script* receiver = scripts_.find(script);
  return receiver != nullptr ? receiver->send(event, std::move(arguments)) : Value();
}

void StageEvents::announce(world::StageEvent event) { scripts_.broadcast(static_cast<int>(event), {}); }

void StageEvents::playerHit(int culprit) { send(facts_.playerScript, kHit, {Value(culprit)}); }

void StageEvents::playerGrazed(std::span<const world::Shot* const> shots) {
  std::vector<int> ids;
  std::vector<std::array<double, 2>> positions;
  for (const world::Shot* shot : shots) {
    ids.push_back(shot->id());
    positions.push_back(coordinates(shot->position()));
  }
  const std::vector<Value> arguments = {Value(shots.size()), Value::array(ids), Value::array(positions)};
  send(facts_.playerScript, kGraze, arguments);
  send(facts_.itemScript, kGraze, arguments);
}

bool StageEvents::askForSpell() {
  Script* player = scripts_.find(facts_.playerScript);
  if (player == nullptr) return false;
  const Value answer = player->send(kRequestSpell);
  if (answer.kind() != Value::Kind::Bool) {
    throw Error("@Event must answer EV_REQUEST_SPELL with SetScriptResult(true) or SetScriptResult(false)",
                Place{player->session.files.displayName(player->path), 1, 1, ""});
  }
  return answer.toBool();
}

void StageEvents::enemyShotEnded(int shot, world::Point at, world::ShotEnding how) {
  if (!facts_.reportsShotEnding[static_cast<std::size_t>(how)]) return;
  send(facts_.shotScript, kShotEndedImmediately + static_cast<int>(how),
       {Value(shot), Value::array(coordinates(at))});
}

void StageEvents::shotLeavesItem(int shot, world::Point at) {
  if (facts_.itemScript == world::kNoScript) return;
  send(facts_.itemScript, kShotTurnedToItem, {Value(shot), Value::array(coordinates(at))});
}

void StageEvents::itemCollected(int item, int type, bool isBuiltIn) {
  if (isBuiltIn) send(facts_.playerScript, kGetItem, {Value(type), Value(item)});
  send(facts_.itemScript, kGetItem, {Value(type), Value(item)});
}

int StageEvents::loadAttack(const std::string& path) { return scripts_.load(path, Role::System).id; }

world::AttackRules StageEvents::askRules(int script) {
  world::AttackRules rules;
  const Value life = send(script, kRequestLife);
  if (life.isReal()) rules.lives = {life.toNumber()};
  for (const Value& each : life.elements()) {
    if (each.isReal()) rules.lives.push_back(each.toNumber());
  }
  if (const Value timer = send(script, kRequestTimer); timer.isReal()) {
    rules.timer = truncated(timer.toNumber() * world::kFramesPerSecond);
  }
  rules.isSpell = isTrue(send(script, kRequestIsSpell));
  if (const Value score = send(script, kRequestSpellScore); score.isReal()) {
    rules.score = truncated<std::int64_t>(score.toNumber());
  }
  rules.isLastSpell = isTrue(send(script, kRequestIsLastSpell));
  rules.isDurable = isTrue(send(script, kRequestIsDurable));
  return rules;
}

void StageEvents::startAttack(int script) { scripts_.start(script); }

std::vector<Value> StageEvents::askReplayAreas(int script) {
  const Value answer = send(script, kRequestReplayAreas);
  return {answer.elements().begin(), answer.elements().end()};
}

}  // namespace tamaya::api
