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

// Past this many in a frame, touches are counted but not listed.
constexpr std::size_t kMostLinks = 1 << 22;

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

void wearDown(Object* own, const Object* other, bool isEnemy) {
  if (own == nullptr) return;
  if (Shot* shot = own->as<Shot>()) shot->wearDown(other != nullptr ? other->id() : kNoObject, isEnemy);
  if (auto* spell = own->as<Spell>()) spell->penetration = std::max(spell->penetration - 1, 0.0);
}

}  // namespace

void Collisions::add(std::vector<Hitbox>& list, const Shape& shape, Object* owner, bool isGraze) {
  // Its memory may not last until the shape is tested.
  if (owner != nullptr && owner->isGone()) return;
  if (shapeCount_ >= kMostShapes)
    throw Error(fmt::format("more than {} hit shapes were set in one frame", kMostShapes));
  // Field by field, as reading a whole shape that was just written in parts stalls the processor.
  list.emplace_back() = {
      {{shape.from.x, shape.from.y}, {shape.to.x, shape.to.y}, shape.radius, shape.isLine, shape.isBar},
      owner,
      shapeCount_++,
      isGraze};
}

void Collisions::addPlayerShape(Player& player, const Shape& shape, bool isGraze) {
  add(hitboxes_.player, shape, &player, isGraze);
}

void Collisions::addEnemyTarget(Enemy& enemy, const Shape& shape) {
  add(hitboxes_.enemyTargets, shape, &enemy);
}
void Collisions::addEnemyBody(Enemy& enemy, const Shape& shape) { add(hitboxes_.enemyBodies, shape, &enemy); }

