#include <initializer_list>

#include "api/ph3/library.hpp"
#include "api/script.hpp"

namespace tamaya::api {

void addPh3Constants(script::Library& library) {
  // Gives the names consecutive values.
  const auto from = [&](int value, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) library.addConstant(name, value++);
  };

  library.setScope(script::kEveryScope);
  from(0, {"NULL"});
  from(-1, {"ID_INVALID"});
  from(1, {"OBJ_PRIMITIVE_2D", "OBJ_SPRITE_2D", "OBJ_SPRITE_LIST_2D", "OBJ_PRIMITIVE_3D", "OBJ_SPRITE_3D",
           "OBJ_TRAJECTORY_3D", "OBJ_SHADER", "OBJ_MESH", "OBJ_TEXT", "OBJ_SOUND", "OBJ_FILE_TEXT",
           "OBJ_FILE_BINARY"});
  from(0, {"BLEND_NONE", "BLEND_ALPHA", "BLEND_ADD_RGB", "BLEND_ADD_ARGB", "BLEND_MULTIPLY", "BLEND_SUBTRACT",
           "BLEND_SHADOW", "BLEND_INV_DESTRGB"});
  from(1, {"CULL_NONE", "CULL_CW", "CULL_CCW"});
  from(1, {"PRIMITIVE_POINT_LIST", "PRIMITIVE_LINELIST", "PRIMITIVE_LINESTRIP", "PRIMITIVE_TRIANGLELIST",
           "PRIMITIVE_TRIANGLESTRIP", "PRIMITIVE_TRIANGLEFAN"});
  from(0, {"BORDER_NONE", "BORDER_FULL", "BORDER_SHADOW"});
  from(0, {"SOUND_BGM", "SOUND_SE", "SOUND_VOICE"});
  from(0, {"ALIGNMENT_LEFT", "ALIGNMENT_RIGHT"});
  from(4, {"ALIGNMENT_CENTER"});
  from(0, {"CODE_ACP"});
  from(65001, {"CODE_UTF8", "CODE_UTF16LE", "CODE_UTF16BE"});
  from(0, {"ENDIAN_LITTLE", "ENDIAN_BIG"});
  from(0, {"KEY_FREE", "KEY_PUSH", "KEY_PULL", "KEY_HOLD"});
  from(0, {"MOUSE_LEFT", "MOUSE_RIGHT", "MOUSE_MIDDLE"});
  from(1, {"KEY_ESCAPE",    "KEY_1",        "KEY_2",         "KEY_3",          "KEY_4",        "KEY_5",
           "KEY_6",         "KEY_7",        "KEY_8",         "KEY_9",          "KEY_0",        "KEY_MINUS",
           "KEY_EQUALS",    "KEY_BACK",     "KEY_TAB",       "KEY_Q",          "KEY_W",        "KEY_E",
           "KEY_R",         "KEY_T",        "KEY_Y",         "KEY_U",          "KEY_I",        "KEY_O",
           "KEY_P",         "KEY_LBRACKET", "KEY_RBRACKET",  "KEY_RETURN",     "KEY_LCONTROL", "KEY_A",
           "KEY_S",         "KEY_D",        "KEY_F",         "KEY_G",          "KEY_H",        "KEY_J",
           "KEY_K",         "KEY_L",        "KEY_SEMICOLON", "KEY_APOSTROPHE", "KEY_GRAVE",    "KEY_LSHIFT",
           "KEY_BACKSLASH", "KEY_Z",        "KEY_X",         "KEY_C",          "KEY_V",        "KEY_B",
           "KEY_N",         "KEY_M",        "KEY_COMMA",     "KEY_PERIOD",     "KEY_SLASH",    "KEY_RSHIFT",
           "KEY_MULTIPLY",  "KEY_LMENU",    "KEY_SPACE",     "KEY_CAPITAL",    "KEY_F1",       "KEY_F2",
           "KEY_F3",        "KEY_F4",       "KEY_F5",        "KEY_F6",         "KEY_F7",       "KEY_F8",
           "KEY_F9",        "KEY_F10",      "KEY_NUMLOCK",   "KEY_SCROLL",     "KEY_NUMPAD7",  "KEY_NUMPAD8",
           "KEY_NUMPAD9",   "KEY_SUBTRACT", "KEY_NUMPAD4",   "KEY_NUMPAD5",    "KEY_NUMPAD6",  "KEY_ADD",
           "KEY_NUMPAD1",   "KEY_NUMPAD2",  "KEY_NUMPAD3",   "KEY_NUMPAD0",    "KEY_DECIMAL"});
  from(87, {"KEY_F11", "KEY_F12"});
  from(100, {"KEY_F13", "KEY_F14", "KEY_F15"});
  from(112, {"KEY_KANA"});
  from(121, {"KEY_CONVERT"});
  from(123, {"KEY_NOCONVERT"});
  from(125, {"KEY_YEN"});
  from(141, {"KEY_NUMPADEQUALS"});
  from(144, {"KEY_CIRCUMFLEX", "KEY_AT", "KEY_COLON", "KEY_UNDERLINE", "KEY_KANJI", "KEY_STOP", "KEY_AX",
             "KEY_UNLABELED"});
  from(156, {"KEY_NUMPADENTER", "KEY_RCONTROL"});
  from(179, {"KEY_NUMPADCOMMA"});
  from(181, {"KEY_DIVIDE"});
  from(183, {"KEY_SYSRQ", "KEY_RMENU"});
  from(197, {"KEY_PAUSE"});
  from(199, {"KEY_HOME", "KEY_UP", "KEY_PRIOR"});
  from(203, {"KEY_LEFT"});
  from(205, {"KEY_RIGHT"});
  from(207, {"KEY_END", "KEY_DOWN", "KEY_NEXT", "KEY_INSERT", "KEY_DELETE"});
  from(219, {"KEY_LWIN", "KEY_RWIN", "KEY_APPS", "KEY_POWER", "KEY_SLEEP"});
  from(-1, {"KEY_INVALID"});
  from(0, {"VK_LEFT", "VK_RIGHT", "VK_UP", "VK_DOWN"});
  from(6, {"VK_SHOT", "VK_BOMB"});
  from(7, {"VK_SPELL", "VK_SLOWMOVE", "VK_USER1", "VK_USER2"});
  from(4, {"VK_OK", "VK_CANCEL"});
  from(11, {"VK_PAUSE"});
  from(256, {"VK_USER_ID_STAGE"});
  from(512, {"VK_USER_ID_PLAYER"});
  from(100000, {"EV_USER_COUNT"});
  from(1000000, {"EV_USER"});
  from(2000000, {"EV_USER_SYSTEM"});
  from(3000000, {"EV_USER_STAGE"});
  from(4000000, {"EV_USER_PLAYER"});
  from(5000000, {"EV_USER_PACKAGE"});
  from(-1, {"TYPE_SCRIPT_ALL"});
  from(1, {"TYPE_SCRIPT_PLAYER", "TYPE_SCRIPT_SINGLE", "TYPE_SCRIPT_PLURAL", "TYPE_SCRIPT_STAGE",
           "TYPE_SCRIPT_PACKAGE"});
  from(6, {"INFO_SCRIPT_TYPE", "INFO_SCRIPT_PATH", "INFO_SCRIPT_ID", "INFO_SCRIPT_TITLE", "INFO_SCRIPT_TEXT",
           "INFO_SCRIPT_IMAGE", "INFO_SCRIPT_REPLAY_NAME"});
  from(13, {"REPLAY_FILE_PATH", "REPLAY_DATE_TIME", "REPLAY_USER_NAME", "REPLAY_TOTAL_SCORE",
            "REPLAY_FPS_AVERAGE", "REPLAY_PLAYER_NAME", "REPLAY_STAGE_INDEX_LIST",
            "REPLAY_STAGE_START_SCORE_LIST", "REPLAY_STAGE_LAST_SCORE_LIST", "REPLAY_COMMENT"});
  from(0, {"REPLAY_INDEX_ACTIVE", "REPLAY_INDEX_DIGIT_MIN"});
  from(99, {"REPLAY_INDEX_DIGIT_MAX", "REPLAY_INDEX_USER"});
  from(23, {"RESULT_CANCEL", "RESULT_END", "RESULT_RETRY", "RESULT_SAVE_REPLAY"});

