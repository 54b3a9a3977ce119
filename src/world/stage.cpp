#include "world/stage.hpp"

#include <bit>

#include "assets/assets.hpp"
#include "base/error.hpp"
#include "world/boss_scene.hpp"

namespace tamaya::world {
namespace {

struct Hash {
  void mix(double number) {
    // Processors disagree on the bits of a NaN.
    const std::uint64_t bits = std::isnan(number) ? 1 : std::bit_cast<std::uint64_t>(number + 0.0);
    value = (value ^ bits ^ bits >> 32) * 0x9E3779B97F4A7C15;
    value ^= value >> 32;
  }

  void mix(const Object* object) {
    if (object == nullptr || object->isDeleted() || object->motion() == nullptr) return;
    const Motion& motion = *object->motion();
    for (const double number : {motion.position().x, motion.position().y, motion.speed(), motion.angle()})
      mix(number);
  }

  std::uint64_t value = 0;
};

}  // namespace

Stage::Stage(StageListener& stageListener, const Keys& heldKeys, assets::Assets& assets,
             draw::Rect screenArea, std::uint32_t seed, const Dialect& rules)
    : dialect(rules),
      work(assets.work),
      listener(stageListener),
      keys(heldKeys),
      screen(screenArea),
      random(seed, rules.generator),
      objects(rules.objects),
      shots(*this, assets),
      items(*this, assets),
      collisions(*this) {}

Stage::~Stage() = default;

Player& Stage::createPlayer() {
  player_ = objects.share(dialect.makers->player(*this));
  objects.activate(*player_);
  return *player_;
}

void Stage::enlist(Enemy& enemy) {
  if (enemy.isDeleted()) return;
  if (!std::exchange(enemy.isEnlisted, true)) enemies_.push_back(&enemy);
  objects.activate(enemy);
}

void Stage::beginBossScene(BossScene& scene) {
  if (bossScene() != nullptr)
    throw Error("a boss scene is already running, and only one may exist at a time");
  bossScene_ = objects.share(scene);
  scene.begin(*this);
}

BossScene* Stage::bossScene() const {
  return bossScene_ && !bossScene_->isDeleted() ? bossScene_.get() : nullptr;
}

Attack* Stage::attack() const { return bossScene() != nullptr ? bossScene_->attack() : loneAttack; }

void Stage::updateObjects() {
  objects.retire();
  // Any update may activate more objects, shots or items.
  for (std::size_t next = 0;; ++next) {
    if (next == objects.active().size()) shots.updateBefore(UINT64_MAX, &items);
    if (next == objects.active().size()) return items.updateBefore(UINT64_MAX);
    const ObjectPool::Activation entry = objects.active()[next];
    if (!entry.object->needsUpdates()) continue;
    shots.updateBefore(entry.order, &items);
    items.updateBefore(entry.order);
    if (!entry.object->isDeleted()) entry.object->update(*this);
  }
}

void Stage::finishFrame() {
  std::erase_if(enemies_, [](const Enemy* enemy) { return enemy->isDeleted(); });
  shots.tidy();
  items.collect();
  collisions.run();
  if (player() != nullptr) player_->afterCollisions();
  objects.visuals.advance();
  ++frameCount;
}

std::uint64_t Stage::quickHash() const {
  Hash hash;
  for (const std::int64_t count : {frameCount, tally.score, tally.graze, tally.points, random.draws()}) {
    hash.mix(static_cast<double>(count));
  }
  hash.mix(shots.count(std::nullopt));
  hash.mix(player());
  if (player() != nullptr) hash.mix(player_->stock.lives);
  for (const Enemy* enemy : enemies_) {
    hash.mix(enemy->position().x + enemy->position().y + enemy->life);
  }
  return hash.value;
}

std::uint64_t Stage::stateHash() const {
  Hash hash{quickHash()};
  for (const ObjectPool::Activation& entry : objects.active()) hash.mix(entry.object);
  for (const Item* item : items.all()) hash.mix(item);
  for (const Shot* shot : shots.all()) hash.mix(shot);
  return hash.value;
}

}  // namespace tamaya::world
