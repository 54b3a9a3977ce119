#include "api/v012m/runtime/pilot.hpp"

#include "api/v012m/runtime/cast.hpp"
#include "world/v012m/shots.hpp"

namespace tamaya::api::v012m {
namespace {

using world::PlayerState;

constexpr world::Box kPlayerClip = {44, 32, 404, 448};
constexpr double kDefaultGrazeCircle = 37.9;
constexpr int kDefaultCollectLine = 160;
constexpr int kDownFrames = 61;
constexpr int kRespawnInvincibility = 119;
constexpr double kPointItemScore = 10'000;
constexpr int kBorderBreakInvincibility = 60;

}  // namespace

Pilot::Pilot(Cast& cast) : cast_(cast), player_(cast.stage.objects.share(cast.stage.createPlayer())) {
  player_->clip = kPlayerClip;
  player_->collectLine = kDefaultCollectLine;
  player_->downFrames = kDownFrames;
  player_->stock.lives = livesAtStart;
  cast.stage.collisions.grazeHalo = kDefaultGrazeCircle / 2;
}

void Pilot::start(const std::string& path) {
  script_ = cast_.make(path, BlockKind::Player);
  script_->body = player_;
  script_->start();
}

void Pilot::step(bool isFrozen) {
  guardWithBorder();
  if (!isFrozen) player_->moveByKeys();
  applyRules();
  if (!isFrozen) {
    hitCircles_.clear();
    isDown() ? script_->run("Missed") : script_->runMainLoop();
    stepSpell();
  }
  if (isDown() || player_->invincibleFrames > 0) return;
  for (const auto& [centre, radius] : hitCircles_) {
    for (const bool isGraze : {false, true})
      cast_.stage.collisions.addPlayerShape(*player_, world::Shape::circle(centre, radius), isGraze);
  }
}

void Pilot::guardWithBorder() {
  if (borderFrames <= 0) return;
  --borderFrames;
  cast_.stage.items.pull.takesAll = true;
  if (!player_->isHitNoted()) return;
  player_->noteHit(world::kNoObject);
  player_->invincibleFrames = kBorderBreakInvincibility;
  borderFrames = 0;
  world::v012m::eraseShots(cast_.stage, {.how = world::ShotEnding::ToItem, .sparesResistant = true});
}

void Pilot::shootDown() {
  player_->noteHit(player_->id());
  if (borderFrames <= 0) takeHit();
}

// The frame of the hit is the first of those in which a bomb can cancel it.
void Pilot::takeHit() {
  if (isDown() || !player_->isHitNoted()) return;
  player_->takeNotedHit(std::max(player_->stock.deathbombFrames, 1) - 1);
  player_->noteHit(world::kNoObject);
  player_->invincibleFrames = kRespawnInvincibility;
}

void Pilot::applyRules() {
  takeHit();
  const PlayerState before = player_->state();
  player_->update(cast_.stage);
  const PlayerState after = player_->state();
  if (before <= PlayerState::Hit && after >= PlayerState::Down) {
    ++misses;
    cast_.rate.noteMiss();
  } else if (before == PlayerState::Down && after == PlayerState::Normal) {
    player_->stock.spells = bombsAtStart;
    player_->stock.deathbombFrames = deathbombFrames;
    player_->invincibleFrames = kRespawnInvincibility;
  }
  if (std::exchange(grazesShown_, cast_.stage.tally.graze) < cast_.stage.tally.graze)
    cast_.presenter.show({"graze", player_->position()});
}

bool Pilot::mayShoot() const { return !isDown() && !player_->isShotForbidden && !cast_.dialogue.isRunning(); }

bool Pilot::bomb() {
  if (player_->stock.spells < 1 || cast_.dialogue.isRunning()) return false;
  --player_->stock.spells;
  ++bombsUsed;
  isDeathbomb = isDown();
  cast_.rate.noteBomb();
  script_->run("SpellCard");
  return true;
}

void Pilot::useSpell(const std::string& name, const Value& argument) {
  if (spell_) return;
  spell_ = cast_.make(script_->path, BlockKind::Spell, name);
  spell_->argument = argument;
  spell_->start();
}

void Pilot::stepSpell() {
  if (spell_ && !spell_->asksToEnd) spell_->runMainLoop();
  if (spell_ && spell_->asksToEnd) std::exchange(spell_, nullptr)->finish();
  if (!spell_ && player_->isSpellActive()) cast_.stage.objects.remove(*player_->spellManager());
}

void Pilot::addAttack(const world::Shape& shape, double damage, bool erasesShots) {
  world::Spell& owner = attacks_.emplace_back();
  owner.damage = damage;
  owner.erasesShots = erasesShots;
  cast_.stage.collisions.addShotShape(world::Side::Player, &owner, shape);
  if (erasesShots) world::v012m::eraseHarmlessShots(cast_.stage, shape);
}

// A point item is worth most above the collecting line, and nothing at the bottom of the field.
void Pilot::payForPointItem(world::Point at) {
  const double bottom = cast_.stage.fieldBounds().bottom;
  const double share = (bottom - at.y) / std::max(bottom - player_->collectLine, 1.0);
  const auto score = truncated<std::int64_t>(kPointItemScore * std::clamp(share, 0.0, 1.0));
  world::Tally::add(cast_.stage.tally.score, score);
  world::Tally::add(cast_.stage.tally.points, 1);
  cast_.stage.items.showScore(score, at, world::kNoScript);
}

void Pilot::collect(const world::Item& item) {
  const int itemType = item.itemType();
  if (itemType == world::kLifeItem) ++player_->stock.lives;
  if (itemType == world::kSpellItem) ++player_->stock.spells;
  if (itemType == world::kPointItem) payForPointItem(item.position());
  cast_.presenter.show({itemType == world::kLifeItem ? "extend" : "item", player_->position()});
}

void Pilot::useContinue() {
  --continuesLeft;
  hasContinued = true;
  cast_.stage.tally.score = 0;
  player_->stock.lives = livesAtStart;
  player_->revive();
}

void Pilot::finish() {
  if (spell_) spell_->finish();
  script_->finish();
}

}  // namespace tamaya::api::v012m
