#include <tamaya/render/gl_renderer.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>
#include <string_view>

#include "render/gl/effects.hpp"
#include "render/gl/geometry_buffers.hpp"
#include "render/gl/gpu_texture.hpp"
#include "render/gl/program.hpp"
#include "render/rules.hpp"
#include "render/texture_cache.hpp"

namespace tamaya::render {
namespace gl {
namespace {

using Kind = draw::Command::Kind;

struct Factors {
  GLenum source;
  GLenum destination;
};

struct Equation {
  Factors color;
  Factors coverage;
};

constexpr Factors kKeep{GL_ZERO, GL_ONE};
constexpr Factors kSum{GL_ONE, GL_ONE};
constexpr Factors kOver{GL_ONE, GL_ONE_MINUS_SRC_ALPHA};

Equation equationOf(draw::Blend blend) {
  switch (blend) {
    case draw::Blend::Alpha: return {{GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA}, kOver};
    case draw::Blend::AddRgb: return {kSum, kSum};
    case draw::Blend::Add: return {{GL_SRC_ALPHA, GL_ONE}, kSum};
    case draw::Blend::Multiply: return {{GL_ZERO, GL_SRC_COLOR}, kKeep};
    case draw::Blend::Subtract: return {{GL_SRC_ALPHA, GL_ONE}, kKeep};
    case draw::Blend::Shadow: return {{GL_ZERO, GL_ONE_MINUS_SRC_COLOR}, kKeep};
    case draw::Blend::Invert: return {{GL_ONE_MINUS_DST_COLOR, GL_ONE_MINUS_SRC_COLOR}, kKeep};
    case draw::Blend::Premultiplied: return {kOver, kOver};
    default: return {{GL_ONE, GL_ZERO}, {GL_ONE, GL_ZERO}};
  }
}

void setBlending(const Blending& blending) {
  const Equation equation = equationOf(blending.equation());
  const bool goesOver = blending.targetAlpha() == draw::TargetAlpha::Over &&
                        blending.equation() != draw::Blend::None &&
                        blending.equation() != draw::Blend::AddRgb;
  const Factors alpha = goesOver                                                ? kOver
                        : blending.targetAlpha() == draw::TargetAlpha::Coverage ? equation.coverage
                                                                                : equation.color;
  const GLenum operation =
      blending.equation() == draw::Blend::Subtract ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD;
  glBlendEquationSeparate(operation, goesOver ? GL_FUNC_ADD : operation);
  glBlendFuncSeparate(equation.color.source, equation.color.destination, alpha.source, alpha.destination);
}

void enable(GLenum capability, bool on) { (on ? glEnable : glDisable)(capability); }

/// The context may be shared with other code, which leaves any state behind.
void resetState() {
  for (const GLenum capability : {GL_CULL_FACE, GL_DITHER, GL_STENCIL_TEST}) glDisable(capability);
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_BLEND);
  glDepthFunc(GL_LEQUAL);
  glActiveTexture(GL_TEXTURE0);
  glBindSampler(0, 0);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void unbindSamplers(const draw::PixelShader& shader) {
  for (GLuint unit = 0; unit < shader.samplers.size(); ++unit) glBindSampler(unit, 0);
}

void clear(const draw::Command& command) {
  if (command.kind == Kind::ClearDepth) {
    glDepthMask(GL_TRUE);
    glClearBufferfv(GL_DEPTH, 0, &command.clearDepth);
    return;
  }
  const draw::Color color = command.clearColor;
  glClearColor(color.r / 255.0F, color.g / 255.0F, color.b / 255.0F, color.a / 255.0F);
  glClear(GL_COLOR_BUFFER_BIT);
}

class ContextRenderer final : public GlRenderer {
 public:
  void present(const draw::TexturePtr& picture, const Presentation& where) override {
    if (!picture) throw std::invalid_argument("the picture to present is null");
    textures_.dropDead();
    resetState();
    const draw::Rect source = intersection(where.source, picture->bounds());
    const draw::Rect area = where.destination;
    if (!source.empty()) textures_[picture].bind(*picture, where.filter, draw::Wrap::Clamp);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    for (const GLenum capability : {GL_SCISSOR_TEST, GL_BLEND, GL_DEPTH_TEST}) glDisable(capability);
    if (where.clearAround) clear({.clearColor = draw::kBlack});
    if (source.empty() || area.empty()) return;
    glViewport(area.x, where.framebufferHeight - area.y - area.height, area.width, area.height);
    program({.input = Input::WholeViewport}).useToShow(source, picture->bounds());
    geometry_.drawWholeViewport();
  }

