#include "world/boss_scene.hpp"

#include <fmt/core.h>

#include <numeric>

#include "base/error.hpp"
#include "world/stage.hpp"

namespace tamaya::world {

double Attack::fullLife() const { return std::accumulate(rules.lives.begin(), rules.lives.end(), 0.0); }

double Attack::life() const {
  double sum = 0;
  for (const auto& boss : bosses) sum += boss->life;
  return sum;
}

std::int64_t Attack::spellScore() const {
  if (rules.isDurable) return rules.score;
  return truncated<std::int64_t>(static_cast<double>(rules.score) *
                                 (static_cast<double>(timer) / rules.timer));
}

BossScene::BossScene() : Object(ObjectType::BossScene) {
  addClass(kClass);
  askForUpdates();
  isVisible = false;
}

void BossScene::add(int step, std::string path) {
  if (step < 0) throw Error(fmt::format("a boss scene's steps count from 0, so it has no step {}", step));
  attacks_.emplace(step, Attack{})->second.path = std::move(path);
}

void BossScene::loadScripts(Stage& stage) {
  for (auto& [step, attack] : attacks_) {
    if (attack.script == kNoScript) attack.script = stage.listener.loadAttack(attack.path);
  }
}

void BossScene::prepare(Stage& stage, Attack& attack) {
  attack.rules = stage.listener.askRules(attack.script);
  if (attack.rules.lives.empty()) {
    throw Error(
        fmt::format("{} does not answer EV_REQUEST_LIFE with a number or an array of numbers", attack.path));
  }
  attack.timer = attack.rules.timer;
  while (attack.bosses.size() < attack.rules.lives.size())
    attack.bosses.push_back(
        stage.objects.share(stage.dialect.makers->enemy(stage, kNoScript, ObjectType::Boss)));
}

void BossScene::begin(Stage& stage) {
  loadScripts(stage);
  if (!stage.dialect.asksAttacksByStep) {
    for (auto& [step, attack] : attacks_) prepare(stage, attack);
  }
  beginNextAttack(stage);
  stage.objects.activate(*this);
}

bool BossScene::beginNextAttack(Stage& stage) {
  const Attack* previous = attack_;
  if (previous != nullptr) stage.listener.announce(StageEvent::EndBossStep);
  const auto next = previous != nullptr ? std::next(current_) : attacks_.begin();
  if (next == attacks_.end()) return false;
  current_ = next;
  const bool isNewStep = previous == nullptr || step_ != next->first;
  step_ = next->first;
  if (isNewStep && stage.dialect.asksAttacksByStep) {
    loadScripts(stage);
    for (auto entry = next; entry != attacks_.end() && entry->first == step_; ++entry)
      prepare(stage, entry->second);
  }
  attack_ = &next->second;
  for (std::size_t i = 0; i < attack_->bosses.size(); ++i) {
    Enemy& boss = *attack_->bosses[i];
    boss.setLife(attack_->rules.lives[i]);
    if (previous != nullptr && i < previous->bosses.size())
      boss.motion()->setPosition(previous->bosses[i]->position());
    stage.objects.activate(boss);
  }
  stage.listener.startAttack(attack_->script);
  stage.listener.announce(StageEvent::StartBossStep);
  return true;
}

Enemy& BossScene::handOutBoss() const {
  if (attack_ == nullptr || attack_->bossesHandedOut == attack_->bosses.size()) {
    throw Error(
        "this attack has no boss left to create: it has one for each life that answers EV_REQUEST_LIFE");
  }
  return *attack_->bosses[attack_->bossesHandedOut++];
}

void BossScene::runAttack(Stage& stage) {
  Attack& attack = *attack_;
  const bool hasTimedOut = attack.timer > 0 && --attack.timer == 0;
  if (hasTimedOut || (attack.rules.isLastSpell && attack.playerDeaths > 0)) {
    for (const auto& boss : attack.bosses) boss->setLife(0);
  }
  if (hasTimedOut) stage.listener.announce(StageEvent::Timeout);
  const auto standing = std::count_if(attack.bosses.begin(), attack.bosses.end(),
                                      [](const auto& boss) { return boss->life > 0; });
  if (attack.rules.needsAllDown ? standing > 0 : standing == std::ssize(attack.bosses)) return;
  if (attack.rules.isSpell && attack.playerDeaths == 0 && attack.playerSpells == 0 &&
      (attack.rules.isDurable || attack.timer > 0)) {
    stage.listener.announce(StageEvent::GainSpell);
  }
  attack.isOver = true;
}

void BossScene::update(Stage& stage) {
  if (attack_ != nullptr) {
    if (!attack_->isOver) return runAttack(stage);
    const auto& bosses = attack_->bosses;
    if (!std::all_of(bosses.begin(), bosses.end(), [](const auto& boss) { return boss->isDeleted(); }))
      return;
  }
  if (!beginNextAttack(stage)) stage.objects.remove(*this);
}

std::vector<const Attack*> BossScene::stepAttacks() const {
  std::vector<const Attack*> attacks;
  const auto [first, last] = attacks_.equal_range(step_);
  for (auto entry = first; entry != last; ++entry) attacks.push_back(&entry->second);
  return attacks;
}

int BossScene::stepsLeft() const { return attacks_.empty() ? 0 : attacks_.rbegin()->first - step_; }

double BossScene::stepFullLife() const {
  double sum = 0;
  for (const Attack* attack : stepAttacks()) sum += attack->fullLife();
  return sum;
}

double BossScene::stepLife() const {
  double sum = 0;
  for (const Attack* attack : stepAttacks())
    sum = attack == attack_ ? attack->life() : sum + attack->fullLife();
  return sum;
}

std::vector<double> BossScene::stepDivisions() const {
  std::vector<double> divisions;
  const double total = stepFullLife();
  double share = 0;
  for (const Attack* attack : stepAttacks()) divisions.push_back(share += attack->fullLife() / total);
  return divisions;
}

}  // namespace tamaya::world
