#include "api/ph3/stage_events.hpp"

#include "api/stage_terms.hpp"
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
  // ph3sx has this one, and numbers the next two one higher.
  kRequestNeedsAllDown,
  kRequestSpellScore = kRequestNeedsAllDown,
  kRequestReplayAreas,
  kRequestSpell = 1000,
  kGraze,
  kHit,
  kPlayerShotSpent,
  kGetItem = 1100,
  kItemAttracted,
  kItemLetGo,
};

}  // namespace

const world::Dialect& StageEvents::dialect() const { return facts_.world->dialect; }

int StageEvents::numberOf(world::StageEvent event) const {
  using world::StageEvent;
  if (!dialect().isRenumbered) return static_cast<int>(event);
  if (event == StageEvent::EndBossSpell) return numberOf(StageEvent::StartBossSpell) + 1;
  return static_cast<int>(event) + (event <= StageEvent::StartBossSpell ? 1 : 2);
}

Value StageEvents::send(int script, int event, std::vector<Value> arguments) {
  Script* receiver = scripts_.find(script);
  return receiver != nullptr ? receiver->send(event, std::move(arguments)) : Value();
}

void StageEvents::announce(world::StageEvent event) { scripts_.broadcast(numberOf(event), {}); }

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

bool StageEvents::hearsOfEndings() const {
  return facts_.itemScript != world::kNoScript || facts_.shotScript != world::kNoScript;
}

void StageEvents::enemyShotEnded(const world::Shot& shot, world::Point at, world::ShotEnding how) {
  if (!hearsOfEndings()) return;
  std::vector<Value> arguments = {Value(shot.id()), Value::array(coordinates(at))};
  if (dialect().reportsEveryEnding) {
    arguments.emplace_back(shot.graphicId());
    send(facts_.itemScript, eventOfEnding(dialect(), how), arguments);
  }
  send(facts_.shotScript, eventOfEnding(dialect(), how), std::move(arguments));
}

void StageEvents::playerShotSpent(const world::Shot& shot, int other) {
  send(facts_.playerScript, kPlayerShotSpent,
       {Value(shot.id()), Value::array(coordinates(narrowed(shot.position()))), Value(shot.graphicId()),
        Value(other)});
}

void StageEvents::itemAttracted(int item, int type, int cause, double measure) {
  if (facts_.itemScript == world::kNoScript) return;
  send(facts_.itemScript, kItemAttracted, {Value(item), Value(type), Value(cause), Value(measure)});
}

void StageEvents::itemLetGo(int item, int type, int cause) {
  send(facts_.itemScript, kItemLetGo, {Value(item), Value(type), Value(cause)});
}

void StageEvents::shotLeavesItem(int shot, world::Point at) {
  if (facts_.itemScript == world::kNoScript) return;
  send(facts_.itemScript, eventOfEnding(dialect(), world::ShotEnding::ToItem),
       {Value(shot), Value::array(coordinates(at))});
}

void StageEvents::itemCollected(int item, int type, bool tellsPlayer) {
  if (tellsPlayer) send(facts_.playerScript, kGetItem, {Value(type), Value(item)});
  send(facts_.itemScript, kGetItem, {Value(type), Value(item)});
}

int StageEvents::loadAttack(const std::string& path) {
  return scripts_.load(path, dialect().asksAttacksByStep ? Role::Stage : Role::System).id;
}

world::AttackRules StageEvents::askRules(int script) {
  world::AttackRules rules;
  const auto counts = [&](const Value& answer, bool hasItsType) {
    return dialect().isLenient ? answer.kind() != Value::Kind::None : hasItsType;
  };
  const auto askFlag = [&](int event, bool& flag) {
    const Value answer = send(script, event);
    if (counts(answer, answer.kind() == Value::Kind::Bool)) flag = answer.toBool();
  };
  const Value life = send(script, kRequestLife);
  if (life.isNumber()) rules.lives = {life.toNumber()};
  for (const Value& each : life.elements()) {
    if (counts(each, each.isNumber())) rules.lives.push_back(each.toNumber());
  }
  if (const Value timer = send(script, kRequestTimer); counts(timer, timer.isNumber()))
    rules.timer = truncated(timer.toNumber() * dialect().framesPerSecond);
  askFlag(kRequestIsSpell, rules.isSpell);
  if (const Value score = send(script, kRequestSpellScore + (dialect().isRenumbered ? 1 : 0));
      counts(score, score.isNumber()))
    rules.score = truncated<std::int64_t>(score.toNumber());
  askFlag(kRequestIsLastSpell, rules.isLastSpell);
  askFlag(kRequestIsDurable, rules.isDurable);
  if (dialect().isRenumbered) askFlag(kRequestNeedsAllDown, rules.needsAllDown);
  return rules;
}

void StageEvents::startAttack(int script) { scripts_.start(script); }

std::vector<Value> StageEvents::askReplayAreas(int script) {
  const Value answer = send(script, kRequestReplayAreas + (dialect().isRenumbered ? 1 : 0));
  return {answer.elements().begin(), answer.elements().end()};
}

}  // namespace tamaya::api
