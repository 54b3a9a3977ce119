#include "game/script_loader.hpp"

#include "api/foresight.hpp"
#include "api/replay.hpp"
#include "assets/assets.hpp"
#include "files/file_system.hpp"
#include "game/detection.hpp"
#include "game/dialect.hpp"
#include "script/compiler.hpp"
#include "world/stage.hpp"

namespace tamaya::game {

std::unique_ptr<api::Script> ScriptLoader::make(const api::Surroundings& surroundings,
                                                const std::string& path, api::Role role) {
  // Not by pathKey: a program knows its folder in the spelling that it was loaded by.
  const std::string normal = files::normalisePath(path);
  const unsigned revision = surroundings.session.files.revision();
  unsigned& compiledAt = revisions_.try_emplace(normal, revision).first->second;
  if (forgotten_.erase(normal) != 0 && std::exchange(compiledAt, revision) != revision) {
    std::erase_if(programs_, [&](const auto& entry) { return entry.first.first == normal; });
  }
  std::shared_ptr<const script::Program>& program = programs_[{normal, role}];
  if (!program) {
    // The frame around a 0.12m game is a ph3 script.
    const Dialect& dialect = dialectOf(version == script::Version::V012m ? script::Version::Ph3 : version);
    const files::FileSystem& files = surroundings.session.files;
    try {
      program = script::compile(files, normal, dialect.library(),
                                {.scopes = api::scopeOf(role), .dialect = dialect.language});
    } catch (const Error& error) {
      throw withDialectHint(error, files, normal, dialect.version);
    }
    api::foreseePictures(*program, normal, surroundings.session.assets.pictures);
  }
  // The stage outlives its scripts, so they need not own its generator.
  auto random = surroundings.stage != nullptr
                    ? std::shared_ptr<world::Random>(std::shared_ptr<void>(), &surroundings.stage->random)
                    : std::make_shared<world::Random>(seeds_.next(), dialectOf(version).world.generator);
  auto script =
      std::make_unique<api::Script>(surroundings, ++lastId_, role, normal, program, std::move(random));
  // In a stage, prand follows from what the replay holds, as some games let it steer shots.
  const bool isInStage = surroundings.facts != nullptr;
  script->effectRandom.reseed(
      (isInStage ? surroundings.facts->replay->seed : firstSeed_) ^
      (static_cast<std::uint32_t>(isInStage ? ++stageScripts : lastId_) * 0x9E3779B9U));
  return script;
}

}  // namespace tamaya::game
