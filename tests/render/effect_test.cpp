#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <tamaya/render/gl_renderer.hpp>

#include <array>
#include <cmath>
#include <random>
#include <string>

#include "render/effect/instance.hpp"
#include "render/gl/headless_context.hpp"

namespace tamaya::render::effect {
namespace {

using draw::Color;
using draw::DrawList;
using draw::Image;
using draw::Sprite;
using ::testing::HasSubstr;

std::string repeated(const std::string& text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

std::string effectOf(const std::string& body, const std::string& globals = "") {
  return globals +
         "\nfloat4 Main(float4 tint : COLOR0, float2 uv : TEXCOORD0, float2 at : VPOS) : COLOR0 {\n" + body +
         "\n}\ntechnique Only { pass P0 { PixelShader = compile ps_3_0 Main(); } }";
}

Instance instanceOf(const std::string& body, const std::string& globals = "") {
  Instance instance(Effect::compile(effectOf(body, globals)));
  instance.setTechnique("Only");
  return instance;
}

std::string errorOf(const std::string& source) {
  try {
    Effect::compile(source);
  } catch (const CompileError& error) {
    return std::to_string(error.location.line) + ":" + std::to_string(error.location.column) + ": " +
           error.what();
  }
  return "no error";
}

Image drawn(Renderer& renderer, const DrawList& list, int width, int height) {
  const auto target = draw::RenderTarget::create(width, height);
  renderer.render(list, target);
  return renderer.read(target);
}

draw::TexturePtr textureOf(std::initializer_list<Color> row) {
  Image image(static_cast<int>(row.size()), 1);
  std::copy(row.begin(), row.end(), image.pixels().begin());
  return draw::Texture::create(image);
}

std::vector<int> redsOf(const Image& image) {
  std::vector<int> reds;
  for (const Color pixel : image.pixels()) reds.push_back(pixel.r);
  return reds;
}

class Effects : public testing::TestWithParam<std::string> {
 protected:
  /// The reds of a row of pixels.
  std::vector<int> row(Instance& instance, int width, draw::RenderState state = {},
                       Color tint = draw::kWhite) {
    DrawList list;
    state.shader = instance.shader();
    list.draw(Sprite::upright({0, 0}, {static_cast<float>(width), 1}, {}, tint), state);
    return redsOf(drawn(*renderer, list, width, 1));
  }

  /// What `int f(int n)` gives for each n from 0 on, which is the pixel's column.
  std::vector<int> results(const std::string& body, int count, const std::string& globals = "") {
    Instance instance =
        instanceOf("return float4(f(at.x) / 255.0, 0, 0, 1);", globals + "\nint f(int n) {" + body + "}");
    return row(instance, count);
  }

  /// Checks each with `one` as a literal, as a parameter and as an input, which are computed in three places.
  void expectTrue(const std::vector<std::string>& claims, const std::string& globals = "") {
    std::string body = "bool holds = false;";
    for (std::size_t i = 0; i < claims.size(); ++i) {
      body += "\nif (n == " + std::to_string(i) + ") holds = all(" + claims[i] + ");";
    }
    body += "return holds;";
    for (const char* one : {"1.0", "given", "(n >= 0 ? 1.0 : 0)"}) {
      const std::vector<int> found = results(body, static_cast<int>(claims.size()),
                                             std::string("#define one ") + one +
                                                 "\n#define near(a, b) (abs((a) - (b)) < 0.00002)\n"
                                                 "float given = 1;\n" +
                                                 globals);
      for (std::size_t i = 0; i < claims.size(); ++i) EXPECT_EQ(found[i], 1) << claims[i] << " with " << one;
    }
  }

  void SetUp() override {
    if (GetParam() == "es") {
      current.emplace(context.emplace(gl::HeadlessContext::Api::Es30));
      renderer = makeGlRenderer();
    } else {
      renderer = GetParam() == "gl" ? makeHeadlessGlRenderer() : makeCpuRenderer();
    }
  }

  std::optional<gl::HeadlessContext> context;
  std::optional<gl::HeadlessContext::Current> current;
  std::unique_ptr<Renderer> renderer;
};

INSTANTIATE_TEST_SUITE_P(On, Effects, testing::Values("cpu", "gl", "es"),
                         [](const auto& test) { return test.param; });

using Row = std::vector<int>;

TEST_P(Effects, CalculateAsDirect3dDoes) {
  expectTrue({"fmod(-3 * one, 2) == -1", "-3 * one % 2 == -1", "(int)(7 * one) / 2 == 3",
              "(int)(-7 * one) % 4 == -3", "(int)(41 * one) / 41 == 1", "(int)(-1.9 * one) == -1",
              "pow(-3 * one, 2) == 9", "near(pow(-4 * one, 0.5), 2)", "pow(one - 1, 1.5) == 0",
              "near(sqrt(-4 * one), 2)", "(one - 1) / (one - 1) == 0", "normalize(float2(one - 1, 0)) == 0",
              "round(2.5 * one) == 3", "frac(-0.25 * one) == 0.75", "(bool)(3 * one) + true == 2",
              "010 + 0x10 + 1e1 + .5f + 1.h == 35.5"});
}

TEST_P(Effects, HaveAccurateFunctions) {
  const std::vector<std::pair<std::string, double (*)(double)>> functions = {
      {"sin", std::sin},   {"cos", std::cos},     {"tan", std::tan},   {"asin", std::asin},
      {"acos", std::acos}, {"atan", std::atan},   {"sinh", std::sinh}, {"cosh", std::cosh},
      {"tanh", std::tanh}, {"exp", std::exp},     {"exp2", std::exp2}, {"log", std::log},
      {"log2", std::log2}, {"log10", std::log10}, {"ceil", std::ceil}};
  std::vector<std::string> claims;
  for (const auto& [name, function] : functions) {
    for (const double x : {-2.5, -0.7, 0.01, 0.95, 3.3}) {
      if (std::isnan(function(x))) continue;
      claims.push_back("near(" + name + "(one * " + std::to_string(x) + "), " + std::to_string(function(x)) +
                       ")");
    }
  }
  expectTrue(claims);
}

TEST_P(Effects, KnowVectorsAndMatrices) {
  expectTrue({"mul(float2(one, 2), m) == float3(9, 12, 15)",
              "mul(m, float3(one, 0, 2)) == float2(7, 16)",
              "mul(m * one, transpose(m)) == float2x2(14, 32, 32, 77)",
              "(m * one)._m12_m00 == float2(6, 1)",
              "m._21 == 4 * one",
              "m[one] == float3(4, 5, 6)",
              "determinant((float2x2)m * one) == -3",
              "cross(float3(one, 0, 0), float3(0, 1, 0)) == float3(0, 0, 1)",
              "near(distance(float2(one, 1), float2(4, 5)), 5)",
              "reflect(float2(one, -1), float2(0, 1)) == 1",
              "near(refract(float2(0.6, -0.8 * one), float2(0, 1), 0.5), float2(0.3, -0.953939))",
              "near(atan2(-one, -1), -2.356194)",
              "near(smoothstep(0, 4, one), 0.15625)",
              "lerp(float2(2, 4), 8, one / 2) == float2(5, 6)",
              "step(one, float2(0.5, 1)) == float2(0, 1)",
              "(float4(one, 2, 3, 4) + float2(1, 1)).y == 3",
              "(float2(one, 0) ? 5 : 6) == float2(5, 6)",
              "(2 * one).xxx.b == 2",
              "((Pair)one).b[1] == 1",
              "((float[2])float2(one, 7))[1] == 7",
              "table[one].y == 4",
              "any(float2(0, one)) && !all(float2(0, one))"},
             "static const float2x3 m = {1, 2, 3, 4, 5, 6}; struct Pair { int a; float b[2]; };"
             "static const int kTwo = 2; float2 table[kTwo] = {1, 2, 3, 4};");
}

TEST_P(Effects, ExpandMacros) {
  expectTrue(
      {"TWICE(TWICE(one)) == 4", "JOIN(gi, ven) == 1", "CHOSEN == 2", "ALIAS(3) == 6"},
      "#define TWICE(x) \\\r\n (2 * (x))\n#define JOIN(a, b) a##b\n#define ALIAS TWICE\n#define given given\n"
      "#if defined(NONE) || 2 * 3 < 5\n#error '\n#elif defined TWICE\n#define CHOSEN 2\n"
      "#else\n#define CHOSEN 3\n#endif\n");
}

TEST_P(Effects, BranchForEachPixel) {
  EXPECT_EQ(
      results(
          "if (n < 1) return 7; int r = 1; if (n > 2) { r = 5; if (n == 4) return 9; } else r++; return r;",
          6),
      Row({7, 2, 2, 5, 9, 5}));
  EXPECT_EQ(
      results(
          "int r = 0; switch (n) { case 1: r = 1; case 2: r += 2; break; default: return 8; case 3: r = 4; }"
          "return r;",
          5),
      Row({8, 3, 2, 4, 8}));
  EXPECT_EQ(
      results("int a[] = {1, 2, 3}; a[n] += 10; float3 v = 0; v.zx[n % 2] = 100; return a[1] + v.x;", 3),
      Row({2, 112, 2}));
}

TEST_P(Effects, LoopForEachPixel) {
  EXPECT_EQ(
      results("int sum = 0; for (int i = 0; i < 4; i++) { if (i == n) break; sum += 10; } return sum + i;",
              6),
      Row({0, 11, 22, 33, 44, 44}));
  EXPECT_EQ(results("int a = 0, b = 1; while (n-- > 0) { int c = a; a = b; b += c; } return a;", 8),
            Row({0, 1, 1, 2, 3, 5, 8, 13}));
  EXPECT_EQ(results("int a = 1, b = 2; do { int c = a; a = b; b = c; } while (--n > 0); return a;", 4),
            Row({2, 2, 1, 2}));
  EXPECT_EQ(results("int sum = 0; for (int i = 0; i < n; ++i) for (int k = 0; k <= i; ++k) {"
                    "if (k == 1) continue; if (++sum == 6) return 100 + 10 * i + k; } return sum;",
                    6),
            Row({0, 1, 2, 4, 132, 132}));
  EXPECT_EQ(results("int sum = n; for (int i = 0; i < 3000; ++i) sum += 1; return sum - 2990;", 2),
            Row({10, 11}));
}

TEST_P(Effects, StopLoopsThatNeverEnd) {
  EXPECT_EQ(results("float x = n; while (true) while (x >= 0) x += 1; return x > 1000 ? 3 : 0;", 2),
            Row({3, 3}));
}

TEST_P(Effects, CallFunctions) {
  EXPECT_EQ(
      results(
          "float2 v = n; int sample, point; split(v.y, sample, point);"
          "return v.y + sample + point + pick(v) + pick(n) + calls;",
          2,
          "static int calls; void split(inout float a, out int b, out int c, int d = 5) { b = a++; c = d; }"
          "int pick(float2 v); int pick(int v) { ++calls; return 20; }"
          "int pick(float2 v) { if (v.x > 0) ++calls; return 100; }"),
      Row({127, 130}));
}

TEST_P(Effects, SizeAnArrayByItemsThatReadATexture) {
  Instance instance =
      instanceOf("float4 texel = tex2D(own, uv); float4 list[] = {0, 0, 0, 1, texel}; return list[1];",
                 "sampler own : register(s0);");
  EXPECT_EQ(row(instance, 1, {textureOf({draw::Color{77, 0, 0}})}), Row({77}));
}

TEST_P(Effects, DiscardAndDifferentiate) {
  Instance clipped = instanceOf("clip(at.x - 1); if (at.x == 2) discard; return 1;");
  EXPECT_EQ(row(clipped, 4, {.blend = draw::Blend::None}), Row({0, 255, 0, 255}));
  Instance slope = instanceOf("return float4(ddx(uv.x * 0.8) + ddy(at.y) * 0.4, 0, 0, 1);");
  EXPECT_EQ(row(slope, 4), Row(4, 153));
}

TEST_P(Effects, SeeVertexAlphaInEveryBlendMode) {
  Instance instance = instanceOf("return float4(tint.aaa, 1);");
  EXPECT_EQ(row(instance, 1, {textureOf({draw::kWhite}), draw::Blend::AddRgb}, {0, 0, 0, 77}), Row({77}));
}

TEST_P(Effects, SampleByTheirSamplerStates) {
  const auto sampledWith = [&](const std::string& states) {
    Instance instance =
        instanceOf("return tex1D(s, (at.x - 1.5) / 2);",
                   "texture t; sampler s : register(s1) = sampler_state { Texture = <t>;" + states + "};");
    instance.setTexture("t", textureOf({{10, 0, 0}, {50, 0, 0}}));
    return row(instance, 6);
  };
  EXPECT_EQ(sampledWith(""), Row({10, 50, 10, 50, 10, 50}));
  EXPECT_EQ(sampledWith("AddressU = Clamp; MagFilter = LINEAR;"), Row({10, 10, 10, 50, 50, 50}));
  EXPECT_EQ(sampledWith("AddressU = MIRROR;"), Row({50, 10, 10, 50, 50, 10}));
  EXPECT_EQ(sampledWith("AddressU = Border; BorderColor = 0xFF630000;"), Row({99, 99, 10, 50, 99, 99}));
}

TEST_P(Effects, GiveTheDrawsTextureToTheFirstRegister) {
  const auto texture = textureOf({{10, 0, 0}, {50, 0, 0}});
  Instance instance = instanceOf(
      "return float4(tex2D(own, 0.5).r + tex2D(other, 0.6).r + tex2D(unset, 0).r, 0, 0, tex2D(unset, 0).a);",
      "texture t; sampler unused : register(s0), own; sampler other = sampler_state { Texture = (t); }; "
      "sampler unset;");
  instance.setTexture("t", texture);
  EXPECT_EQ(row(instance, 1, {texture}), Row({30 + 50}));
}

TEST_P(Effects, KeepTheParametersOfEachDraw) {
  Instance instance = instanceOf("return float4(level / 255, 0, 0, 1);", "float level = 7;");
  DrawList list;
  for (const float x : {0.0F, 1.0F}) {
    list.draw(Sprite::upright({x, 0}, {1, 1}), {.shader = instance.shader()});
    instance.setFloat("level", 20 + x);
  }
  EXPECT_EQ(redsOf(drawn(*renderer, list, 2, 1)), Row({7, 20}));
  EXPECT_FALSE(instance.setTechnique("Misspelt"));
  EXPECT_EQ(row(instance, 1), Row({7}));
}

TEST_P(Effects, TakeEachKindOfParameter) {
  Instance instance = instanceOf(
      "float all[] = {whole, flag, v, m[1], ms[1]._44, list, lamps[1].power}; return float4(all[at.x] / 255, "
      "0, 0, 1);",
      "int whole; bool flag; float2 v; float2x2 m; matrix ms[2]; float list[2] = {8, 9};"
      "struct Lamp { float3 place; float power; } lamps[2];");
  const Instance::Matrix counting{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
  instance.setFloat("whole", 3.9F);
  instance.setFloat("flag", 40);
  instance.setVector("v", {21, 22, 23, 24});
  instance.setFloat("v", 99);
  instance.setMatrix("m", counting);
  instance.setMatrices("ms", std::array{Instance::Matrix{}, counting});
  instance.setFloats("list", std::array{30.0F});
  instance.setFloat("lamps[1].power", 44);
  instance.setFloat("lamps[2].power", 99);
  EXPECT_EQ(row(instance, 10), Row({3, 1, 21, 22, 5, 6, 16, 30, 9, 44}));
}

TEST_P(Effects, SampleTheTargetAsItWasBeforeTheDraw) {
  const auto target = draw::RenderTarget::create(1, 64);
  Instance instance =
      instanceOf("return tex2D(s, 1 - uv);", "texture t; sampler s = sampler_state { Texture = <t>; };");
  instance.setTexture("t", target);
  DrawList list;
  list.clear({9, 0, 0});
  list.clear({200, 0, 0}, draw::Rect{0, 0, 1, 1});
  list.draw(Sprite::upright({0, 0}, {1, 64}), {.shader = instance.shader()});
  renderer->render(list, target);
  Row expected(64, 9);
  expected.back() = 200;
  EXPECT_EQ(redsOf(renderer->read(target)), expected);
}

TEST_P(Effects, TakeFogOnlyBeforeShaderModel3) {
  Instance instance(Effect::compile(
      "void Flat(out float4 color : COLOR, uniform float red) { color = float4(red, 0, 0, 1); }"
      "technique Two { pass { PixelShader = compile ps_2_0 Flat(0.8); } }"
      "technique Three { pass { ZEnable = FALSE; PixelShader = compile ps_3_0 Flat(0.4); } }"));
  const std::array<draw::WorldVertex, 3> cover{{{{-9, -9, 0.5F}}, {{0, 9, 0.5F}}, {{9, -9, 0.5F}}}};
  for (const char* technique : {"Two", "Three"}) {
    instance.setTechnique(technique);
    DrawList list;
    list.draw(draw::Topology::TriangleList, cover, {.fog = draw::Fog{}}, {.shader = instance.shader()});
    EXPECT_NEAR(drawn(*renderer, list, 1, 1).pixels()[0].r, 102, 1) << technique;
  }
}

TEST(EffectEvaluator, GivesTheSameBytesAtEveryVectorWidth) {
  Instance instance = instanceOf(
      "float4 sum = 0; for (int i = 0; i < at.x % 5; ++i) sum += tex2D(s, uv * i + sin(at.yx / 7));"
      "float wild = exp(at.y * 9) * exp(at.x * 9);"
      "return frac(sum * tint + pow(uv.x, 2.2) + atan2(uv.x, uv.y) + saturate(wild - wild) + fwidth(uv.y));",
      "sampler s;");
  const auto texture = textureOf({{10, 200, 30}, {250, 0, 90, 100}, {0, 70, 255}});
  DrawList list;
  for (int i = 0; i < 9; ++i) {
    const auto step = static_cast<float>(i);
    list.draw(Sprite::rotated({9 * step, 40}, {70, 31}, step, {}, {255, 128, 77, 200}),
              {.texture = texture, .shader = instance.shader()});
  }
  const Image expected = drawn(*makeCpuRenderer({.threads = 1}), list, 83, 75);
  ASSERT_NE(redsOf(expected), Row(expected.pixels().size()));
  for (std::int64_t targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
    hwy::SetSupportedTargetsForTest(targets);
    const Image image = drawn(*makeCpuRenderer(), list, 83, 75);
    EXPECT_TRUE(std::ranges::equal(image.pixels(), expected.pixels())) << hwy::TargetName(targets & -targets);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(EffectCompiler, NamesThePlaceAndCauseOfAFault) {
  const std::pair<std::string, std::string> faults[] = {
      {"/* é */ return colour;", "3:16: 'colour' is not declared"},
      {"return 1", "4:1: expected ';', but found '}'"},
      {"return uv;", "3:1: cannot convert float2 to float4"},
      {"return uv.xyzz;", "3:11: float2 has no member 'xyzz'"},
      {"return float4(uv, 1);", "3:8: float4 takes 4 numbers, not 3"},
      {"return nose(uv);", "3:8: there is no function named 'nose'"},
      {"return noise(uv);", "3:8: a pixel shader cannot use 'noise'"},
      {"float unused = noise(uv); return 1;", "no error"},
      {"return lerp(1, 2);", "3:8: 'lerp' takes 3 arguments, not 2"},
      {"const float c = 1; c = 2;", "3:22: only a variable that is not const can be assigned"},
      {"return 1 << 2;", "3:10: Shader Model 3 has no operator '<<'"},
      {"break;", "3:1: this statement is not in a loop"},
      {"", "2:8: 'Main' does not return a value"},
      {"return Main(0, 0, 0);", "3:8: 'Main' calls itself"},
      {"#include \"x.fx\"", "3:2: an effect of this dialect cannot use #include"},
      {"#ifdef X", "3:2: this #if has no #endif"},
      {"/*", "3:1: this comment never ends"}};
  for (const auto& [body, message] : faults) EXPECT_EQ(errorOf(effectOf(body)), message);
  EXPECT_EQ(errorOf(""), "1:1: expected a technique, but found the end of the file");
}

TEST(EffectCompiler, RefusesWhatIsPastItsLimits) {
  for (const char* opening : {"(", "{", "-", "if (1) ", "struct {", "uv = ", "uv[", "uv + ", "uv, "}) {
    EXPECT_THAT(errorOf(effectOf(repeated(opening, 5000) + "1; return 1;")), HasSubstr("nested")) << opening;
  }
  std::string macros = "#define M0 1\n";
  std::string calls = "float f0(float x) { return x; }";
  for (int i = 1; i <= 40; ++i) {
    const std::string own = std::to_string(i);
    const std::string last = std::to_string(i - 1);
    macros.append("#define M").append(own).append(repeated(" M" + last, 2)).append("\n");
    calls.append("float f").append(own).append("(float x) {").append(repeated("f" + last + "(x);", 2));
    calls.append("return x; }");
  }
  EXPECT_THAT(errorOf(effectOf("M40", macros)), HasSubstr("too large"));
  EXPECT_THAT(errorOf(effectOf("return f40(1);", calls)), HasSubstr("too large"));
  EXPECT_THAT(errorOf(effectOf("float a[9999][9999];")), HasSubstr("at most 16384 numbers"));
  EXPECT_THAT(errorOf(effectOf("return a[at.x];", "float4 a[300];")), HasSubstr("numbers from parameters"));
  EXPECT_THAT(errorOf(std::string(2'000'000, ' ')), HasSubstr("1 MiB"));
}

TEST(EffectCompiler, CompilesOrRefusesDamagedText) {
  const std::string source = effectOf(
      "S v = (S)0; for (int i = 0; i < N(at.x); i++) { if (i > uv.x) break; v.a[i] += tex2D(s, mul(uv, m)); }"
      "switch (i) { case 1: return g(v.a[0]); } return ddx(tint) * v.a[1];",
      "#define N(x) (x + 2)\nstruct S { float4 a[2]; }; float2x2 m = {1, 2, 3, 4}; texture t;"
      "sampler s = sampler_state { Texture = <t>; AddressU = Clamp; }; float g(inout float4 x) { return "
      "x.y++; }");
  std::mt19937 random(1);
  const auto renderer = makeCpuRenderer();
  int compiled = 0;
  for (int i = 0; i < 3000; ++i) {
    std::string text = source;
    text.replace(random() % text.size(), random() % 6, source.substr(random() % source.size(), random() % 6));
    try {
      DrawList list;
      list.draw(Sprite::upright({0, 0}, {3, 1}), {.shader = Instance(Effect::compile(text)).shader()});
      drawn(*renderer, list, 3, 1);
      ++compiled;
    } catch (const CompileError& error) {
      EXPECT_LE(error.location.line, std::count(text.begin(), text.end(), '\n') + 1) << text;
    }
  }
  EXPECT_GT(compiled, 50);
}

}  // namespace
}  // namespace tamaya::render::effect
