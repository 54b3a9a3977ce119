#include "api/families.hpp"
#include "api/stage_terms.hpp"
#include "world/boss_scene.hpp"

namespace tamaya::api {
namespace {

using world::Attack;
using world::BossScene;

// The values are those of the INFO_ constants.
enum SceneInfo {
  kTimer = 115,
  kTimerFrames,
  kFirstTimerFrames,
  kIsSpell,
  kIsLastSpell,
  kIsDurable,
  kSpellScore,
  kStepsLeft,
  kAttacksInStep,
  kStepFullLife,
  kStepLife,
  kStepDivisions,
  kIsLastStep,
  kPlayerDeaths,
  kPlayerSpells,
  kAttackLife,
  kAttackFullLife,
};

constexpr int kShownWithoutTimer = 99;

Value attackInfo(const Attack& attack, int info) {
  switch (info) {
    case kTimer: return Value(attack.timer < 0 ? kShownWithoutTimer : attack.timer / world::kFramesPerSecond);
    case kTimerFrames: return Value(attack.timer);
    case kFirstTimerFrames: return Value(attack.rules.timer);
    case kIsSpell: return Value(attack.rules.isSpell);
    case kIsLastSpell: return Value(attack.rules.isLastSpell);
    case kIsDurable: return Value(attack.rules.isDurable);
    case kSpellScore: return Value(attack.spellScore());
    case kPlayerDeaths: return Value(attack.playerDeaths);
    case kPlayerSpells: return Value(attack.playerSpells);
    case kAttackLife: return Value(attack.life());
    case kAttackFullLife: return Value(attack.fullLife());
    default: return {};
  }
}

Value absentInfo(int info) {
  if (info < kTimer || info > kAttackFullLife) return {};
  if (info == kStepDivisions) return Value::array(std::vector<double>());
  return (info >= kIsSpell && info <= kIsDurable) || info == kIsLastStep ? Value(false) : Value(0);
}

Value sceneInfo(const BossScene* scene, int info) {
  if (scene == nullptr) return absentInfo(info);
  switch (info) {
    case kStepsLeft: return Value(scene->stepsLeft());
    case kAttacksInStep: return Value(scene->attacksInStep());
    case kStepFullLife: return Value(scene->stepFullLife());
    case kStepLife: return Value(scene->stepLife());
    case kStepDivisions: return Value::array(scene->stepDivisions());
    case kIsLastStep: return Value(scene->stepsLeft() == 0 && scene->stepLife() == 0);
    default: return scene->attack() != nullptr ? attackInfo(*scene->attack(), info) : absentInfo(info);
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
  library.add(
      "ObjEnemyBossScene_GetInfo(scene, info)", "An INFO_ fact about the fight or its present attack.",
      [](Script& script, int id, int info) { return sceneInfo(script.objects.find<BossScene>(id), info); });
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
