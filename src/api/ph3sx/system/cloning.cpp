#include "api/ph3sx/system/cloning.hpp"

#include "api/object_values.hpp"
#include "api/ph3sx/system/open_files.hpp"
#include "api/script_shader.hpp"
#include "api/sound_object.hpp"
#include "world/mesh_object.hpp"
#include "world/ph3sx/cloning.hpp"
#include "world/text_object.hpp"
#include "world/trajectory.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

using world::Object;
using world::ObjectType;

template <class T, class... Arguments>
T& copyAs(Script& script, const Object& source, Arguments&&... arguments) {
  T& copy = script.createActive<T>(std::forward<Arguments>(arguments)...);
  copy = static_cast<const T&>(source);
  return copy;
}

template <class T, class... Arguments>
T& copyList(Script& script, const Object& source, Arguments... arguments) {
  T& copy = copyAs<T>(script, source, arguments...);
  script.objects.tellOfFrames(copy);
  return copy;
}

Object* copyOfStageObject(Script& script, Object& source) {
  Object* copy =
      script.stage != nullptr ? world::ph3sx::cloneStageObject(*script.stage, source, script.id) : nullptr;
  if (copy == nullptr) return nullptr;
  if (auto* primitive = copy->as<world::Primitive>()) {
    *primitive = *source.as<world::Primitive>();
  } else if (auto* drawn = copy->as<world::RenderObject>()) {
    source.as<world::RenderObject>()->refreshTransform();
    *drawn = *source.as<world::RenderObject>();
  }
  return copy;
}

Object* copyOf(Script& script, Object& source) {
  const ObjectType type = source.type();
  const auto* primitive = source.as<world::Primitive>();
  const bool isInSpace = primitive != nullptr && primitive->isInSpace();
  switch (type) {
    case ObjectType::Plain: return &script.create<Object>(type);
    case ObjectType::Shader: return &copyAs<world::RenderObject>(script, source, type);
    case ObjectType::Primitive2d:
    case ObjectType::Primitive3d: return &copyAs<world::Primitive>(script, source, type, isInSpace);
    case ObjectType::Sprite2d:
    case ObjectType::Sprite3d: return &copyAs<world::Sprite>(script, source, type, isInSpace);
    case ObjectType::SpriteList2d: return &copyList<world::SpriteList>(script, source);
    case ObjectType::ParticleList2d:
    case ObjectType::ParticleList3d: return &copyList<world::ParticleList>(script, source, type, isInSpace);
    case ObjectType::Trajectory3d: return &copyAs<world::Trajectory>(script, source);
    case ObjectType::Mesh: return &copyAs<world::MeshObject>(script, source);
    case ObjectType::Text: return &copyAs<world::TextObject>(script, source);
    case ObjectType::TextFile:
      return &script.create<TextFile>(script.session, static_cast<const TextFile&>(source));
    case ObjectType::BinaryFile:
      return &script.create<BinaryFile>(script.session, static_cast<const BinaryFile&>(source));
    case ObjectType::Sound: {
      auto& copy = script.create<SoundObject>(script.session.sounds);
      if (const audio::Voice* voice = source.as<SoundObject>()->player.voice())
        copy.player.loadBeside(voice->key());
      return &copy;
    }
    default: return copyOfStageObject(script, source);
  }
}

}  // namespace

Object* clone(Script& script, Object& source) {
  Object* copy = copyOf(script, source);
  if (copy == nullptr) return nullptr;
  copy->takeAfter(source);
  if (const ObjectValues* values = ObjectValues::of(&source)) ObjectValues::madeFor(*copy) = *values;
  // The effect is the same, but with no technique or parameters yet.
  if (auto* drawn = copy->as<world::RenderObject>(); drawn != nullptr && drawn->shader) {
    drawn->shader = std::make_shared<ScriptShader>(static_cast<const ScriptShader&>(*drawn->shader).effect());
  }
  return copy;
}

}  // namespace tamaya::api::ph3sx::system
