#include "api/v012m/families.hpp"

namespace tamaya::api::v012m {
namespace {

constexpr int kYoumuStyle = 6;
constexpr int kLongestBlur = 32;

const world::Attack& attackOf(const Instance& script) {
  static const world::Attack none;
  return script.stage->attack() != nullptr ? *script.stage->attack() : none;
}

void cutIn(Instance& script, int style, const std::u16string& name, const std::string& image,
           assets::TexelRect rect) {
  script.cast.presenter.tell(Cue::CutIn, script.role == Role::Player, style == kYoumuStyle, name,
                             shownImage(script, image), rect.left, rect.top, rect.right, rect.bottom);
}

StockEffect effectOf(const Instance& script, std::string_view kind, Point at, int frames) {
  return {kind, at, frames, script.pen.color, priorityOfLayer(script.effectLayer)};
}

void blur(Instance& script, int target, int frames, int strength, draw::Blend blend) {
  frames = std::clamp(frames, 0, kLongestBlur);
  script.stage->shots.trails = {script.id, frames, world::channel(strength), blend};
  script.afterimages = {target == kAllShots ? frames : 0, world::channel(strength), blend, {}};
}

void addStockEffects(Library& library) {
  library.add(
      "Concentration01(frames)", "Gathers light round it, in the colour of SetColor.",
      [](Instance& script, int frames) {
        script.cast.presenter.show(effectOf(script, "concentration1", script.foe->position(), frames));
      });
  library.add("Concentration02(frames)", "Gathers ice round it.", [](Instance& script, int frames) {
    script.cast.presenter.show(effectOf(script, "concentration2", script.foe->position(), frames));
  });
  library.add("Explosion01(x, y, alphaLoss, growth, frames)",
              "Shows a growing burst, in the colour of SetColor.",
              [](Instance& script, double x, double y, double alphaLoss, double growth, int frames) {
                StockEffect burst = effectOf(script, "explosion", {x, y}, frames);
                burst.alphaLoss = alphaLoss;
                burst.growth = growth;
                script.cast.presenter.show(burst);
              });
  library.add("MotionBlur(target, frames, strength)",
              "Gives glowing trails to its shots (SHOT), or to itself too (ALL).",
              [](Instance& script, int target, int frames, int strength) {
                blur(script, target, frames, strength, draw::Blend::Add);
              });
  library.add("MotionBlurEx(target, frames, strength, blend)", "The same as MotionBlur, with ALPHA or ADD.",
              [](Instance& script, int target, int frames, int strength, int blend) {
                blur(script, target, frames, strength,
                     blendOf(blend) == draw::Blend::Alpha ? draw::Blend::Alpha : draw::Blend::Add);
              });
  library.add("MagicCircle(on)", "Whether the circle round the boss is drawn.",
              [](Instance& script, bool isOn) {
                if (script.foe->isBoss()) script.cast.enemies.showsCircle = isOn;
              });
  library.add("SetEnemyMarker(on)", "Whether a marker below the field shows where the boss is.",
              [](Instance& script, bool isOn) {
                if (script.foe->isBoss()) script.cast.enemies.showsMarker = isOn;
              });
  library.add("SetEffectForZeroLife(frames, blur, slowdown)",
              "Sets how long the boss lingers after its last attack.",
              [](Instance& script, int frames, int /*blur*/, int /*slowdown*/) {
                script.foe->dyingFrames = std::max(frames, 0);
              });
}

}  // namespace

void addSpellCards(Library& library) {
  library.setScope(kEnemy);
  addStockEffects(library);
  library.add("SetTimer(seconds)", "Sets its time limit.",
              [](Instance& script, int seconds) { script.foe->setTimer(seconds); });
  library.add("SetScore(score)", "Sets its reward, and makes a boss's attack a spell card.",
              [](Instance& script, std::int64_t score) {
                script.foe->attack.rules.score = score;
                script.foe->attack.rules.isSpell = script.foe->isBoss();
              });
  library.add("SetDurableSpellCard()", "Makes outlasting the timer a capture.",
              [](Instance& script) { script.foe->attack.rules.isDurable = true; });
  library.add("LastSpell()", "Forbids bombs; a hit then ends the attack, and costs no life.",
              [](Instance& script) { script.foe->attack.rules.isLastSpell = true; });
  library.add("IsTimeOut()", "Whether its timer has run out.",
              [](Instance& script) { return script.foe->hasTimedOut; });
  library.add("GotSpellCardBonus()", "In @Finalize, whether the card was captured.",
              [](Instance& script) { return script.foe->wasCaptured; });
  library.add(
      "SetText(name)", "Shows the name of a spell card; an empty one hides it.",
      [](Instance& script, const std::u16string& name) { script.cast.presenter.tell(Cue::SpellName, name); });
  library.add("CutIn(style, name, image, left, top, right, bottom)",
              "Announces a spell card with a portrait, in the style KOUMA or YOUMU.",
              [](Instance& script, int style, const std::u16string& name, const std::string& image, int left,
                 int top, int right, int bottom) {
                cutIn(script, style, name, image, {left, top, right, bottom});
              });

  library.setScope(kPlayer | kSpell);
  library.add("CutIn(style, name, image)", "Announces the player's spell with a portrait.",
              [](Instance& script, int style, const std::u16string& name, const std::string& image) {
                cutIn(script, style, name, image, {});
              });

  library.setScope(kEnemy | kPlayer | kSpell);
  library.add("SetEffectLayer(layer)", "Sets the layer of its Concentration and Explosion effects.",
              [](Instance& script, int layer) { script.effectLayer = layer; });

  library.setScope(kAll);
  library.add("GetTimer()", "The whole seconds that are left of the boss's attack.",
              [](Instance& script) { return std::max(attackOf(script).timer, 0) / world::kFramesPerSecond; });
  library.add("OnEnemySpell()", "Whether the boss's attack is a spell card.",
              [](Instance& script) { return attackOf(script).rules.isSpell; });
  library.add("OnEnemyLastSpell()", "Whether it is a last spell.",
              [](Instance& script) { return attackOf(script).rules.isLastSpell; });
  library.add("GetMissCountInThisSpell()", "The player's deaths during this attack.",
              [](Instance& script) { return attackOf(script).playerDeaths; });
  library.add("GetBombCountInThisSpell()", "The bombs used during this attack.",
              [](Instance& script) { return attackOf(script).playerSpells; });

  library.setScope(kAll & ~kShot);
  library.add("GetSpellCardBonusScore()", "The bonus that a capture would pay now.",
              [](Instance& script) { return script.cast.enemies.bonus(); });
}

}  // namespace tamaya::api::v012m
