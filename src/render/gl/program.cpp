#include "render/gl/program.hpp"

#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "render/effect/glsl.hpp"

namespace tamaya::render::gl {
namespace {

// Row 0 of every target is the top of its picture, so only presenting flips.
constexpr const char* kVertexCommon = R"(
uniform vec2 size;
out vec4 color;
out vec2 uv;
vec2 toDevice(vec2 pixel) { return (2.0 * pixel + 1.0) / size - 1.0; }
vec2 quadCorner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1); }
)";

constexpr const char* kVertices = R"(
layout(location = 0) in vec4 position;
layout(location = 1) in vec3 uvAndVisibility;
layout(location = 2) in vec4 tint;
out float visibility;
void main() {
  gl_Position = vec4(toDevice(position.xy), 2.0 * position.z - 1.0, 1.0) / position.w;
  uv = uvAndVisibility.xy;
  visibility = uvAndVisibility.z;
  handOn();
  color = tint;
})";

constexpr const char* kSprites = R"(
layout(location = 0) in vec2 origin;
layout(location = 1) in vec4 sides;
layout(location = 2) in vec4 uvRect;
layout(location = 3) in vec4 tint;
void main() {
  vec2 corner = quadCorner();
  gl_Position = vec4(toDevice(origin + sides.xy * corner.x + sides.zw * corner.y), 0.0, 1.0);
  uv = mix(uvRect.xy, uvRect.zw, corner);
  color = tint;
})";

constexpr const char* kCircles = R"(
layout(location = 0) in vec3 disc;
layout(location = 1) in vec4 tint;
layout(location = 2) in float hole;
flat out vec4 ring;
void main() {
  vec2 corner = disc.xy + (2.0 * quadCorner() - 1.0) * (disc.z + 0.5);
  gl_Position = vec4(clamp(toDevice(corner), -1.0, 1.0), 0.0, 1.0);
  ring = vec4(disc, hole);
  color = tint;
})";

constexpr const char* kWholeViewport = R"(
uniform vec4 source;
void main() {
  vec2 corner = quadCorner();
  gl_Position = vec4(2.0 * corner.x - 1.0, 1.0 - 2.0 * corner.y, 0.0, 1.0);
  uv = (source.xy + source.zw * corner) / size;
})";

constexpr const char* kShade = R"(
uniform sampler2D image;
uniform vec3 fogColor;
in vec4 color;
#if TEXTURED || EFFECT
in vec2 uv;
#endif
#if FOGGED
in float visibility;
#endif
#if CIRCLE
flat in vec4 ring;
#endif
out vec4 result;
void main() {
  vec4 pixel = color;
#if EFFECT
  pixel = effect(color, uv);
#elif NEGATIVE
  pixel *= abs(vec4(1.0, 1.0, 1.0, 0.0) - texture(image, uv));
#elif TEXTURED
  pixel *= texture(image, uv);
#endif
#if FOGGED
  pixel.rgb = mix(fogColor, pixel.rgb, visibility);
#endif
#if CIRCLE
  float reach = length(gl_FragCoord.xy - 0.5 - ring.xy);
#if SMOOTH
  vec2 covered = clamp(ring.zw + 0.5 - reach, 0.0, 1.0);
  pixel.a *= covered.x - covered.y;
#else
  if (reach > ring.z || reach <= ring.w) discard;
#endif
#endif
  if (pixel.a < 0.5 / 255.0) discard;
  result = pixel;
})";

// The clamp keeps the filter from reaching what lies beside the source.
constexpr const char* kShow = R"(
uniform sampler2D image;
uniform vec2 size;
uniform vec4 source;
in vec2 uv;
out vec4 result;
void main() {
  vec2 inside = clamp(uv, (source.xy + 0.5) / size, (source.xy + source.zw - 0.5) / size);
  result = vec4(texture(image, inside).rgb, 1.0);
})";

