#include "fuzz/calls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <random>

#include "api/script.hpp"
#include "api/v012m/runtime/programs.hpp"
#include "files/bytes.hpp"

namespace tamaya::fuzz {
namespace {

using api::Role;
using script::BlockKind;
using script::Builtin;

constexpr std::size_t kMostCalls = 40;
constexpr int kMostTries = 12;
constexpr int kFrames = 6;
// Two for the built-in, one for its caller, and two for each argument.
constexpr std::size_t kBytesOfACall = 35;

constexpr auto kOddNumbers = std::to_array<std::string_view>(
    {"0",          "1",          "-1",         "0.5",          "-0.5",        "255",
     "65536",      "1000000",    "2147483647", "2147483648",   "-2147483648", "-2147483647",
     "4294967295", "(2 ^ 63)",   "(10 ^ 30)",  "(-(10 ^ 30))", "(10 ^ 308)",  "(10 ^ (-320))",
     "(1 / 0.0)",  "(-1 / 0.0)", "(0.0 / 0.0)"});
constexpr auto kOddValues = std::to_array<std::string_view>(
    {"true", "'x'", "[]", R"("")", R"("name")", R"("Part")", R"("%s%n%9999d")", R"("99999999.99999999f")",
     R"("[r][ruby rb=&quot;a][font size=9999]x")", R"("../../outside")", "[1, 2]", "[1, 2, 3]",
     "[0.0 / 0.0, 1 / 0.0, -1, 10 ^ 30]", "[[1, 2], [3]]", R"(["a", ""])", "objects"});
constexpr auto kFiles =
    std::to_array<std::string_view>({"sheet.png", "shots.txt", "tone.wav", "hut.mqo", "arm.elem", "tint.fx",
                                     "sample.dat", "saved.dat", "idle.dnh", "", "new"});

// A script of the game. Each @@ in its text is a place for calls.
struct Caller {
  const char* file;
  script::ScopeMask scope;
  const char* text;
};

// Every script of ph3 has the same body, and makes its own objects.
constexpr std::string_view kPh3Body = R"(
let objects = []; let depth = 0;
function Keep(id) { if (id >= 0) { objects = objects ~ [id]; } }
@Initialize { Begin; Main; }
@MainLoop { yield; }
@Event { if (depth == 0) { depth++;
@@
depth--; } SetScriptResult(true); }
@Finalize {
@@
}
task Main {
@@
yield; NotifyEventAll(EV_USER, 0); yield;
@@
}
)";

constexpr std::array<Caller, 5> kPh3Callers = {{
    {"stage.dnh", api::scopeOf(Role::Stage), R"(#TouhouDanmakufu[Stage]
#ScriptVersion[3]
#System["./system.dnh"]
sub Begin { Make; LoadEnemyShotData("script/shots.txt"); Keep(GetPlayerObjectID());
  Keep(CreateShotA1(192, 400, 1, 0, 1, 0)); Keep(CreateCurveLaserA1(9, 9, 1, 0, 9, 9, 1, 0));
  Keep(CreateLooseLaserA1(9, 9, 1, 0, 9, 9, 1, 0)); Keep(CreateStraightLaserA1(9, 9, 0, 99, 9, 9, 1, 0));
  Keep(CreateItemA1(ITEM_POINT, 192, 400, 1)); let enemy = ObjEnemy_Create(OBJ_ENEMY); ObjEnemy_SetLife(enemy, 9);
  ObjEnemy_Regist(enemy); Keep(enemy); StartShotScript("script/shot.dnh"); StartItemScript("script/item.dnh"); })"},
    {"main.dnh", api::scopeOf(Role::Package), R"(#TouhouDanmakufu[Package]
#ScriptVersion[3]
sub Begin { Make; InitializeStageScene(); SetStageMainScript("script/stage.dnh");
  SetStagePlayerScript("script/hero.dnh"); StartStageScene(); })"},
    {"hero.dnh", api::scopeOf(Role::Player), R"(#TouhouDanmakufu[Player]
#ScriptVersion[3]
sub Begin { Make; Keep(GetPlayerObjectID()); ObjPlayer_AddIntersectionCircleA1(GetPlayerObjectID(), 0, 0, 2, 20);
  Keep(CreatePlayerShotA1(9, 9, 1, 0, 1, 1, 1)); })"},
    {"shot.dnh", api::scopeOf(Role::Shot),
     "sub Begin { Make; ascent (i in 18..21) { SetShotDeleteEventEnable(i, true); } }"},
    {"item.dnh", api::scopeOf(Role::Item), "sub Begin { Make; }"},
}};

constexpr std::string_view k012mBody = R"(
let objects = [-1];
function Keep(id) { objects = objects ~ [id]; }
@Initialize { Begin;
@@
}
@MainLoop {
@@
}
@DrawLoop {
@@
}
@Finalize {
@@
}
}
)";

