#include <gmock/gmock.h>

#include "support/played_game.hpp"

namespace tamaya::game {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr draw::Color kRed{255, 0, 0};
constexpr draw::Color kGreen{0, 255, 0};
constexpr draw::Color kYellow{255, 255, 0};

// The parameter tells whether GL draws.
class Ph3sxDrawing : public ::testing::TestWithParam<bool> {
 protected:
  void start(const std::string& code, const std::string& eachFrame = "") {
    played.usesGl = GetParam();
    played.version = script::Version::Ph3sx;
    played.write("script/main.dnh", R"(#TouhouDanmakufu[Package]
      function Square(x, red, green, blue) {
        let square = ObjPrim_Create(OBJ_SPRITE_2D);
        ObjSprite2D_SetDestRect(square, 0, 0, 40, 40);
        ObjRender_SetX(square, x);
        ObjRender_SetColor(square, red, green, blue);
        return square;
      }
      function Shade(object, technique) {
        ObjShader_SetShaderF(object, "script/effect.fx");
        ObjShader_SetTechnique(object, technique);
        return object;
      }
      function Particles {
        let list = ObjParticleList_Create(OBJ_PARTICLE_LIST_2D);
        ObjPrim_SetPrimitiveType(list, PRIMITIVE_TRIANGLESTRIP);
        ObjPrim_SetVertexCount(list, 4);
        ascent (i in 0..4) { ObjPrim_SetVertexPosition(list, i, i % 2 * 20, trunc(i / 2) * 20, 1); }
        ObjPrim_SetVertexIndex(list, [0, 1, 2, 3]);
        return list;
      }
      let kept;
      @Initialize {)" + code + "} @MainLoop {" +
                                        eachFrame + "}");
    played.start({"/script/main.dnh", "", 1, false});
    played.play(3);
  }

  // The picture's alpha means nothing.
  std::vector<draw::Color> row(std::initializer_list<int> places, int y = 10) {
    const draw::Image picture = played.picture();
    std::vector<draw::Color> colors;
    for (const int x : places) colors.push_back({picture(x, y).r, picture(x, y).g, picture(x, y).b});
    return colors;
  }

