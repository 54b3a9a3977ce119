#include "world/ph3sx/cloning.hpp"

#include "world/ph3sx/enemy.hpp"
#include "world/ph3sx/item.hpp"
#include "world/ph3sx/shot_pattern.hpp"
#include "world/player.hpp"
#include "world/stage.hpp"

namespace tamaya::world::ph3sx {
namespace {

template <class Kind, class Base>
Object* copied(Base& made, const Kind& source) {
  static_cast<Kind&>(made).copy(source);
  return &made;
}

}  // namespace

Object* cloneStageObject(Stage& stage, const Object& source, int script) {
  const Makers& makers = *stage.dialect.makers;
  if (const auto* shot = source.as<Shot>()) return copied(*makers.shot(stage, script, shot->type()), *shot);
  if (source.type() == ObjectType::Enemy)
    return copied(makers.enemy(stage, script, source.type()), *source.as<Enemy>());
  if (const auto* item = source.as<Item>(); item != nullptr && item->itemType() == kUserItem)
    return copied(makers.item(stage, script, kUserItem), *item);
  if (const auto* pattern = source.as<ShotPattern>()) {
    auto& made = stage.objects.create<ShotPattern>(script, pattern->volley.side);
    made.volley = pattern->volley;
    return &made;
  }
  if (const auto* spell = source.as<Spell>()) {
    auto& made = stage.objects.create<Spell>(script, stage.dialect);
    std::tie(made.damage, made.penetration, made.erasesShots) =
        std::tie(spell->damage, spell->penetration, spell->erasesShots);
    return &made;
  }
  return nullptr;
}

}  // namespace tamaya::world::ph3sx