  library.setScope(kStageScopes);
  from(640, {"SCREEN_WIDTH"});
  from(480, {"SCREEN_HEIGHT"});
  from(4, {"TYPE_ALL", "TYPE_SHOT", "TYPE_CHILD", "TYPE_IMMEDIATE", "TYPE_FADE"});
  from(3, {"TYPE_ITEM"});
  from(0, {"STATE_NORMAL", "STATE_HIT", "STATE_DOWN", "STATE_END"});
  from(-65536, {"ITEM_1UP", "ITEM_1UP_S", "ITEM_SPELL", "ITEM_SPELL_S", "ITEM_POWER", "ITEM_POWER_S",
                "ITEM_POINT", "ITEM_POINT_S"});
  from(0, {"ITEM_USER"});
  from(2, {"ITEM_MOVE_DOWN", "ITEM_MOVE_TOPLAYER"});
  from(100,
       {"OBJ_PLAYER", "OBJ_SPELL_MANAGE", "OBJ_SPELL", "OBJ_ENEMY", "OBJ_ENEMY_BOSS", "OBJ_ENEMY_BOSS_SCENE",
        "OBJ_SHOT", "OBJ_LOOSE_LASER", "OBJ_STRAIGHT_LASER", "OBJ_CURVE_LASER", "OBJ_ITEM"});
  from(111, {"INFO_LIFE",
             "INFO_DAMAGE_RATE_SHOT",
             "INFO_DAMAGE_RATE_SPELL",
             "INFO_SHOT_HIT_COUNT",
             "INFO_TIMER",
             "INFO_TIMERF",
             "INFO_ORGTIMERF",
             "INFO_IS_SPELL",
             "INFO_IS_LAST_SPELL",
             "INFO_IS_DURABLE_SPELL",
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
             "INFO_RECT",
             "INFO_DELAY_COLOR",
             "INFO_BLEND",
             "INFO_COLLISION",
             "INFO_COLLISION_LIST"});
  from(1,
       {"EV_REQUEST_LIFE", "EV_REQUEST_TIMER", "EV_REQUEST_IS_SPELL", "EV_REQUEST_IS_LAST_SPELL",
        "EV_REQUEST_IS_DURABLE_SPELL", "EV_REQUEST_SPELL_SCORE", "EV_REQUEST_REPLAY_TARGET_COMMON_AREA",
        "EV_TIMEOUT", "EV_START_BOSS_SPELL", "EV_GAIN_SPELL", "EV_START_BOSS_STEP", "EV_END_BOSS_STEP",
        "EV_PLAYER_SHOOTDOWN", "EV_PLAYER_SPELL", "EV_PLAYER_REBIRTH", "EV_PAUSE_ENTER", "EV_PAUSE_LEAVE"});
  from(21, {"TARGET_ALL", "TARGET_ENEMY", "TARGET_PLAYER"});
  from(-16777216, {"NO_CHANGE"});

