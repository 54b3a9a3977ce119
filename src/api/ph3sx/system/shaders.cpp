#include <algorithm>

#include "api/ph3sx/system/conversions.hpp"
#include "api/ph3sx/system/families.hpp"
#include "api/script_shader.hpp"
#include "api/targets.hpp"
#include "files/file_system.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

using world::kTopPriority;
using world::RenderObject;

// A fraction is of the count of priorities, which is one more than the top one.
int priorityAt(double fraction) { return truncated(fraction * (kTopPriority + 1)); }

void setOnPriorities(Script& script, int first, int last, const std::shared_ptr<world::Shader>& shader) {
  for (int priority = std::max(first, 0); priority <= std::min(last, kTopPriority); ++priority)
    script.objects.shaders[priority] = shader;
}

void setWhole(ScriptShader& shader, const std::string& name, std::span<const Value> numbers) {
  std::vector<float> whole;
  for (const Value& number : numbers) whole.push_back(static_cast<float>(number.toInteger()));
  shader.setFloats(name, whole);
  shader.note(name, whole);
}

// What a script last gave a parameter.
std::vector<float> givenTo(Script& script, const Value& id, const std::string& name) {
  const auto* shader = objectOrNull<ScriptShader>(script, id);
  return shader != nullptr && shader->given.contains(name) ? shader->given.at(name) : std::vector<float>();
}

template <std::size_t Count>
std::array<float, Count> firstOf(std::span<const float> numbers, std::array<float, Count> otherwise = {}) {
  std::copy_n(numbers.begin(), std::min(Count, numbers.size()), otherwise.begin());
  return otherwise;
}

void addPriorities(script::Library& library) {
  library.replace("SetShader(object, first, last)",
                  "Draws all of a range of priorities, from 0 to 1, with an object's shader.",
                  [](Script& script, RenderObject& object, double first, double last) {
                    setOnPriorities(script, priorityAt(first), priorityAt(last), object.shader);
                  });
  library.replace("SetShaderI(object, first, last)", "The same as SetShader, with priorities from 0 to 100.",
                  [](Script& script, RenderObject& object, int first, int last) {
                    setOnPriorities(script, first, last, object.shader);
                  });
  library.replace("ResetShader(first, last)", "Takes the shader off a range of priorities, from 0 to 1.",
                  [](Script& script, double first, double last) {
                    setOnPriorities(script, priorityAt(first), priorityAt(last), nullptr);
                  });
  library.replace("ResetShaderI(first, last)", "The same as ResetShader, with priorities from 0 to 100.",
                  [](Script& script, int first, int last) { setOnPriorities(script, first, last, nullptr); });
}

void addGetters(script::Library& library) {
  library.add("ObjShader_GetInt(object, name)", "The whole number that a parameter was given, or 0.",
              [](Script& script, const Value& id, const std::string& name) {
                return truncated(firstOf<1>(givenTo(script, id, name))[0]);
              });
  library.add("ObjShader_GetIntArray(object, name)", "The whole numbers that a parameter was given.",
              [](Script& script, const Value& id, const std::string& name) {
                std::vector<int> whole;
                for (const float number : givenTo(script, id, name)) whole.push_back(truncated(number));
                return whole;
              });
  library.add("ObjShader_GetFloat(object, name)", "The number that a parameter was given, or 0.",
              [](Script& script, const Value& id, const std::string& name) {
                return firstOf<1>(givenTo(script, id, name))[0];
              });
  library.add(
      "ObjShader_GetFloatArray(object, name)", "The numbers that a parameter was given.",
      [](Script& script, const Value& id, const std::string& name) { return givenTo(script, id, name); });
  library.add("ObjShader_GetVector(object, name)", "The [x, y, z, w] that a parameter was given, or zeros.",
              [](Script& script, const Value& id, const std::string& name) {
                return firstOf<4>(givenTo(script, id, name));
              });
  library.add("ObjShader_GetMatrix(object, name)", "The matrix that a parameter was given, or the identity.",
              [](Script& script, const Value& id, const std::string& name) {
                return firstOf(givenTo(script, id, name), numbersOf(draw::Mat4{}));
              });
  library.add("ObjShader_GetMatrixArray(object, name)", "The matrices that a parameter was given.",
              [](Script& script, const Value& id, const std::string& name) {
                const std::vector<float> numbers = givenTo(script, id, name);
                std::vector<Numbers16> matrices(numbers.size() / 16);
                for (std::size_t i = 0; i < matrices.size(); ++i)
                  matrices[i] = firstOf<16>(std::span(numbers).subspan(16 * i));
                return matrices;
              });
  library.add("ObjShader_GetTexture(object, name)",
              "The path or name of the texture that a parameter was given.",
              [](Script& script, ScriptShader& shader, const std::string& name) {
                const auto found = shader.pictures.find(name);
                return nameOf(script, found != shader.pictures.end() ? found->second : nullptr);
              });
}

}  // namespace

void addShaders(script::Library& library) {
  library.add("IsVertexShaderSupported(major, minor)", "True up to version 3.0, on every renderer.",
              [](int major, int minor) { return std::pair(major, minor) <= std::pair(3, 0); });
  library.add("LoadShader(path)",
              "Compiles an effect ahead of its use, and tells whether that worked. A fault is a warning.",
              [](Script& script, const std::string& path) {
                try {
                  return loadEffect(script, path) != nullptr;
                } catch (const Error& error) {
                  script.session.warnings.warn(error.what(), error.place.value_or(script.callingPlace()));
                  return false;
                }
              });
  library.add(
      "RemoveShader(path)", "Forgets a compiled effect. The objects that have it keep it.",
      [](Script& script, const std::string& path) { script.session.effects.erase(files::pathKey(path)); });
  library.add("ObjShader_SetShaderT(object, name, source)",
              "Gives an object a new shader from an effect's text. The first text of each name counts.",
              [](Script& script, RenderObject& object, const std::string& name, const std::string& source) {
                auto& effect = script.session.effects[files::pathKey(name)];
                if (!effect) effect = compileEffect(script.session, name, source);
                object.shader = std::make_shared<ScriptShader>(effect);
                return true;
              });
  library.add(
      "ObjShader_ValidateTechnique(object, name)",
      "Whether the technique that was last chosen exists. As on the original, the name does not count.",
      [](ScriptShader& shader, const std::string& /*name*/) { return shader.hasTechnique(); });
  library.add("ObjShader_SetInt(object, name, number)", "Sets a parameter that is one whole number.",
              [](ScriptShader& shader, const std::string& name, const Value& number) {
                setWhole(shader, name, {&number, 1});
              });
  library.add("ObjShader_SetIntArray(object, name, numbers)",
              "Sets a parameter's whole numbers, from its first on.",
              [](ScriptShader& shader, const std::string& name, const Value& numbers) {
                setWhole(shader, name, numbers.elements());
              });
  addPriorities(library);
  addGetters(library);
}

}  // namespace tamaya::api::ph3sx::system
