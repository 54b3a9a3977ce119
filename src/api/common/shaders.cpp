#include <algorithm>

#include "api/families.hpp"
#include "api/script_shader.hpp"
#include "assets/assets.hpp"

namespace tamaya::api {
namespace {

using Matrix = render::effect::Instance::Matrix;

// As in ph3, a range that starts below 0 is empty.
void setOnPriorities(Script& script, double first, double last,
                     const std::shared_ptr<world::Shader>& shader) {
  const int end = truncated(last + 0.5);
  for (int priority = truncated(first + 0.5); priority >= 0 && priority <= std::min(end, world::kTopPriority);
       ++priority) {
    script.objects.shaders[priority] = shader;
  }
}

std::optional<Matrix> matrixOf(const Value& array) {
  const std::vector<float> numbers = numbersOf(array);
  Matrix matrix{};
  if (numbers.size() != matrix.size()) return std::nullopt;
  std::copy(numbers.begin(), numbers.end(), matrix.begin());
  return matrix;
}

}  // namespace

void addShaders(script::Library& library) {
  using world::kTopPriority;
  using world::RenderObject;

  library.add("IsPixelShaderSupported(major, minor)", "True up to version 3.0, on every renderer.",
              [](double major, double minor) {
                return std::pair(truncated(major + 0.5), truncated(minor + 0.5)) <= std::pair(3, 0);
              });
  library.add("SetShader(object, first, last)",
              "Draws all of a range of priorities, from 0 to 1, with an object's shader.",
              [](Script& script, RenderObject& object, double first, double last) {
                setOnPriorities(script, first * kTopPriority, last * kTopPriority, object.shader);
              });
  library.add("SetShaderI(object, first, last)", "The same as SetShader, with priorities from 0 to 100.",
              [](Script& script, RenderObject& object, double first, double last) {
                setOnPriorities(script, first, last, object.shader);
              });
  library.add("ResetShader(first, last)", "Takes the shader off a range of priorities, from 0 to 1.",
              [](Script& script, double first, double last) {
                setOnPriorities(script, first * kTopPriority, last * kTopPriority, nullptr);
              });
  library.add(
      "ResetShaderI(first, last)", "The same as ResetShader, with priorities from 0 to 100.",
      [](Script& script, double first, double last) { setOnPriorities(script, first, last, nullptr); });

  library.add("ObjShader_Create()", "Makes an object that only holds a shader, and gives its ID.",
              [](Script& script) { return script.create<RenderObject>(world::ObjectType::Shader).id(); });
  library.add("ObjShader_SetShaderF(object, path)",
              "Gives an object a new shader from an effect file. A fault in the file is an error.",
              [](Script& script, RenderObject& object, const std::string& path) {
                object.shader = std::make_shared<ScriptShader>(loadEffect(script, path));
                return true;
              });
  library.add("ObjShader_SetShaderO(object, source)",
              "Makes an object share another's shader, and tells whether that has one.",
              [](RenderObject& object, RenderObject& source) {
                if (source.shader) object.shader = source.shader;
                return source.shader != nullptr;
              });
  library.add("ObjShader_ResetShader(object)", "Takes an object's shader away.",
              [](RenderObject& object) { object.shader = nullptr; });
  library.add("ObjShader_SetTechnique(object, name)",
              "Chooses the technique. Parameters count only with one.",
              [](Script& script, ScriptShader& shader, const std::string& name) {
                if (shader.setTechnique(name)) return;
                script.session.warnings.warn("the effect has no technique named \"" + name + "\"",
                                             script.callingPlace());
              });

  library.add("ObjShader_SetFloat(object, name, number)", "Sets a parameter that is one number.",
              [](ScriptShader& shader, const std::string& name, float number) {
                shader.setFloat(name, number);
                shader.note(name, {&number, 1});
              });
  library.add("ObjShader_SetFloatArray(object, name, numbers)",
              "Sets a parameter's numbers, from its first on.",
              [](ScriptShader& shader, const std::string& name, const Value& numbers) {
                const std::vector<float> floats = numbersOf(numbers);
                shader.setFloats(name, floats);
                shader.note(name, floats);
              });
  library.add("ObjShader_SetVector(object, name, x, y, z, w)", "Sets a parameter that is a vector.",
              [](ScriptShader& shader, const std::string& name, float x, float y, float z, float w) {
                shader.setVector(name, {x, y, z, w});
                shader.note(name, std::array{x, y, z, w});
              });
  library.add("ObjShader_SetMatrix(object, name, numbers)", "Sets a matrix from 16 numbers, row by row.",
              [](ScriptShader& shader, const std::string& name, const Value& numbers) {
                if (const std::optional<Matrix> matrix = matrixOf(numbers)) shader.setMatrix(name, *matrix);
                shader.note(name, numbersOf(numbers));
              });
  library.add("ObjShader_SetMatrixArray(object, name, matrices)",
              "Sets an array of matrices from arrays of 16 numbers.",
              [](ScriptShader& shader, const std::string& name, const Value& arrays) {
                std::vector<Matrix> matrices;
                std::vector<float> all;
                for (const Value& numbers : arrays.elements()) {
                  const std::optional<Matrix> matrix = matrixOf(numbers);
                  if (!matrix) return;
                  matrices.push_back(*matrix);
                  all.insert(all.end(), matrix->begin(), matrix->end());
                }
                shader.setMatrices(name, matrices);
                shader.note(name, all);
              });
  library.add("ObjShader_SetTexture(object, name, path)", "Sets a texture to an image or a render target.",
              [](Script& script, ScriptShader& shader, const std::string& name, const std::string& path) {
                const assets::PicturePtr picture = script.session.assets.pictures.load(path);
                if (shader.setTexture(name, picture ? picture->texture : nullptr))
                  shader.pictures[name] = picture;
              });
}

}  // namespace tamaya::api
