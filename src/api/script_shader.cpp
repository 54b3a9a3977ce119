#include "api/script_shader.hpp"

#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "files/file_system.hpp"
#include "render/effect/vertex_stage.hpp"

namespace tamaya::api {
namespace {

using render::effect::Effect;
using render::effect::InstanceData;

std::string lineOf(std::string_view text, int number) {
  for (; number > 1 && text.find('\n') != std::string_view::npos; --number)
    text.remove_prefix(text.find('\n') + 1);
  return std::string(number > 1 ? "" : text.substr(0, text.find_first_of("\r\n")));
}

float shareOf(std::uint8_t channel) { return static_cast<float>(channel) / 255; }

// As ph3sx packs it. The angles are in radians, and negated.
InstanceData dataOf(const world::Particle& particle) {
  const auto& [position, angles, scale, extra, color] = particle;
  const draw::Vec3 turn = angles * static_cast<float>(-toRadians(1));
  return {shareOf(color.r), shareOf(color.g), shareOf(color.b), shareOf(color.a), position.x, position.y,
          position.z,       scale.x,          scale.y,          scale.z,          turn.x,     turn.y,
          turn.z,           extra.x,          extra.y,          extra.z};
}

}  // namespace

void ScriptShader::setScreen(const draw::TexturePtr& screen) {
  for (const auto& [name, parameter] : effect()->parameters) {
    if (parameter.semantic == "texture") setTexture(name, screen);
  }
}

bool ScriptShader::shade(int pass, const draw::WorldState& space, std::span<const draw::WorldVertex> vertices,
                         std::span<const world::Particle> particles, world::ShadedVertices& result) {
  const auto tell = [&](std::string_view semantic, const draw::Mat4& matrix) {
    setBySemantic(semantic, std::bit_cast<Matrix>(matrix));
  };
  tell("world", space.world);
  tell("view", space.view);
  tell("projection", space.projection);
  tell("viewprojection", space.view * space.projection);
  tell("worldviewproj", space.world * space.view * space.projection);
  setBySemantic("icolor", std::array{1.0F, 1.0F, 1.0F, 1.0F});
  setBySemantic("fogenable", std::array{space.fog ? 1.0F : 0.0F});
  if (space.fog) {
    const auto& [start, end, color] = *space.fog;
    setBySemantic("fogcolor", std::array{shareOf(color.r), shareOf(color.g), shareOf(color.b)});
    setBySemantic("fogdist", std::array{start, end});
  }

  const std::shared_ptr<const draw::PixelShader> stage = vertexShader(pass);
  if (!stage) return false;
  std::vector<InstanceData> instances(std::max<std::size_t>(particles.size(), 1));
  std::ranges::transform(particles, instances.begin(), dataOf);
  render::effect::shadeVertices(*stage, vertices, instances, result.vertices, result.varyings);
  result.pixelShader = linkedShader(pass);
  return true;
}

void ScriptShader::note(const std::string& name, std::span<const float> numbers) {
  if (given.contains(name) || effect()->parameter(name)) given[name].assign(numbers.begin(), numbers.end());
}

std::shared_ptr<const Effect> compileEffect(Session& session, const std::string& path,
                                            const std::string& source) {
  // The path and the text of each file, by Location::file.
  std::vector<std::pair<std::string, std::string>> read = {{path, source}};
  render::effect::EffectOptions options{.hasAllStages = session.dialect.hasWholeEffects};
  if (session.dialect.hasWholeEffects) {
    options.readInclude = [&](const std::string& name, bool isLocal) -> std::optional<std::string> {
      const std::string included = (isLocal ? files::folderOf(files::normalisePath(path)) : "/") + name;
      const std::optional<std::u16string> text = session.files.readText(included);
      if (!text) return std::nullopt;
      return read.emplace_back(included, toUtf8(*text)).second;
    };
  }
  try {
    return Effect::compile(source, options);
  } catch (const render::effect::CompileError& error) {
    const auto [line, column, file] = error.location;
    throw Error(error.what(), Place{session.files.displayName(read[file].first), line, column,
                                    lineOf(read[file].second, line)});
  }
}

std::shared_ptr<const Effect> loadEffect(Script& script, const std::string& path) {
  Session& session = script.session;
  std::shared_ptr<const Effect>& effect = session.effects[files::pathKey(path)];
  if (effect) return effect;
  const std::optional<std::u16string> text = session.files.readText(path);
  if (!text) throw Error("cannot read the effect \"" + path + "\"");
  return effect = compileEffect(session, path, toUtf8(*text));
}

std::vector<float> numbersOf(const Value& array) {
  std::vector<float> numbers;
  for (const Value& item : array.elements()) numbers.push_back(static_cast<float>(item.toNumber()));
  return numbers;
}

}  // namespace tamaya::api