void Collisions::addShotShape(Side side, Object* owner, const Shape& shape) {
  const Hitbox hitbox = {shape, owner};
  if (side == Side::Enemy) return add(hitboxes_.enemyShots, shape, owner);
  add(hitboxes_.attacks, shape, owner);
  const Shot* shot = ownerAs<Shot>(hitbox);
  const Spell* spell = ownerAs<Spell>(hitbox);
  if ((shot != nullptr && shot->erasesShots()) || (spell != nullptr && spell->erasesShots))
    add(hitboxes_.erasers, shape, owner);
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

std::int64_t Collisions::touchCountOf(const Object& object) const {
  const Contacts* contacts = object.contacts();
  if (contacts == nullptr) return 0;
  if (contacts->history) return contacts->history->count;
  if (stage_.dialect.touchesActAtOnce) return std::ssize(touchedBy(object));
  return contacts->pass == pass_ ? contacts->count : 0;
}

std::vector<int> Collisions::touchedBy(const Object& object) const {
  const Contacts* contacts = object.contacts();
  if (contacts != nullptr && contacts->history) return contacts->history->ids;
  std::vector<int> ids;
  if (contacts == nullptr || contacts->pass != pass_) return ids;
  for (int link = contacts->lastLink; link != Contacts::kNoLink; link = links_[link].previous)
    ids.push_back(links_[link].id);
  std::reverse(ids.begin(), ids.end());
  return ids;
}

std::vector<Shape> Collisions::circlesOf(const Enemy& enemy, Part part) const {
  std::vector<Shape> circles;
  for (const Hitbox& hitbox : part == Part::EnemyTarget ? hitboxes_.enemyTargets : hitboxes_.enemyBodies) {
    if (hitbox.owner == &enemy && isOnField(hitbox.shape)) circles.push_back(hitbox.shape);
  }
  return circles;
}

// ph3sx tests nothing that lies far off the screen.
bool Collisions::isOnField(const Shape& shape) const {
  if (!stage_.dialect.touchesActAtOnce) return true;
  constexpr double kBorder = 101;
  const Box box = shape.bounds();
  return box.right > -kBorder && box.bottom > -kBorder && box.left < stage_.screen.width + kBorder &&
         box.top < stage_.screen.height + kBorder;
}

bool Collisions::isTouched(const Object& object) const {
  const Contacts* contacts = object.contacts();
  return contacts != nullptr && (contacts->pass == pass_ || (contacts->staysTouched && contacts->count > 0));
}

void Collisions::remember(Contacts::History& history, int id) const {
  constexpr std::ptrdiff_t kMostRemembered = 1 << 14;
  std::vector<int>& ids = history.ids;
  ++history.count;
  ids.push_back(id);
  if (ids.size() < 2 * history.sizeWhenPruned + 256) return;
  std::erase_if(ids, [&](int each) { return stage_.objects.find(each) == nullptr; });
  ids.erase(ids.begin(), ids.end() - std::min(std::ssize(ids), kMostRemembered));
  history.sizeWhenPruned = ids.size();
}

void Collisions::note(Object* own, const Object* other) {
  if (own == nullptr) return;
  Contacts& contacts = *own->contacts();
  if (std::exchange(contacts.pass, pass_) != pass_) {
    contacts.count = 0;
    contacts.lastLink = Contacts::kNoLink;
  }
  ++contacts.count;
  if (other == nullptr) return;
  if (contacts.history) return remember(*contacts.history, other->id());
  if (links_.size() < kMostLinks)
    links_.push_back({other->id(), std::exchange(contacts.lastLink, static_cast<int>(links_.size()))});
}

// ph3sx goes through the longer of its two lists, and for each hitbox through the other.
void Collisions::sort(std::vector<Touch>& touches, std::size_t firstCount) const {
  if (!stage_.dialect.touchesActAtOnce) return sortAsQuadtree(touches, stage_.screen.width);
  const bool firstLeads = firstCount >= lastHitboxes_.enemyShots.size() + stage_.shots.count(Side::Enemy);
  const auto rank = [&](const Touch& touch) { return firstLeads ? touch.first.order : touch.second.order; };
  if (touches.size() > 1)
    std::stable_sort(touches.begin(), touches.end(),
                     [&](const Touch& a, const Touch& b) { return rank(a) < rank(b); });
}

template <class Visit>
void Collisions::forEachEnemyShotNear(std::span<const Hitbox> others, Visit visit) {
  for (const Hitbox& hitbox : lastHitboxes_.enemyShots) visit(hitbox);

  const Player* player = stage_.player();
  const bool countsOffField = stage_.dialect.touchesActAtOnce ||
                              (player != nullptr && (player->clip.left < 0 || player->clip.top < 0));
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
  const Hitboxes& tested = lastHitboxes_;
  if (tested.player.empty()) return;
  touches_.clear();
  const auto test = [&](const Hitbox& threat) {
    for (const Hitbox& own : tested.player) {
      const bool hasHalo = own.isGraze && grazeHalo > 0;
      if (!(hasHalo ? touchesWithHalo(own.shape, threat.shape, grazeHalo) : touches(own.shape, threat.shape)))
        continue;
      // Most touches are of shots that were grazed before, and change nothing.
      const Shot* shot = ownerAs<Shot>(threat);
      const bool matters = own.isGraze ? shot != nullptr && shot->canBeGrazed()
                                       : threat.owner != nullptr || stage_.dialect.touchesActAtOnce;
      if (matters || stage_.dialect.spentGrazesTouch) note(own, threat);
      if (matters) touches_.push_back({own, threat});
    }
  };
  for (const Hitbox& body : tested.enemyBodies) test(body);
  if (!areEnemyShotsHarmless) forEachEnemyShotNear(tested.player, test);

  sort(touches_, tested.enemyBodies.empty() ? tested.player.size() : 0);
  for (const auto& [own, threat] : touches_) {
    if (auto* player = ownerAs<Player>(own)) player->meet(threat.owner, own.isGraze);
  }
}

void Collisions::strike(Object* attacker, const Hitbox& target) {
  note(attacker, target.owner);
  note(target.owner, attacker);
  if (attacker == nullptr) return;
  auto* enemy = ownerAs<Enemy>(target);
  Shot* shot = attacker->as<Shot>();
  if (shot != nullptr && enemy != nullptr && !shot->beginHit(enemy->id())) return;
  wearDown(attacker, enemy, true);
  if (enemy == nullptr) return;
  if (shot != nullptr) {
    enemy->takeShot(*shot);
  } else if (const Spell* spell = attacker->as<Spell>()) {
    enemy->takeDamage(spell->damage, true);
  }
}

void Collisions::strikeWithShots(std::span<const HitboxIndex::Near> found) {
  const ShotField& shots = stage_.shots;
  for (const HitboxIndex::Near& near : found) Shot::prefetch(shots.all()[near.place]);
  for (auto near = found.begin(); near != found.end();) {
    const std::uint32_t place = near->place;
    Shot* shot = shots.all()[place];
    shapes_.clear();
    if (shot != nullptr) shot->addShapes(kEverywhere, shapes_);
    const auto hit = [&](const Hitbox& target) { strike(shot, target); };
    for (; near != found.end() && near->place == place; ++near) {
      if (shapes_.size() == 1) index_.forEachTouching(shapes_[0], *near, hit);
    }
    if (shapes_.size() == 1) continue;
    for (const Shape& shape : shapes_) index_.forEachTouching(shape, hit);
  }
}

// The order of these touches changes nothing, so they act at once.
void Collisions::collideAttacks() {
  Hitboxes& tested = lastHitboxes_;
  const ShotField& shots = stage_.shots;
  if (tested.attacks.empty() && shots.playerPlaces().empty()) return;
  // A copy, as a touch may run a script that fires more.
  places_.assign(shots.playerPlaces().begin(), shots.playerPlaces().end());
  for (const std::uint32_t place : shots.mayHaveErasers ? places_ : std::span<std::uint32_t>()) {
    Shot* shot = shots.all()[place];
    if (shot == nullptr || !shot->erasesShots()) continue;
    shapes_.clear();
    shot->addShapes(kEverywhere, shapes_);
    for (const Shape& shape : shapes_) tested.erasers.push_back({shape, shot, kFirstShotOrder + place});
  }

  std::erase_if(tested.enemyTargets, [&](const Hitbox& target) { return !isOnField(target.shape); });
  if (tested.enemyTargets.empty()) return;
  index_.build(tested.enemyTargets, stage_.screen.width);
  for (const Hitbox& attack : tested.attacks)
    index_.forEachTouching(attack.shape, [&](const Hitbox& target) { strike(attack.owner, target); });
  // Most shots are ruled out by their numbers alone, and never fetched.
  constexpr std::size_t kBatchSize = 64;
  for (std::size_t first = 0; first < places_.size(); first += kBatchSize) {
    const auto batch = std::span(places_).subspan(first, std::min(kBatchSize, places_.size() - first));
    strikeWithShots(index_.findNear(batch, [&](std::uint32_t place) { return shots.reachAt(place); }));
  }
}

void Collisions::collideErasers() {
  const std::vector<Hitbox>& erasers = lastHitboxes_.erasers;
  if (erasers.empty()) return;
  touches_.clear();
  index_.build(erasers, stage_.screen.width);
  forEachEnemyShotNear(erasers, [&](const Hitbox& victim) {
    if (!isOnField(victim.shape)) return;
    index_.forEachTouching(victim.shape, [&](const Hitbox& eraser) { touches_.push_back({eraser, victim}); });
  });
  sort(touches_, erasers.size());
  for (const auto& [eraser, victim] : touches_) {
    note(eraser, victim);
    wearDown(eraser.owner, victim.owner, false);
    Shot* shot = ownerAs<Shot>(victim);
    if (eraser.owner != nullptr && shot != nullptr && !shot->resistsSpells()) shot->end(ShotEnding::ToItem);
  }
}

void Collisions::run() {
  ++pass_;
  links_.clear();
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
      // In ph3sx a deleted object keeps its ID, and its shapes, for the rest of the frame.
      if (hitbox.owner != nullptr && hitbox.owner->isGone() &&
          stage_.objects.find(hitbox.owner->id()) != hitbox.owner)
        hitbox.owner = nullptr;
    }
  }

  // Touches run scripts, whose shapes belong to the next frame.
  std::swap(hitboxes_, lastHitboxes_);
  for (std::vector<Hitbox>* list : hitboxes_.all()) list->clear();
  shapeCount_ = 0;
  collidePlayer();
  collideAttacks();
  collideErasers();
}

}  // namespace tamaya::world