std::string preamble(Variant variant) {
  const auto define = [](const std::string& name, bool value) {
    return "#define " + name + (value ? " 1\n" : " 0\n");
  };
  return (epoxy_is_desktop_gl() ? "#version 330 core\n" : "#version 300 es\nprecision highp float;\n") +
         define("TEXTURED", variant.textured) + define("FOGGED", variant.fogged) +
         define("CIRCLE", variant.input == Input::Circles) + define("SMOOTH", variant.smooth) +
         define("NEGATIVE", variant.negative);
}

/// Passes varyings through the vertex stage. They follow the three attributes that every vertex has.
std::string handingOn(int varyingCount) {
  std::string declarations;
  std::string body;
  for (int i = 0; 4 * i < varyingCount; ++i) {
    const std::string number = std::to_string(i);
    declarations.append("layout(location = ")
        .append(std::to_string(3 + i))
        .append(") in vec4 given")
        .append(number);
    declarations.append(";\nout vec4 handed").append(number).append(";\n");
    body.append("handed").append(number).append(" = given").append(number).append(";\n");
  }
  return declarations + "void handOn() {\n" + body + "}\n";
}

/// Returns the compiler's log.
std::string attach(GLuint program, GLenum stage, const std::string& source) {
  const GLuint shader = glCreateShader(stage);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  std::array<char, 1024> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return log.data();
}

GLuint link(Variant variant, const effect::Program* effect) {
  constexpr std::array kVertexStages{kVertices, kSprites, kCircles, kWholeViewport};
  const GLuint program = glCreateProgram();
  const std::string start = preamble(variant);
  std::string log = attach(program, GL_VERTEX_SHADER,
                           start + kVertexCommon + handingOn(effect != nullptr ? effect->varyingCount : 0) +
                               kVertexStages[static_cast<std::size_t>(variant.input)]);
  log += attach(program, GL_FRAGMENT_SHADER,
                start + (effect != nullptr ? "#define EFFECT 1\n" + toGlsl(*effect) : "#define EFFECT 0\n") +
                    (variant.input == Input::WholeViewport ? kShow : kShade));
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    std::array<char, 1024> linkLog{};
    glGetProgramInfoLog(program, linkLog.size(), nullptr, linkLog.data());
    glDeleteProgram(program);
    throw std::runtime_error("the OpenGL driver refused a shader: " + log + linkLog.data());
  }
  return program;
}

}  // namespace

Program::Program(Variant variant, const effect::Program* effect)
    : name_(link(variant, effect)),
      size_(glGetUniformLocation(name_, "size")),
      fogColor_(glGetUniformLocation(name_, "fogColor")),
      source_(glGetUniformLocation(name_, "source")),
      constants_(glGetUniformLocation(name_, "constants")) {
  if (effect == nullptr) return;
  glUseProgram(name_);
  for (int unit = 0; unit < std::ssize(effect->samplers); ++unit) {
    glUniform1i(glGetUniformLocation(name_, ("image" + std::to_string(unit)).c_str()), unit);
  }
}

Program::~Program() { glDeleteProgram(name_); }

void Program::useOn(draw::Rect target, draw::Color fogColor) const {
  glUseProgram(name_);
  glUniform2f(size_, target.width, target.height);
  glUniform3f(fogColor_, fogColor.r / 255.0F, fogColor.g / 255.0F, fogColor.b / 255.0F);
}

void Program::setConstants(const draw::PixelShader& shader) const {
  const int vectors = (shader.program->uniformCount + 3) / 4;
  std::vector<float> numbers = shader.constants;
  numbers.resize(std::size_t{4} * vectors);
  if (vectors > 0) glUniform4fv(constants_, vectors, numbers.data());
}

void Program::useToShow(draw::Rect source, draw::Rect texture) const {
  useOn(texture, {});
  glUniform4f(source_, source.x, source.y, source.width, source.height);
}

}  // namespace tamaya::render::gl