 private:
  void play(const draw::DrawList& list, const draw::RenderTargetPtr& target) override {
    textures_.dropDead();
    effects_.dropDead();
    resetState();
    textures_[target].bindFramebuffer();
    glViewport(0, 0, target->width(), target->height());
    geometry_.upload(list, target->bounds());
    for (std::size_t i = 0; i < list.commands().size(); ++i) {
      const draw::Command& command = list.commands()[i];
      const draw::Rect area = clipArea(command.state, target->bounds());
      if (area.empty()) continue;
      // First, as a target that is sampled before it was ever drawn to changes the state.
      bindTextures(command.state, *target);
      glScissor(area.x, area.y, area.width, area.height);
      if (command.kind == Kind::ClearColor || command.kind == Kind::ClearDepth) {
        clear(command);
      } else {
        setState(command, target->bounds());
        geometry_.draw(i);
        if (command.state.shader) unbindSamplers(*command.state.shader);
      }
    }
  }

  void copyPixels(const draw::RenderTargetPtr& target, draw::Rect area, draw::Image& image) override {
    textures_[target].bindFramebuffer();
    glPixelStorei(GL_PACK_ALIGNMENT, 4);
    glReadPixels(area.x, area.y, area.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels().data());
  }

  void bindTexture(const draw::TexturePtr& texture, const draw::RenderState& state,
                   const draw::Texture& target) {
    if (texture.get() == &target) {
      textures_[texture].bindSnapshot(target, state.filter, state.wrap);
    } else if (texture) {
      textures_[texture].bind(*texture, state.filter, state.wrap);
    }
  }

  void bindTextures(const draw::RenderState& state, const draw::Texture& target) {
    if (!state.shader) return bindTexture(state.texture, state, target);
    GLuint unit = 0;
    for (const draw::PixelShader::Sampler& sampler : state.shader->samplers) {
      glActiveTexture(GL_TEXTURE0 + unit);
      glBindTexture(GL_TEXTURE_2D, 0);
      bindTexture(sampler.textureIn(state), state, target);
      effects_.bindSampler(unit++, sampler.filterIn(state));
    }
    glActiveTexture(GL_TEXTURE0);
  }

  void setState(const draw::Command& command, draw::Rect target) {
    setBlending(Blending(command.state));
    enable(GL_DEPTH_TEST, testsDepth(command));
    glDepthMask(command.state.depthWrite ? GL_TRUE : GL_FALSE);
    const Variant variant{inputOf(command), command.state.texture != nullptr, isFogged(command),
                          command.edge == draw::Edge::Smooth, invertsTexels(command.state)};
    const auto& shader = command.state.shader;
    const Program& chosen = shader ? effects_.program(*shader, variant) : program(variant);
    chosen.useOn(target, command.fogColor.value_or(draw::kBlack));
    if (shader) chosen.setConstants(*shader);
  }

  const Program& program(Variant variant) { return programs_.try_emplace(variant, variant).first->second; }

  TextureCache<GpuTexture> textures_;
  std::map<Variant, Program> programs_;
  Effects effects_;
  GeometryBuffers geometry_;
};

}  // namespace
}  // namespace gl

std::unique_ptr<GlRenderer> makeGlRenderer() {
  if (epoxy_gl_version() < (epoxy_is_desktop_gl() ? 33 : 30)) {
    throw std::runtime_error("the GL renderer needs a current context of OpenGL 3.3 or OpenGL ES 3.0");
  }
  return std::make_unique<gl::ContextRenderer>();
}

bool isGlSoftware() {
  constexpr std::array kSoftware{"llvmpipe",     "softpipe",     "SwiftShader",
                                 "Software Ren", "Software Ras", "Basic Render"};
  const auto* text = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  return text == nullptr || std::any_of(kSoftware.begin(), kSoftware.end(), [text](const char* name) {
           return std::string_view(text).find(name) != std::string_view::npos;
         });
}

}  // namespace tamaya::render