constexpr std::array<Caller, 6> k012mCallers = {{
    {"main.dnh", api::v012m::scopeOf(BlockKind::Stage), R"(#TouhouDanmakufu[Stage]
#ScriptVersion[2]
#include_script ".\shot.dnh"
script_stage_main { sub Begin { Make; LoadUserShotData("script/shots.txt"); LoadGraphic("script/sheet.png");
  SetTexture("script/sheet.png"); CreateEnemyBossFromFile("script/boss.dnh", 9, 9, 0, 0, 0); })"},
    {"boss.dnh", api::v012m::scopeOf(BlockKind::Enemy), R"(#include_script ".\shot.dnh"
#include_script ".\event.dnh"
script_enemy_main { sub Begin { Make; SetLife(9); CreateShotA(1, 9, 9, 0); CreateLaserA(2, 9, 9, 99, 9, 1, 0);
  CreateShotFromScript("Part", 9, 9, 1, 0, 0, 0); CreateEventFromScript("Part"); })"},
    {"shot.dnh", api::v012m::scopeOf(BlockKind::Shot), "script_shot Part { sub Begin { Make; }"},
    {"event.dnh", api::v012m::scopeOf(BlockKind::Event), "script_event Part { sub Begin { Make; }"},
    {"hero.dnh", api::v012m::scopeOf(BlockKind::Player), R"(#TouhouDanmakufu[Player]
#ScriptVersion[2]
#include_script ".\spell.dnh"
script_player_main { sub Begin { Make; } @SpellCard { UseSpellCard("Part", 0); })"},
    {"spell.dnh", api::v012m::scopeOf(BlockKind::Spell), "script_spell Part { sub Begin { Make; }"},
}};

constexpr std::size_t kPlaces = 4;

std::vector<const Builtin*> functionsOf(const game::Dialect& dialect) {
  std::vector<const Builtin*> functions;
  for (const Builtin& entry : dialect.library().entries()) {
    if (entry.kind == Builtin::Kind::Function) functions.push_back(&entry);
  }
  return functions;
}

class CallWriter {
 public:
  explicit CallWriter(const Arena& arena)
      : arena_(arena),
        is012m_(arena.dialect().version == script::Version::V012m),
        callers_(is012m_ ? std::span<const Caller>(k012mCallers) : kPh3Callers),
        functions_(functionsOf(arena.dialect())) {
    for (const Builtin& entry : arena.dialect().library().entries()) {
      if (entry.kind == Builtin::Kind::Constant && entry.constant.isReal()) constants_.push_back(&entry);
    }
  }

  void add(std::string_view bytes) {
    files::ByteReader in(bytes);
    const Builtin& function = *functions_[in.read<std::uint16_t>() % functions_.size()];
    const std::size_t choice = in.read<std::uint8_t>();
    for (std::size_t next = 0; next < callers_.size(); ++next) {
      const std::size_t caller = (choice / kPlaces + next) % callers_.size();
      if ((function.scopes & callers_[caller].scope) == 0) continue;
      calls_.push_back({caller, choice % kPlaces, textOfCall(function, callers_[caller].scope, in)});
      return;
    }
  }

  void writeFiles() const {
    arena_.write("idle.dnh",
                 is012m_ ? "script_enemy_main { @Initialize {} }" : "@Initialize {} @MainLoop {} @Event {}");
    for (std::size_t caller = 0; caller < callers_.size(); ++caller) {
      std::string text = callers_[caller].text + maker(callers_[caller].scope);
      text += is012m_ ? k012mBody : kPh3Body;
      for (std::size_t place = 0; place < kPlaces; ++place) {
        std::string lines;
        for (const Call& call : calls_) {
          if (call.caller == caller && call.place == place) lines += call.text + "\n";
        }
        text.replace(text.find("@@"), 2, lines);
      }
      arena_.write(callers_[caller].file, text);
    }
  }

  // Tells whether there was such a call.
  bool drop(const std::string& line) {
    return std::erase_if(calls_, [&](const Call& call) { return call.text == line; }) > 0;
  }

 private:
  struct Call {
    std::size_t caller;
    std::size_t place;
    std::string text;
  };

  // A sub that makes one object by each Obj*_Create, with each OBJ_ constant if it takes one.
  std::string maker(script::ScopeMask scope) const {
    std::string text = "\nsub Make {";
    if (!is012m_ && arena_.dialect().library().find("StartShotScript") == nullptr)
      text.insert(0, "function StartShotScript(path) { StartScript(LoadScript(path)); }");
    for (const Builtin* function : functions_) {
      const bool makes = function->name.starts_with("Obj") && function->name.ends_with("_Create");
      if (!makes || (function->scopes & scope) == 0) continue;
      if (function->arity == 0) text += fmt::format("Keep({}());", function->name);
      for (const Builtin* kind : constants_) {
        const bool isKind = kind->name.starts_with("OBJ_") && kind->name != "OBJ_ENEMY_BOSS";
        if (function->arity == 1 && isKind && (kind->scopes & scope) != 0)
          text += fmt::format("Keep({}({}));", function->name, kind->name);
      }
    }
    return text + (is012m_ ? "}" : R"( ascent (i in 0..length(objects)) { let one = objects[i];
  ObjPrim_SetTexture(one, "script/sheet.png"); ObjText_SetText(one, "a"); ObjSound_Load(one, "script/tone.wav");
  ObjMesh_Load(one, "script/arm.elem"); ObjFile_Open(one, "script/shots.txt"); }
  CreateRenderTarget("name"); })");
  }

  std::string textOfCall(const Builtin& function, script::ScopeMask scope, files::ByteReader& in) const {
    const bool takesObject = function.name.starts_with("Obj") && !function.name.ends_with("_Create");
    std::string call = function.name + "(";
    for (int index = 0; index < function.arity; ++index) {
      if (index > 0) call += ", ";
      call += index == 0 && takesObject ? "objects[i]" : argument(scope, in);
    }
    return takesObject ? "ascent (i in 0..length(objects)) { " + call + "); }" : call + ");";
  }

  std::string argument(script::ScopeMask scope, files::ByteReader& in) const {
    const unsigned bits = in.rest().empty() ? 0 : in.read<std::uint16_t>();
    const unsigned pick = bits / 16;
    const Builtin& constant = *constants_[pick % constants_.size()];
    switch (bits % 16) {
      case 0:
      case 1:
      case 2: return std::to_string(pick % 10);
      case 3: return std::to_string(pick % 256);
      case 4:
      case 5: return (constant.scopes & scope) != 0 ? constant.name : "0";
      case 6: return fmt::format("objects[{} % length(objects)]", pick);
      case 7:
      case 8: return std::string(kOddValues[pick % kOddValues.size()]);
      case 9: return fmt::format(R"("script/{}")", kFiles[pick % kFiles.size()]);
      default: return std::string(kOddNumbers[pick % kOddNumbers.size()]);
    }
  }

  const Arena& arena_;
  bool is012m_;
  std::span<const Caller> callers_;
  std::vector<const Builtin*> functions_;
  std::vector<const Builtin*> constants_;
  std::vector<Call> calls_;
};

}  // namespace

