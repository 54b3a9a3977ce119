#include "api/families.hpp"
#include "api/stage_terms.hpp"
#include "world/boss_scene.hpp"

namespace tamaya::api {
namespace {

using world::Attack;
using world::BossScene;

constexpr int kShownWithoutTimer = 99;

template <class Number>
Value real(Number number) {
  return Value(static_cast<double>(number));
}

Value attackInfo(const Attack& attack, Info info, int framesPerSecond) {
  switch (info) {
    case Info::Timer: return real(attack.timer < 0 ? kShownWithoutTimer : attack.timer / framesPerSecond);
    case Info::TimerFrames: return real(attack.timer);
    case Info::FirstTimerFrames: return real(attack.rules.timer);
    case Info::IsSpell: return Value(attack.rules.isSpell);
    case Info::IsLastSpell: return Value(attack.rules.isLastSpell);
    case Info::IsDurable: return Value(attack.rules.isDurable);
    case Info::NeedsAllDown: return Value(attack.rules.needsAllDown);
    case Info::SpellScore: return real(attack.spellScore());
    case Info::PlayerDeaths: return real(attack.playerDeaths);
    case Info::PlayerSpells: return real(attack.playerSpells);
    case Info::AttackLife: return Value(attack.life());
    case Info::AttackFullLife: return Value(attack.fullLife());
    default: return {};
  }
}

Value absentInfo(const Script& script, Info info) {
  if (info < Info::Timer || info > Info::AttackFullLife) return {};
  if (info == Info::StepDivisions) return Value::from(std::vector<double>(), script.typing());
  return (info >= Info::IsSpell && info <= Info::NeedsAllDown) || info == Info::IsLastStep ? Value(false)
                                                                                           : real(0);
}

Value sceneInfo(const Script& script, const BossScene* scene, Info info) {
  if (scene == nullptr) return absentInfo(script, info);
  switch (info) {
    case Info::StepsLeft: return real(scene->stepsLeft());
    case Info::AttacksInStep: return real(scene->attacksInStep());
    case Info::StepFullLife: return Value(scene->stepFullLife());
    case Info::StepLife: return Value(scene->stepLife());
    case Info::StepDivisions: return Value::array(scene->stepDivisions());
    case Info::IsLastStep: return Value(scene->stepsLeft() == 0 && scene->stepLife() == 0);
    default:
      return scene->attack() != nullptr
                 ? attackInfo(*scene->attack(), info, script.stage->dialect.framesPerSecond)
                 : absentInfo(script, info);
  }
}

}  // namespace

void addBossScenes(script::Library& library) {
  library.setScope(kStageScopes);
  library.add("ObjEnemyBossScene_Create()", "Makes an empty boss fight, and gives its ID.",
              [](Script& script) { return script.create<BossScene>().id(); });
  library.add("ObjEnemyBossScene_Add(scene, step, path)",
              "Adds an attack's script to a step, which is one life bar.",
              [](BossScene& scene, int step, const std::string& path) { scene.add(step, path); });
  library.add("ObjEnemyBossScene_LoadInThread(scene)", "Loads the attacks' scripts.",
              [](Script& script, BossScene& scene) { scene.loadScripts(*script.stage); });
  library.add("ObjEnemyBossScene_Regist(scene)", "Begins the fight.",
              [](Script& script, BossScene& scene) { script.stage->beginBossScene(scene); });
  library.add("ObjEnemyBossScene_GetInfo(scene, info)",
              "An INFO_ fact about the fight or its present attack.", [](Script& script, int id, int info) {
                return sceneInfo(script, script.objects.find<BossScene>(id), infoOf(script, info));
              });
  library.add("ObjEnemyBossScene_SetSpellTimer(scene, frames)", "Sets the attack's timer.",
              [](BossScene& scene, int frames) {
                if (Attack* attack = scene.attack()) attack->timer = frames;
              });
  library.add("ObjEnemyBossScene_StartSpell(scene)", "Declares the attack a spell card.",
              [](Script& script, BossScene& scene) {
                if (scene.attack() == nullptr) return;
                scene.attack()->rules.isSpell = true;
                script.stage->listener.announce(world::StageEvent::StartBossSpell);
              });
  library.add("GetEnemyBossSceneObjectID()", "The running boss fight, or ID_INVALID.", [](Script& script) {
    const BossScene* scene = script.stage->bossScene();
    return scene != nullptr ? scene->id() : world::kNoObject;
  });
  library.add("GetEnemyBossObjectID()", "The IDs of the attack's living bosses.", [](Script& script) {
    std::vector<int> ids;
    if (const Attack* attack = script.stage->attack()) {
      for (const auto& boss : attack->bosses) {
        if (!boss->isDeleted()) ids.push_back(boss->id());
      }
    }
    return ids;
  });
}

}  // namespace tamaya::api
