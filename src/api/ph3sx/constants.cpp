#include <initializer_list>
#include <numbers>

#include "api/ph3/library.hpp"
#include "api/ph3sx/library.hpp"
#include "api/script.hpp"

namespace tamaya::api::ph3sx {
namespace {

void addFloats(script::Library& library) {
  using namespace std::numbers;
  constexpr double kRootOfPi = 1.772453850905516;
  for (const auto& [name, value] : std::initializer_list<std::pair<std::string_view, double>>{
           {"INF", std::numeric_limits<double>::infinity()},
           {"NAN", -std::numeric_limits<double>::quiet_NaN()},
           {"M_PI", pi},
           {"M_PI_2", pi / 2},
           {"M_PI_4", pi / 4},
           {"M_PI_X2", pi * 2},
           {"M_PI_X4", pi * 4},
           {"M_1_PI", inv_pi},
           {"M_2_PI", inv_pi * 2},
           {"M_SQRTPI", kRootOfPi},
           {"M_1_SQRTPI", inv_sqrtpi},
           {"M_2_SQRTPI", inv_sqrtpi * 2},
           {"M_SQRT2", sqrt2},
           {"M_SQRT2_2", sqrt2 / 2},
           {"M_SQRT2_X2", sqrt2 * 2},
           {"M_E", e},
           {"M_LOG2E", log2e},
           {"M_LOG10E", log10e},
           {"M_LN2", ln2},
           {"M_LN10", ln10},
           {"M_PHI", phi},
           {"M_1_PHI", 1 / phi}}) {
    library.addConstant(name, value);
  }
}

}  // namespace

void addConstants(script::Library& library, bool isOlder) {
  // Gives the names consecutive values, in place of any that they have in ph3.
  const auto from = [&](int value, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
      if (library.find(name) != nullptr) library.remove({name});
      library.addConstant(name, value++);
    }
  };

