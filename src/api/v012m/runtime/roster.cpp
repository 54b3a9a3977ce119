#include "api/v012m/runtime/roster.hpp"

#include <fmt/core.h>

#include "api/v012m/runtime/cast.hpp"
#include "files/file_system.hpp"
#include "script/header_012m.hpp"
#include "world/v012m/shots.hpp"

namespace tamaya::api::v012m {

using Fate = Foe::Fate;

InstancePtr Roster::make(const std::string& path, const std::string& name, const Entrance& entrance,
                         bool isBoss) {
  if (enemies_.size() >= kMostEnemies)
    throw Error(fmt::format("more than {} enemies exist at once", kMostEnemies));
  InstancePtr enemy = cast_.make(path, BlockKind::Enemy, name);
  world::ObjectPool& objects = cast_.stage.objects;
  enemy->foe = objects.share(
      objects.create<Foe>(world::kNoScript, isBoss, entrance.at, entrance.speed, entrance.angle));
  enemy->body = enemy->foe;
  enemy->argument = entrance.argument;
  ++count_;
  return enemy;
}

void Roster::spawn(const Instance& creator, const std::string& path, const std::string& name,
                   const Entrance& entrance) {
  const InstancePtr enemy = enemies_.emplace_back(make(path, name, entrance, false));
  enemy->foe->parent = creator.foe;
  enemy->foe->isChild = creator.foe != nullptr;
  if (creator.foe) creator.foe->hasChildren = true;
  enemy->start();
}

void Roster::spawnBoss(const std::string& path, const Entrance& entrance) {
  if (boss_) return;
  const files::FileSystem& files = cast_.session.files;
  attacks_.clear();
  for (auto& [attackPath, step] : script::readHeader012m(files, path).attacks) {
    cast_.programs.get(attackPath, BlockKind::Enemy);
    const double life = script::findStatedLife(files.readText(attackPath).value_or(u"")).value_or(0);
    attacks_.push_back({std::move(attackPath), step, life});
  }
  if (attacks_.empty()) attacks_.push_back({path});
  attack_ = 0;
  beginAttack(entrance);
}

// The next attack takes the place of the last in the order, so its first turn comes in the next frame.
void Roster::beginAttack(const Entrance& entrance) {
  const InstancePtr next = make(attacks_[attack_].path, "", entrance, true);
  const auto place = std::find(enemies_.begin(), enemies_.end(), std::exchange(boss_, next));
  (place != enemies_.end() ? *place : enemies_.emplace_back()) = next;
  cast_.stage.loneAttack = &next->foe->attack;
  bonus_ = 0;
  showsMarker = false;
  showsCircle = true;
  next->start();
}

void Roster::doomAll(Fate fate, bool sparesBoss) {
  for (const InstancePtr& enemy : enemies_) {
    if (enemy->foe->fate == Fate::Alive && !(sparesBoss && enemy == boss_)) enemy->foe->fate = fate;
  }
}

void Roster::step() {
  // A turn may add enemies, which have theirs in this frame too.
  for (std::size_t next = 0; next != enemies_.size();) takeTurn(*InstancePtr(enemies_[next++]));
  std::erase_if(enemies_, [](const InstancePtr& enemy) { return enemy->isClosed; });
}

void Roster::takeTurn(Instance& enemy) {
  Foe& foe = *enemy.foe;
  if (foe.fate == Fate::Dying && --foe.dyingFrames > 0) return;
  if (foe.fate == Fate::Killed) return kill(enemy);
  if (foe.fate != Fate::Alive) return retire(enemy);
  enemy.runMainLoop();
  foe.hasSeenMiss |= cast_.pilot.player().state() == world::PlayerState::Down;
  if (foe.isBoss() && foe.attack.rules.isSpell && foe.life > 0)
    bonus_ = foe.isCapture() ? cast_.rate.bonusOf(foe.attack) : 0;
  if (foe.shotsTaken > 0) cast_.presenter.show({"enemy_hit", foe.position()});
  foe.update(cast_.stage);
  if (foe.life > 0 || foe.fate != Fate::Alive) return;
  if (foe.isBoss()) return endAttack();
  if (!foe.hasTimedOut) {
    const auto reward = static_cast<double>(foe.attack.rules.score);
    world::Tally::add(cast_.stage.tally.score, truncated<std::int64_t>(reward * cast_.rate.value()));
    cast_.rate.noteKill();
  }
  kill(enemy);
}

void Roster::kill(Instance& enemy) {
  cast_.presenter.show({"enemy_death", enemy.foe->position()});
  retire(enemy);
}

void Roster::endAttack() {
  Foe& foe = *boss_->foe;
  foe.wasCaptured = foe.isCapture();
  if (foe.wasCaptured) {
    world::Tally::add(cast_.stage.tally.score, bonus_);
    cast_.rate.noteCapture();
  }
  cast_.presenter.tell(Cue::AttackEnd, foe.attack.rules.isSpell, foe.wasCaptured, bonus_);
  world::v012m::eraseShots(cast_.stage, {world::ShotEnding::ToItem});
  doomAll(Fate::Killed, true);
  if (attack_ + 1 < attacks_.size()) return retire(*InstancePtr(boss_));
  foe.fate = Fate::Dying;
  cast_.presenter.show({"boss_dying", foe.position(), foe.dyingFrames});
}

void Roster::retire(Instance& enemy) {
  Foe& foe = *enemy.foe;
  for (std::size_t next = 0; foe.hasChildren && next != enemies_.size(); ++next) {
    Foe& other = *enemies_[next]->foe;
    if (other.fate != Fate::Alive || other.parent.lock() != enemy.foe) continue;
    other.hasParentVanished = foe.fate == Fate::Vanished;
    other.fate = foe.fate == Fate::Alive || foe.fate == Fate::Killed ? Fate::Killed : Fate::Removed;
  }
  enemy.finish();
  cast_.stage.objects.remove(foe);
  --count_;
  if (!foe.isBoss()) return;

  if (foe.fate == Fate::Dying) cast_.presenter.show({"boss_death", foe.position()});
  if (foe.fate == Fate::Vanished || foe.fate == Fate::Removed)
    cast_.presenter.tell(Cue::AttackEnd, false, false, 0);
  if (foe.fate != Fate::Removed && ++attack_ < attacks_.size())
    return beginAttack({foe.position(), 0, 90, enemy.argument});
  cast_.stage.loneAttack = nullptr;
  boss_.reset();
}

void Roster::showBoss() {
  if (!boss_) return;
  const Foe& foe = *boss_->foe;
  const int step = attacks_[attack_].step;
  attacks_[attack_].life = foe.fullLife;
  double full = 0;
  double left = std::max(foe.life, 0.0);
  std::vector<double> divisions;
  for (std::size_t index = 0; index < attacks_.size(); ++index) {
    if (attacks_[index].step != step) continue;
    divisions.push_back(full += attacks_[index].life);
    if (index > attack_) left += attacks_[index].life;
  }
  full = std::max(full, 1.0);
  for (double& division : divisions) division /= full;
  const int seconds = foe.attack.timer < 0 ? -1 : foe.attack.timer / world::kFramesPerSecond;
  cast_.presenter.tell(Cue::Boss, foe.position().x, foe.position().y, left / full, divisions,
                       attacks_.back().step - step, seconds, foe.attack.rules.isSpell, bonus_, showsMarker,
                       showsCircle, boss_->has("BackGround"), foe.fate == Fate::Dying);
}

}  // namespace tamaya::api::v012m
