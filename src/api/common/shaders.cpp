#include <algorithm>

#include "api/families.hpp"
#include "api/parameters.hpp"
#include "assets/assets.hpp"
#include "base/text.hpp"
#include "render/effect/instance.hpp"

namespace tamaya::api {
namespace {

using render::effect::Effect;
using Matrix = render::effect::Instance::Matrix;

// Every world::Shader is one of these.
struct ScriptShader : world::Shader, render::effect::Instance {
  using Instance::Instance;

  std::shared_ptr<const draw::PixelShader> snapshot(int pass) override { return shader(pass); }
  int passCount() const override { return Instance::passCount(); }
  bool shade(int, const draw::WorldState&, std::span<const draw::WorldVertex>,
             std::span<const world::Particle>, world::ShadedVertices&) override {
    return false;
  }

  // By parameter. They stay loaded while they are set.
  std::map<std::string, assets::PicturePtr> pictures;
};

std::string lineOf(std::string_view text, int number) {
  for (; number > 1 && text.find('\n') != std::string_view::npos; --number)
    text.remove_prefix(text.find('\n') + 1);
  return std::string(number > 1 ? "" : text.substr(0, text.find_first_of("\r\n")));
}

std::shared_ptr<const Effect> loadEffect(Script& script, const std::string& path) {
  Session& session = script.session;
  std::shared_ptr<const Effect>& effect = session.effects[files::pathKey(path)];
  if (effect) return effect;
  const std::optional<std::u16string> text = session.files.readText(path);
  if (!text) throw Error("cannot read the effect \"" + path + "\"");
  const std::string source = toUtf8(*text);
  try {
    return effect = Effect::compile(source);
  } catch (const render::effect::CompileError& error) {
    const auto [line, column, file] = error.location;
    throw Error(error.what(), Place{session.files.displayName(path), line, column, lineOf(source, line)});
  }
}

// As in Danmakufu, a range that starts below 0 is empty.
void setOnPriorities(Script& script, double first, double last,
                     const std::shared_ptr<world::Shader>& shader) {
  const int end = truncated(last + 0.5);
  for (int priority = truncated(first + 0.5); priority >= 0 && priority <= std::min(end, world::kTopPriority);
       ++priority) {
    script.objects.shaders[priority] = shader;
  }
}

std::vector<float> numbersOf(const Value& array) {
  std::vector<float> numbers;
  for (const Value& item : array.elements()) numbers.push_back(static_cast<float>(item.toNumber()));
  return numbers;
}

std::optional<Matrix> matrixOf(const Value& array) {
  const std::vector<float> numbers = numbersOf(array);
  Matrix matrix{};
  if (numbers.size() != matrix.size()) return std::nullopt;
  std::copy(numbers.begin(), numbers.end(), matrix.begin());
  return matrix;
}

}  // namespace
}  // namespace tamaya::api

// The shader of an object. A call on an object without one is skipped.
template <>
struct tamaya::script::Parameter<tamaya::api::ScriptShader> {
  static api::ScriptShader* from(api::Script& script, const Value& id) {
    const auto* object = script.objects.find<world::RenderObject>(id.toInt());
    return object != nullptr ? static_cast<api::ScriptShader*>(object->shader.get()) : nullptr;
  }
};

namespace tamaya::api {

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

  library.add(
      "ObjShader_SetFloat(object, name, number)", "Sets a parameter that is one number.",
      [](ScriptShader& shader, const std::string& name, float number) { shader.setFloat(name, number); });
  library.add("ObjShader_SetFloatArray(object, name, numbers)",
              "Sets a parameter's numbers, from its first on.",
              [](ScriptShader& shader, const std::string& name, const Value& numbers) {
                shader.setFloats(name, numbersOf(numbers));
              });
  library.add("ObjShader_SetVector(object, name, x, y, z, w)", "Sets a parameter that is a vector.",
              [](ScriptShader& shader, const std::string& name, float x, float y, float z, float w) {
                shader.setVector(name, {x, y, z, w});
              });
  library.add("ObjShader_SetMatrix(object, name, numbers)", "Sets a matrix from 16 numbers, row by row.",
              [](ScriptShader& shader, const std::string& name, const Value& numbers) {
                if (const std::optional<Matrix> matrix = matrixOf(numbers)) shader.setMatrix(name, *matrix);
              });
  library.add("ObjShader_SetMatrixArray(object, name, matrices)",
              "Sets an array of matrices from arrays of 16 numbers.",
              [](ScriptShader& shader, const std::string& name, const Value& arrays) {
                std::vector<Matrix> matrices;
                for (const Value& numbers : arrays.elements()) {
                  const std::optional<Matrix> matrix = matrixOf(numbers);
                  if (!matrix) return;
                  matrices.push_back(*matrix);
                }
                shader.setMatrices(name, matrices);
              });
  library.add("ObjShader_SetTexture(object, name, path)", "Sets a texture to an image or a render target.",
              [](Script& script, ScriptShader& shader, const std::string& name, const std::string& path) {
                const assets::PicturePtr picture = script.session.assets.pictures.load(path);
                if (shader.setTexture(name, picture ? picture->texture : nullptr))
                  shader.pictures[name] = picture;
              });
}

}  // namespace tamaya::api