  addPh3Constants(library);
  library.setScope(script::kEveryScope);
  addFloats(library);
  // These two follow th_dnh.def.
  library.remove({"SCREEN_WIDTH", "SCREEN_HEIGHT"});
  library.add("SCREEN_WIDTH", "The width of the game's screen.",
              [](Script& script) { return script.session.screenArea.width; });
  library.add("SCREEN_HEIGHT", "The height of the game's screen.",
              [](Script& script) { return script.session.screenArea.height; });
  if (isOlder) {
    from(2, {"VAR_REAL"});
    from(3, {"SOUND_MP3"});
    from(6, {"IFF_DIB", "IFF_HDR", "IFF_PFM"});
  } else {
    from(0, {"OBJ_BASE"});
  }
  const int lowered = isOlder ? 1 : 0;
  from(-2, {"FLOAT_TYPE_SUBNORMAL", "FLOAT_TYPE_NORMAL", "FLOAT_TYPE_ZERO", "FLOAT_TYPE_INFINITY",
            "FLOAT_TYPE_NAN"});
  from(1, {"VAR_INT", "VAR_FLOAT"});
  from(4, {"VAR_CHAR"});
  from(8, {"VAR_BOOL"});
  from(16, {"VAR_ARRAY"});
  from(64, {"VAR_STRING"});
  from(0, {"LERP_LINEAR", "LERP_SMOOTH", "LERP_SMOOTHER", "LERP_ACCELERATE", "LERP_DECELERATE"});
  from(1 - lowered, {"OBJ_PRIMITIVE_2D", "OBJ_SPRITE_2D", "OBJ_SPRITE_LIST_2D", "OBJ_PRIMITIVE_3D",
                     "OBJ_SPRITE_3D", "OBJ_TRAJECTORY_3D", "OBJ_PARTICLE_LIST_2D", "OBJ_PARTICLE_LIST_3D",
                     "OBJ_SHADER", "OBJ_MESH", "OBJ_TEXT", "OBJ_SOUND", "OBJ_FILE_TEXT", "OBJ_FILE_BINARY"});
  from(795, {"COLOR_PERMUTE_ARGB"});
  from(876, {"COLOR_PERMUTE_RGBA"});
  from(996, {"COLOR_PERMUTE_BGRA"});
  from(620, {"COLOR_PERMUTE_RGB"});
  from(740, {"COLOR_PERMUTE_BGR"});
  from(0, {"COLOR_PERMUTE_A"});
  from(64, {"COLOR_PERMUTE_R"});
  from(128, {"COLOR_PERMUTE_G"});
  from(192, {"COLOR_PERMUTE_B"});
  from(8, {"BLEND_ALPHA_INV"});
  from(0, {"IFF_BMP", "IFF_JPG", "IFF_TGA", "IFF_PNG", "IFF_DDS", "IFF_PPM"});
  from(0, {"FILTER_NONE", "FILTER_POINT", "FILTER_LINEAR", "FILTER_ANISOTROPIC"});
  from(0, {"CAMERA_NORMAL", "CAMERA_LOOKAT"});
  from(2, {"ALIGNMENT_CENTER", "ALIGNMENT_TOP", "ALIGNMENT_BOTTOM"});
  from(0, {"CHARSET_ANSI", "CHARSET_DEFAULT"});
  from(128, {"CHARSET_SHIFTJIS", "CHARSET_HANGUL", "CHARSET_JOHAB"});
  from(136, {"CHARSET_CHINESEBIG5"});
  from(162, {"CHARSET_TURKISH", "CHARSET_VIETNAMESE"});
  from(177, {"CHARSET_HEBREW", "CHARSET_ARABIC"});
  from(222, {"CHARSET_THAI"});
  from(0, {"SOUND_UNKNOWN", "SOUND_WAVE", "SOUND_OGG"});
  from(0,
       {"INFO_FORMAT", "INFO_CHANNEL", "INFO_SAMPLE_RATE", "INFO_AVG_BYTE_PER_SEC", "INFO_BLOCK_ALIGN",
        "INFO_BIT_PER_SAMPLE", "INFO_POSITION", "INFO_POSITION_SAMPLE", "INFO_LENGTH", "INFO_LENGTH_SAMPLE"});
  from(0, {"STATUS_INVALID"});
  from(2, {"STATUS_LOADED"});
  from(1, {"STATUS_LOADING"});
  from(3, {"STATUS_RUNNING", "STATUS_PAUSED", "STATUS_CLOSING"});
  from(10000, {"EV_APP_LOSE_FOCUS", "EV_APP_RESTORE_FOCUS"});

