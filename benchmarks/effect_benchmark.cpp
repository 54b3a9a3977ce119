// Effects over a whole screen of 640 by 480, on one thread of the CPU renderer.
#include <benchmark/benchmark.h>

#include <tamaya/render/renderer.hpp>

#include <string>

#include "render/effect/instance.hpp"

namespace tamaya::render::effect {
namespace {

void shadeScreen(benchmark::State& state, const std::string& body) {
  Instance instance(
      Effect::compile("sampler image; float time = 37; int reach = 4;"
                      "float4 Main(float2 uv : TEXCOORD0, float2 at : VPOS) : COLOR0 {" +
                      body + "} technique { pass { PixelShader = compile ps_3_0 Main(); } }"));
  draw::DrawList list;
  list.draw(
      draw::Sprite::upright({0, 0}, {640, 480}),
      {.texture = draw::Texture::create(draw::Image(1024, 512, draw::kWhite)), .shader = instance.shader()});
  const auto renderer = makeCpuRenderer({.threads = 1});
  const auto target = draw::RenderTarget::create(640, 480);
  while (state.KeepRunning()) renderer->render(list, target);
}

BENCHMARK_CAPTURE(shadeScreen, wave,
                  "float2 away = at - 240; float far = length(away);"
                  "return tex2D(image, uv + away / far * sin(far / 9 + time) * exp(-far / 200) / 50);")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(
    shadeScreen, blurOf9,
    "float4 sum = 0; for (int i = -reach; i <= reach; ++i) sum += tex2D(image, uv + float2(i / 640.0, 0));"
    "return sum / 9;")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shadeScreen, blurOf25,
                  "float4 sum = 0; for (int y = -2; y <= 2; ++y) for (int x = -2; x <= 2; ++x)"
                  "sum += tex2D(image, uv + float2(x, y) / 640); return sum / 25;")
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tamaya::render::effect