  library.setScope(scopeOf(Role::Player) | scopeOf(Role::Item));
  from(1100, {"EV_GET_ITEM"});
  from(1001, {"EV_GRAZE"});

  library.setScope(scopeOf(Role::Player));
  from(1000, {"EV_REQUEST_SPELL"});
  from(1002, {"EV_HIT"});

  library.setScope(scopeOf(Role::Shot) | scopeOf(Role::Item));
  from(19, {"EV_DELETE_SHOT_TO_ITEM"});

  library.setScope(scopeOf(Role::Shot));
  from(18, {"EV_DELETE_SHOT_IMMEDIATE"});
  from(20, {"EV_DELETE_SHOT_FADE"});

  library.setScope(scopeOf(Role::System));
  from(0, {"__stgSystemFunction__"});

  library.setScope(scopeOf(Role::Package));
  from(1, {"STAGE_STATE_FINISHED"});
  from(1, {"STAGE_RESULT_BREAK_OFF", "STAGE_RESULT_PLAYER_DOWN", "STAGE_RESULT_CLEARED"});

  library.setScope(scopeOf(Role::PauseMenu));
  from(0, {"__stgPauseFunction__"});

  library.setScope(scopeOf(Role::EndMenu));
  from(0, {"__stgEndFunction__"});

  library.setScope(scopeOf(Role::ReplayMenu));
  from(0, {"__stgReplaySaveFunction__"});
}

}  // namespace tamaya::api