  library.setScope(kStageScopes);
  from(0, {"OWNER_PLAYER", "OWNER_ENEMY"});
  from(0, {"DELAY_DEFAULT", "DELAY_LERP"});
  from(0, {"PATTERN_FAN", "PATTERN_FAN_AIMED", "PATTERN_RING", "PATTERN_RING_AIMED", "PATTERN_ARROW",
           "PATTERN_ARROW_AIMED", "PATTERN_POLYGON", "PATTERN_POLYGON_AIMED", "PATTERN_ELLIPSE",
           "PATTERN_ELLIPSE_AIMED", "PATTERN_SCATTER_ANGLE", "PATTERN_SCATTER_SPEED", "PATTERN_SCATTER",
           "PATTERN_LINE", "PATTERN_LINE_AIMED", "PATTERN_ROSE", "PATTERN_ROSE_AIMED"});
  from(-65536, {"PATTERN_BASEPOINT_RESET"});
  from(0,
       {"TRANSFORM_WAIT", "TRANSFORM_ADD_SPEED_ANGLE", "TRANSFORM_ANGULAR_MOVE", "TRANSFORM_N_DECEL_CHANGE",
        "TRANSFORM_GRAPHIC_CHANGE", "TRANSFORM_BLEND_CHANGE", "TRANSFORM_TO_SPEED_ANGLE",
        "TRANSFORM_ADDPATTERN_A1", "TRANSFORM_ADDPATTERN_A2", "TRANSFORM_ADDPATTERN_B1",
        "TRANSFORM_ADDPATTERN_B2", "TRANSFORM_ADDPATTERN_C1", "TRANSFORM_ADDPATTERN_C2"});
  from(1, {"ITEM_AUTOCOLLECT_PLAYER_SCOPE", "ITEM_AUTOCOLLECT_COLLECT_ALL"});
  from(4, {"ITEM_AUTOCOLLECT_POC_LINE"});
  from(8, {"ITEM_AUTOCOLLECT_COLLECT_CIRCLE"});
  from(15, {"ITEM_AUTOCOLLECT_ALL"});
  from(4, {"ITEM_MOVE_SCORE"});
  from(128, {"OBJ_PLAYER", "OBJ_SPELL_MANAGE", "OBJ_SPELL", "OBJ_ENEMY", "OBJ_ENEMY_BOSS",
             "OBJ_ENEMY_BOSS_SCENE", "OBJ_SHOT", "OBJ_LOOSE_LASER", "OBJ_STRAIGHT_LASER", "OBJ_CURVE_LASER",
             "OBJ_SHOT_PATTERN", "OBJ_ITEM"});
  from(9, {"INFO_LIFE", "INFO_DAMAGE_RATE_SHOT", "INFO_DAMAGE_RATE_SPELL", "INFO_SHOT_HIT_COUNT"});
  from(14, {"INFO_DAMAGE_PREVIOUS_FRAME",
            "INFO_TIMER",
            "INFO_TIMERF",
            "INFO_ORGTIMERF",
            "INFO_IS_SPELL",
            "INFO_IS_LAST_SPELL",
            "INFO_IS_DURABLE_SPELL",
            "INFO_IS_REQUIRE_ALL_DOWN",
            "INFO_SPELL_SCORE",
            "INFO_REMAIN_STEP_COUNT",
            "INFO_ACTIVE_STEP_LIFE_COUNT",
            "INFO_ACTIVE_STEP_TOTAL_MAX_LIFE",
            "INFO_ACTIVE_STEP_TOTAL_LIFE",
            "INFO_ACTIVE_STEP_LIFE_RATE_LIST",
            "INFO_IS_LAST_STEP",
            "INFO_PLAYER_SHOOTDOWN_COUNT",
            "INFO_PLAYER_SPELL_COUNT",
            "INFO_CURRENT_LIFE",
            "INFO_CURRENT_LIFE_MAX",
            "INFO_ITEM_SCORE",
            "INFO_ITEM_MOVE_TYPE",
            "INFO_ITEM_TYPE",
            "INFO_EXISTS",
            "INFO_PATH",
            "INFO_RECT",
            "INFO_DELAY_COLOR",
            "INFO_BLEND",
            "INFO_COLLISION",
            "INFO_COLLISION_LIST",
            "INFO_IS_FIXED_ANGLE"});
  from(6, {"EV_REQUEST_REQUIRE_ALL_DOWN", "EV_REQUEST_SPELL_SCORE", "EV_REQUEST_REPLAY_TARGET_COMMON_AREA",
           "EV_TIMEOUT", "EV_START_BOSS_SPELL", "EV_END_BOSS_SPELL", "EV_GAIN_SPELL", "EV_START_BOSS_STEP",
           "EV_END_BOSS_STEP", "EV_PLAYER_SHOOTDOWN", "EV_PLAYER_SPELL", "EV_PLAYER_REBIRTH"});
  from(-99999, {"REBIRTH_DEFAULT"});
  from(18, {"EV_PAUSE_ENTER", "EV_PAUSE_LEAVE"});
  from(23, {"TARGET_ALL", "TARGET_ENEMY", "TARGET_PLAYER"});
  from(-1, {"MOVE_OTHER", "MOVE_NONE", "MOVE_ANGLE", "MOVE_XY", "MOVE_XY_ANGLE", "MOVE_LINE"});
  from(16777216, {"TOPLAYER_CHANGE"});
  from(16777216, {"UNCAPPED_MAX"});

  library.setScope(scopeOf(Role::Player));
  from(1003, {"EV_DELETE_SHOT_PLAYER"});

  library.setScope(scopeOf(Role::Item));
  from(1101, {"EV_COLLECT_ITEM", "EV_CANCEL_ITEM"});
  from(20, {"EV_DELETE_SHOT_IMMEDIATE", "EV_DELETE_SHOT_TO_ITEM", "EV_DELETE_SHOT_FADE"});
}

}  // namespace tamaya::api::ph3sx
