#include "api/v012m/runtime/instance.hpp"

#include "api/nesting.hpp"
#include "api/v012m/runtime/cast.hpp"
#include "files/path.hpp"

namespace tamaya::api::v012m {

Instance::Instance(Cast& ownCast, int ownId, BlockKind ownKind, const std::string& ownPath,
                   std::shared_ptr<const script::Program> program)
    : Script(ownCast.surroundings, ownId,
             ownKind == BlockKind::Player || ownKind == BlockKind::Spell ? Role::Player : Role::Stage,
             ownPath, std::move(program), {std::shared_ptr<void>(), &ownCast.stage.random}),
      cast(ownCast),
      kind(ownKind),
      drawLoop_(machine_.findEvent("DrawLoop")) {}

void Instance::start() {
  const Nesting nesting(cast.startingDepth);
  machine_.runTopLevel();
  run("Initialize");
}

void Instance::resume() {
  if (!machine_.resume()) runMainLoop();
}

void Instance::finish() {
  if (std::exchange(isClosed, true)) return;
  run("Finalize");
  for (const auto& [number, shot] : templates) {
    if (world::Object* unfired = objects.find(shot)) objects.remove(*unfired);
  }
  if (!hasEffects) return;
  for (const auto& [object, order] : objects.active()) {
    if (object->script() == id) objects.remove(*object);
  }
}

std::string Instance::resolve(std::string_view written) const { return files::resolvePath(written, path); }

}  // namespace tamaya::api::v012m