void playCalls(const Arena& arena, std::string_view input) {
  CallWriter writer(arena);
  for (std::size_t call = 0; call < std::min(input.size() / kBytesOfACall, kMostCalls); ++call)
    writer.add(input.substr(call * kBytesOfACall, kBytesOfACall));
  for (int tries = 1;; ++tries) {
    writer.writeFiles();
    try {
      return arena.play({"/script/main.dnh", "/script/hero.dnh", 1, false}, kFrames, true);
    } catch (const Error& error) {
      if (tries == kMostTries || !error.place || !writer.drop(error.place->sourceLine)) throw;
    }
  }
}

std::vector<std::string> callsOfEachBuiltin(const game::Dialect& dialect, unsigned seed) {
  constexpr std::size_t kBuiltinsInAnInput = 10;
  std::mt19937 random(seed);
  std::vector<std::string> inputs;
  const std::size_t count = functionsOf(dialect).size();
  for (std::size_t call = 0; call < count * kMostCalls / kBuiltinsInAnInput; ++call) {
    if (call % kMostCalls == 0) inputs.emplace_back();
    files::appendBytes(inputs.back(), static_cast<std::uint16_t>(call * kBuiltinsInAnInput / kMostCalls));
    for (std::size_t byte = 2; byte < kBytesOfACall; ++byte) inputs.back() += static_cast<char>(random());
  }
  return inputs;
}

}  // namespace tamaya::fuzz
