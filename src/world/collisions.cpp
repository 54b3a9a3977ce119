#include "world/collisions.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "world/enemy.hpp"
#include "world/laser.hpp"
#include "world/player.hpp"
#include "world/stage.hpp"

namespace tamaya::world {
namespace {

// Shots' own shapes come after all others, in the order of firing.
constexpr std::uint64_t kFirstShotOrder = Collisions::kMostShapes;

template <class T>
T* ownerAs(const Hitbox& hitbox) {
  return hitbox.owner != nullptr ? hitbox.owner->as<T>() : nullptr;
}

// A little larger than it need be, so that rounding never leaves a touch out.
Circle enclosing(std::span<const Hitbox> hitboxes) {
  const Point centre = hitboxes[0].shape.from;
  double radius = 0;
  for (const Hitbox& hitbox : hitboxes) {
    const Shape& shape = hitbox.shape;
    const double reach =
        std::max(length(shape.from - centre), length(shape.to - centre)) + std::abs(shape.radius);
    if (std::isnan(reach)) return kEverywhere;
    radius = std::max(radius, reach);
  }
  return {centre, radius + 0.001};
}

// It is the threat that is widened, so that a line does not grow longer.
bool touchesWithHalo(const Shape& own, Shape threat, double halo) {
  const double reach = own.radius + threat.radius;
  threat.radius = std::sqrt(reach * reach + halo * halo) - own.radius;
  return touches(own, threat);
}

void wearDown(const Hitbox& hitbox) {
  if (Shot* shot = ownerAs<Shot>(hitbox)) shot->wearDown();
  if (auto* spell = ownerAs<Spell>(hitbox)) spell->penetration = std::max(spell->penetration - 1, 0.0);
}

}  // namespace

void Collisions::add(std::vector<Hitbox>& list, Hitbox hitbox) {
  if (shapeCount_ >= kMostShapes)
    throw Error(fmt::format("more than {} hit shapes were set in one frame", kMostShapes));
  hitbox.order = shapeCount_++;
  list.push_back(hitbox);
}

void Collisions::addPlayerShape(Player& player, const Shape& shape, bool isGraze) {
  add(hitboxes_.player, {shape, &player, 0, isGraze});
}

void Collisions::addEnemyTarget(Enemy& enemy, const Shape& shape) {
  add(hitboxes_.enemyTargets, {shape, &enemy});
}
void Collisions::addEnemyBody(Enemy& enemy, const Shape& shape) {
  add(hitboxes_.enemyBodies, {shape, &enemy});
}

void Collisions::addShotShape(Side side, Object* owner, const Shape& shape) {
  const Hitbox hitbox = {shape, owner};
  if (side == Side::Enemy) return add(hitboxes_.enemyShots, hitbox);
  add(hitboxes_.attacks, hitbox);
  const Shot* shot = ownerAs<Shot>(hitbox);
  const Spell* spell = ownerAs<Spell>(hitbox);
  if ((shot != nullptr && shot->erasesShots) || (spell != nullptr && spell->erasesShots))
    add(hitboxes_.erasers, hitbox);
}

std::vector<Collisions::PartShape> Collisions::shapes() const {
  std::vector<PartShape> all;
  const auto addAll = [&](const std::vector<Hitbox>& list, Part part) {
    for (const Hitbox& hitbox : list) all.push_back({hitbox.isGraze ? Part::Graze : part, hitbox.shape});
  };
  addAll(lastHitboxes_.enemyTargets, Part::EnemyTarget);
  addAll(lastHitboxes_.attacks, Part::Attack);
  addAll(lastHitboxes_.enemyBodies, Part::Threat);
  addAll(lastHitboxes_.enemyShots, Part::Threat);
  std::vector<Shape> own;
  for (const Shot* shot : stage_.shots.all()) {
    if (shot == nullptr || shot->isDeleted()) continue;
    own.clear();
    shot->addShapes(kEverywhere, own);
    for (const Shape& shape : own)
      all.push_back({shot->side() == Side::Enemy ? Part::Threat : Part::Attack, shape});
  }
  addAll(lastHitboxes_.player, Part::Player);
  return all;
}

const Contacts* Collisions::contactsOf(const Object& object) const {
  const Contacts* contacts = object.contacts();
  return contacts != nullptr && contacts->pass == pass_ ? contacts : nullptr;
}

bool Collisions::isTouched(const Object& object) const {
  const Contacts* contacts = object.contacts();
  return contacts != nullptr && (contacts->pass == pass_ || (contacts->staysTouched && contacts->count > 0));
}

void Collisions::note(const Hitbox& first, const Hitbox& second) const {
  if (second.owner != nullptr) second.owner->contacts()->note(pass_);
  if (first.owner == nullptr) return;
  first.owner->contacts()->note(pass_);
  if (ownerAs<Enemy>(second) != nullptr) first.owner->contacts()->enemies.push_back(second.owner->id());
}

template <class Visit>
void Collisions::forEachEnemyShotNear(std::span<const Hitbox> others, Visit visit) {
  for (const Hitbox& hitbox : hitboxes_.enemyShots) visit(hitbox);

  const Player* player = stage_.player();
  const bool countsOffField = player != nullptr && (player->clip.left < 0 || player->clip.top < 0);
  const int screenWidth = stage_.screen.width;
  const auto hasArea = [&](const Shape& shape) {
    if (shape.radius >= 1 && !Box{1, 1, screenWidth - 1.0, screenWidth - 1.0}.excludes(shape.from))
      return true;
    const Box box = filedBounds(shape, screenWidth);
    return box.width() != 0 && box.height() != 0;
  };
  Circle region = enclosing(others);
  region.radius += grazeHalo;
  places_.clear();
  stage_.shots.findThreats(region, places_);
  const std::span<Shot* const> shots = stage_.shots.all();
  for (std::size_t next = 0; next < places_.size(); ++next) {
    Shot::prefetch(shots[places_[std::min(next + Shot::kPrefetchDistance, places_.size() - 1)]]);
    const std::uint32_t place = places_[next];
    Shot* shot = shots[place];
    if (shot->side() != Side::Enemy) continue;
    shapes_.clear();
    shot->addShapes(region, shapes_);
    // Danmakufu leaves out a plain shot that lies wholly above or left of the frame.
    if (shot->as<Laser>() == nullptr && !countsOffField &&
        std::none_of(shapes_.begin(), shapes_.end(), hasArea))
      continue;
    for (const Shape& shape : shapes_) visit(Hitbox{shape, shot, kFirstShotOrder + place});
  }
}

void Collisions::collidePlayer() {
  if (hitboxes_.player.empty()) return;
  touches_.clear();
  const auto test = [&](const Hitbox& threat) {
    for (const Hitbox& own : hitboxes_.player) {
      const bool hasHalo = own.isGraze && grazeHalo > 0;
      if (!(hasHalo ? touchesWithHalo(own.shape, threat.shape, grazeHalo) : touches(own.shape, threat.shape)))
        continue;
      // Most touches are of shots that were grazed before, and change nothing.
      const Shot* shot = ownerAs<Shot>(threat);
      const bool matters = own.isGraze ? shot != nullptr && shot->canBeGrazed() : threat.owner != nullptr;
      if (matters || stage_.dialect.spentGrazesTouch) note(own, threat);
      if (matters) touches_.push_back({own, threat});
    }
  };
  for (const Hitbox& body : hitboxes_.enemyBodies) test(body);
  if (!areEnemyShotsHarmless) forEachEnemyShotNear(hitboxes_.player, test);

  sortAsQuadtree(touches_, stage_.screen.width);
  for (const auto& [own, threat] : touches_) {
    auto* player = ownerAs<Player>(own);
    Shot* shot = ownerAs<Shot>(threat);
    if (player == nullptr) continue;
    if (!own.isGraze) {
      player->noteHit(threat.owner->id());
    } else if (shot->canBeGrazed()) {
      player->noteGraze(*shot);
      Tally::add(stage_.tally.graze, 1);
    }
    if (shot != nullptr) shot->touchedPlayer();
  }
}

void Collisions::strike(const Hitbox& attack) {
  index_.forEachTouching(attack.shape, [&](const Hitbox& target) {
    note(attack, target);
    wearDown(attack);
    auto* enemy = ownerAs<Enemy>(target);
    if (enemy == nullptr) return;
    if (const Shot* shot = ownerAs<Shot>(attack)) {
      enemy->takeDamage(shot->damage, shot->countsAsSpell);
      ++enemy->shotsTaken;
    } else if (const Spell* spell = ownerAs<Spell>(attack)) {
      enemy->takeDamage(spell->damage, true);
    }
  });
}

// The order of these touches changes nothing, so they act at once.
void Collisions::collideAttacks() {
  index_.build(hitboxes_.enemyTargets, stage_.screen.width);
  for (const Hitbox& attack : hitboxes_.attacks) strike(attack);
  for (const std::uint32_t place : stage_.shots.playerPlaces()) {
    Shot* shot = stage_.shots.all()[place];
    if (shot == nullptr || (!shot->erasesShots && !index_.isNear({shot->position(), shot->reach()})))
      continue;
    shapes_.clear();
    shot->addShapes(kEverywhere, shapes_);
    for (const Shape& shape : shapes_) {
      const Hitbox attack = {shape, shot, kFirstShotOrder + place};
      strike(attack);
      if (shot->erasesShots) hitboxes_.erasers.push_back(attack);
    }
  }
}

void Collisions::findErasures() {
  touches_.clear();
  if (hitboxes_.erasers.empty()) return;
  index_.build(hitboxes_.erasers, stage_.screen.width);
  forEachEnemyShotNear(hitboxes_.erasers, [&](const Hitbox& victim) {
    index_.forEachTouching(victim.shape, [&](const Hitbox& eraser) { touches_.push_back({eraser, victim}); });
  });
  sortAsQuadtree(touches_, stage_.screen.width);
}

void Collisions::run() {
  ++pass_;
  for (Enemy* enemy : stage_.enemies()) {
    if (enemy->isDeleted()) continue;
    for (const Circle& circle : enemy->body) {
      addEnemyBody(*enemy, enemy->placed(circle));
      addEnemyTarget(*enemy, enemy->placed(circle));
    }
  }
  marks_.clear();
  for (const Hitbox& target : hitboxes_.enemyTargets)
    marks_.push_back({target.owner->id(), target.shape.from});
  for (std::vector<Hitbox>* list : hitboxes_.all()) {
    for (Hitbox& hitbox : *list) {
      if (hitbox.owner != nullptr && hitbox.owner->isGone()) hitbox.owner = nullptr;
    }
  }

  collidePlayer();
  collideAttacks();
  findErasures();

  // Erasing runs scripts, whose shapes belong to the next frame.
  std::swap(hitboxes_, lastHitboxes_);
  for (std::vector<Hitbox>* list : hitboxes_.all()) list->clear();
  shapeCount_ = 0;
  for (const auto& [eraser, victim] : touches_) {
    note(eraser, victim);
    wearDown(eraser);
    Shot* shot = ownerAs<Shot>(victim);
    if (eraser.owner != nullptr && shot != nullptr && !shot->resistsSpells()) shot->end(ShotEnding::ToItem);
  }
}

}  // namespace tamaya::world
