#include <gmock/gmock.h>

#include "support/played_game.hpp"

namespace tamaya::game {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Shaders : public ::testing::Test {
 protected:
  void start(const std::string& code) {
    played.write("script/flat.fx", R"(
      float4 color; float4x4 tints[2]; texture source; sampler from = sampler_state { Texture = <source>; };
      float4 Flat() : COLOR0 { return color + tints[1][2]; }
      float4 Copy() : COLOR0 { return tex2D(from, 0.05); }
      technique Flat { pass { PixelShader = compile ps_2_0 Flat(); } }
      technique Copy { pass { PixelShader = compile ps_2_0 Copy(); } })");
    played.write("script/main.dnh", R"(#TouhouDanmakufu[Stage]
      #System[""]
      #include "script/default_system/Default_ShotConst.txt"
      function Square(x, priority) {
        let square = ObjPrim_Create(OBJ_SPRITE_2D);
        ObjSprite2D_SetDestRect(square, x, 0, x + 80, 80);
        Obj_SetRenderPriorityI(square, priority);
        return square;
      }
      function Flat(object, red, green, blue) {
        ObjShader_SetShaderF(object, "script/flat.fx");
        ObjShader_SetTechnique(object, "Flat");
        ObjShader_SetVector(object, "color", red, green, blue, 1);
        return object;
      }
      @Initialize {)" + code + "}");
    played.start({"/script/main.dnh", "", 1, false});
    played.play(3);
  }

  testing::PlayedGame played;
};

constexpr draw::Color kRed{255, 0, 0};
constexpr draw::Color kGreen{0, 255, 0};
constexpr draw::Color kYellow{255, 255, 0};

TEST_F(Shaders, OnPrioritiesReachShotsButYieldToAnObjectsOwn) {
  start(R"(SetShaderI(Flat(ObjShader_Create, 1, 0, 0), 50, 90);
           CreateShotA1(100, 200, 0, 0, DS_BALL_M_BLUE, 0);
           Square(0, 90); Flat(Square(100, 90), 0, 1, 0); Square(200, 91);)");
  const draw::Image picture = played.picture();
  EXPECT_EQ(picture(132, 216), kRed);
  EXPECT_EQ(picture(40, 40), kRed);
  EXPECT_EQ(picture(140, 40), kGreen);
  EXPECT_EQ(picture(240, 40), draw::kWhite);
}

TEST_F(Shaders, AreSharedWithTheirParametersAndOutliveTheirObject) {
  start(R"(let holder = Flat(ObjShader_Create, 1, 0, 0);
           let square = Square(0, 90);
           WriteLog([ObjShader_SetShaderO(holder, square), ObjShader_SetShaderO(square, holder),
                     IsPixelShaderSupported(3, 0), IsPixelShaderSupported(4, 0), Obj_GetType(holder) == OBJ_SHADER]);
           let green = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
           ObjShader_SetMatrixArray(holder, "tints", [green, green]);
           ObjShader_SetMatrix(holder, "tints[1]", [1, 2]);
           Obj_Delete(holder);)");
  EXPECT_THAT(played.log, ElementsAre("[false,true,true,false,true]"));
  EXPECT_EQ(played.picture()(40, 40), kYellow);
}

TEST_F(Shaders, SeeATargetAsItWasWhenTheyWereDrawn) {
  start(R"(CreateRenderTarget("first"); CreateRenderTarget("second");
           let square = Flat(Square(0, 90), 1, 0, 0);
           RenderToTextureB1("first", square, true);
           ObjShader_SetTechnique(square, "Copy");
           ObjShader_SetTexture(square, "source", "first");
           RenderToTextureB1("second", square, true);
           RenderToTextureB1("first", Square(100, 90), true);
           ObjShader_SetTexture(square, "source", "second");)");
  EXPECT_EQ(played.picture()(40, 40), kRed);
}

TEST_F(Shaders, ReportAFaultAtItsPlaceInTheEffect) {
  played.write("script/bad.fx", "// \x95\x5C\r\nfloat x = y;\r\n");
  try {
    start(R"(ObjShader_SetShaderF(ObjShader_Create, "script/bad.fx");)");
    FAIL();
  } catch (const Error& error) {
    EXPECT_THAT(error.describe(), HasSubstr("bad.fx:2:11: error: 'y' is not declared"));
    EXPECT_THAT(error.describe(), HasSubstr("float x = y;"));
  }
}

}  // namespace
}  // namespace tamaya::game