  testing::PlayedGame played;
};

INSTANTIATE_TEST_SUITE_P(Both, Ph3sxDrawing, ::testing::Bool());

TEST_P(Ph3sxDrawing, AVertexShaderPlacesVerticesAndFeedsThePixelShader) {
  played.write("script/shared.fx", "float4x4 world : WORLD; float4x4 onto : VIEWPROJECTION; float shift;");
  played.write("script/effect.fx", R"(#include "shared.fx"
    struct Out { float4 at : POSITION; float3 extra : TEXCOORD3; };
    Out Place(float4 at : POSITION) {
      Out result = {mul(mul(at, world) + float4(shift, 0, 0, 0), onto), float3(at.x / 40, 1, 0)};
      return result;
    }
    float4 Paint(float3 extra : TEXCOORD3) : COLOR0 { return float4(extra.x > 0.5, extra.yz, 1); }
    technique Moved { pass { VertexShader = compile vs_3_0 Place(); PixelShader = compile ps_3_0 Paint(); } })");
  start(R"(let square = Shade(Square(100, 0, 0, 255), "Moved");
           ObjRender_SetVertexShaderRenderingMode(square, true);
           ObjShader_SetFloat(square, "shift", 200);)");
  EXPECT_THAT(row({110, 299, 301, 338, 341}),
              ElementsAre(draw::kBlack, draw::kBlack, kGreen, kYellow, draw::kBlack));
}

TEST_P(Ph3sxDrawing, EveryPassIsDrawn) {
  played.write("script/effect.fx", R"(
    float4 Red() : COLOR0 { return float4(1, 0, 0, 1); }
    float4 Green() : COLOR0 { return float4(0, 1, 0, 1); }
    technique Two { pass { PixelShader = compile ps_2_0 Red(); } pass { PixelShader = compile ps_2_0 Green(); } })");
  start(R"(ObjRender_SetBlendType(Shade(Square(0, 0, 0, 255), "Two"), BLEND_ADD_ARGB);)");
  EXPECT_THAT(row({10}), ElementsAre(kYellow));
}

TEST_P(Ph3sxDrawing, ParticlesAreDrawnWithAndWithoutAShaderOfTheirOwn) {
  played.write("script/effect.fx", R"(float4x4 onto : WORLDVIEWPROJ;
    void Place(inout float4 at : POSITION, float4 place : TEXCOORD1, float4 last : TEXCOORD3, out float4 tint : COLOR0) {
      at = mul(float4(at.xy + place.xy + float2(0, 100), 1, 1), onto);
      tint = float4(last.yzw, 1);
    }
    float4 Paint(float4 tint : COLOR0) : COLOR0 { return tint; }
    technique Own { pass { VertexShader = compile vs_3_0 Place(); PixelShader = compile ps_3_0 Paint(); } })");
  start(R"(kept = [Particles, Shade(Particles, "Own")];)", R"(
    for each (list in kept) {
      ascent (i in 0..2) {
        ObjParticleList_SetPosition(list, i * 100, 0, 0);
        ObjParticleList_SetScale(list, i + 1);
        ObjParticleList_SetColor(list, 255, i * 255, 0);
        ObjParticleList_SetExtraData(list, i, 1, 0);
        ObjParticleList_AddInstance(list);
      }
    })");
  EXPECT_THAT(row({10, 30, 130, 150}), ElementsAre(kRed, draw::kBlack, kYellow, draw::kBlack));
  EXPECT_THAT(row({10, 110, 130}, 110), ElementsAre(kGreen, kYellow, draw::kBlack));
}

TEST_P(Ph3sxDrawing, AFaultInAnIncludedEffectIsReportedThere) {
  played.write("script/shared.fx", "\nfloat x = y;");
  played.write("script/effect.fx", "#include \"shared.fx\"\n");
  try {
    start(R"(Shade(Square(0, 0, 0, 0), "None");)");
    FAIL();
  } catch (const Error& error) {
    EXPECT_THAT(error.describe(), HasSubstr("shared.fx:2:11: error: 'y' is not declared"));
  }
}

TEST_P(Ph3sxDrawing, TargetsAreClearedDrawnIntoAndInverted) {
  start(R"(CreateRenderTargetEx("small", 40, 40);
           ClearRenderTargetA2("small", 255, 0, 0, 255);
           ObjRender_SetRenderTarget(Square(20, 255, 0, 0), "small");
           ascent (i in 1..3) {
             let shown = Square(i * 100, 255, 255, 255);
             ObjPrim_SetTexture(shown, "small");
             ObjSprite2D_SetSourceRect(shown, 0, 0, 40, 40);
             Obj_SetRenderPriorityI(shown, 90);
             ObjRender_SetBlendType(shown, i == 1 ? BLEND_ALPHA : BLEND_ALPHA_INV);
           })");
  EXPECT_THAT(row({30, 110, 130, 210}), ElementsAre(draw::kBlack, draw::Color{0, 0, 255}, kRed, kYellow));
}

TEST_P(Ph3sxDrawing, TheDisplayMatrixMovesThePicture) {
  start(R"(Square(0, 255, 0, 0);
           SetWindowedDisplayMatrix([2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 100, 0, 0, 1]);)");
  EXPECT_THAT(row({10, 110, 170, 190}), ElementsAre(draw::kBlack, kRed, kRed, draw::kBlack));
}

TEST_P(Ph3sxDrawing, TheDefinitionMayAskForASmallScreenAndAnotherRate) {
  played.write("th_dnh.def", "screen.width = 320\nscreen.height = 240\nstandard.fps = 30\n");
  start("");
  EXPECT_EQ(played.picture().bounds(), (draw::Rect{0, 0, 320, 240}));
  EXPECT_EQ(played.game().framesPerSecond(), 30);
}

}  // namespace
}  // namespace tamaya::game
