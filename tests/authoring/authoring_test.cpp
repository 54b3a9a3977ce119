#include <fmt/core.h>
#include <gmock/gmock.h>

#include <sstream>

#include "authoring/check/checker.hpp"
#include "authoring/check/report_text.hpp"
#include "authoring/lsp/protocol.hpp"
#include "authoring/lsp/server.hpp"
#include "authoring/new_game.hpp"
#include "authoring/reference.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"
#include "support/played_game.hpp"

namespace tamaya::authoring {
namespace {

namespace fs = std::filesystem;
using lsp::Json;
using script::ScriptKind;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

const fs::path kContent = testing::kSourceFolder / "content";
const std::string kHeader = "#TouhouDanmakufu[Stage]\n";
const std::string kLoop = "@MainLoop { yield; }\n";

class Check : public ::testing::Test {
 protected:
  fs::path write(const std::string& name, const std::string& text) {
    return folder_.write("game/" + name, text);
  }

  // Each finding as "file:line code", and then its replacement.
  std::vector<std::string> run(const std::string& name = "") {
    report_ = check({folder_.path() / "game" / name}, kContent / "stock");
    std::vector<std::string> told;
    for (const auto& entry : report_.entries) {
      const Finding& finding = entry.second.finding;
      told.push_back(fmt::format("{}:{} {}{}{}", files::fileNameOf(finding.place.file), finding.place.line,
                                 finding.code, finding.replacement.empty() ? "" : " ", finding.replacement));
    }
    return told;
  }

  // The body of a task, on line 2.
  std::vector<std::string> runTask(const std::string& body) {
    write("a.dnh", kHeader + "task Test { " + body + " }\n@Initialize { Test; }\n" + kLoop);
    return run("a.dnh");
  }

  testing::TemporaryFolder folder_;
  CheckReport report_;
};

TEST_F(Check, FindsManyErrorsInOnePassAndSuggestsNames) {
  write("a.dnh", kHeader + "let speed = 1;\nlet a = ;\nWriteLog(sped);\nCreateShotA1(1);\nObj_Delet(a);\n");
  EXPECT_THAT(run("a.dnh"), ElementsAre("a.dnh:3 compile", "a.dnh:4 compile speed", "a.dnh:5 compile",
                                        "a.dnh:6 compile Obj_Delete"));
  EXPECT_EQ(report_.errors(), 4);
}

TEST_F(Check, AFragmentIsPartOfItsScriptsAndItsFaultIsToldOnce) {
  write("lib/common.txt", "@Initialize { Attack; }\nfunction Broken { return nothing; }\n");
  write("one.dnh", kHeader + "#include \"./lib/common.txt\"\ntask Attack {}\n");
  write("two.dnh", kHeader + "#include \"./lib/common.txt\"\ntask Attack {}\n");
  write("lib/unused.txt", "task Old { Gone; }\n");
  write("readme.txt", "To begin, write\n" + kHeader + kLoop);
  write("th_dnh.def", "");
  for (const char* target : {"lib/common.txt", ""}) {
    EXPECT_THAT(run(target), ElementsAre("common.txt:2 compile"));
    EXPECT_EQ(report_.entries.begin()->second.scripts.size(), 2U);
  }
  EXPECT_THAT(report_.unchecked, ElementsAre(HasSubstr("unused.txt")));
  EXPECT_THAT(asText(report_), HasSubstr("one.dnh and 1 other\n"));
  EXPECT_THAT(asText(report_), HasSubstr("2 scripts checked: 1 error, no warnings"));
}

TEST_F(Check, AScriptWithoutAHeaderIsReadAsTheKindThatSuitsIt) {
  write("menu.txt", "@Initialize { ClosePackage(); }\n");
  write("system.txt", "@Initialize { CloseStgScene();\nClosePackage(); CloseStgScene(); }\n");
  EXPECT_THAT(run(), ElementsAre("system.txt:2 compile"));
}

TEST_F(Check, WarnsOfLoopsThatWouldHang) {
  for (const char* hangs :
       {"loop { WriteLog(1); }", "while (true) { loop (2) { break; } }",
        "task Other { yield; } loop { Other; }", "let i = 0; while (i < 3) { WriteLog(i); }",
        "while (!Obj_IsDeleted(1)) { ObjMove_SetX(1, 2); }"})
    EXPECT_THAT(runTask(hangs), ElementsAre("a.dnh:2 endless-loop")) << hangs;
  for (const char* ends :
       {"loop { yield; }", "sub Inner { yield; } function Outer { Inner; } loop { Outer; }",
        "loop { break; }", "loop { loop (2) { return; } }", "sub Leave { break; } loop { Leave; }",
        "ascent (i in 0..3) {}", "let i = 0; sub Step { i++; } while (i < 3) { Step; }",
        "while (rand(0, 1) < 0.5) {}", "while (!Obj_IsDeleted(1)) { Obj_Delete(1); }",
        "task NeverCalled { loop {} }"})
    EXPECT_THAT(runTask(ends), IsEmpty()) << ends;
}

TEST_F(Check, WarnsOfEventsThatCannotWork) {
  write("a.dnh", kHeader + "task T { yield; }\n@Initialize { T; }\n@MainLoop {}\n@Finalise {}\n");
  write("b.dnh", kHeader + "@MainLoop { loop { yield; } }\n");
  EXPECT_THAT(run(),
              ElementsAre("a.dnh:4 no-yield", "a.dnh:5 unknown-event Finalize", "b.dnh:2 endless-loop"));
}

TEST_F(Check, FollowsPathsThroughVariablesAndFunctions) {
  write("img/Boss.png", "");
  write("Lib.txt", "");
  write("a.dnh", kHeader + R"(#Image["./none.png"]
    #include "./lib.txt"
    let FOLDER = GetCurrentScriptDirectory() ~ "img/";
    function Image(name) { return FOLDER ~ name ~ ".png"; }
    function Load(path) { LoadTexture(path); }
    Load(Image("Boss"));
    Load(Image("boss"));
    Load(FOLDER ~ "Boss.jpg");
    Load("renderTarget");
    SaveSnapShotA1(FOLDER ~ "shot.bmp"); Load(FOLDER ~ "shot.bmp");
    let changed = "x.png"; changed = Image("Boss"); Load(changed);
    Load(GetModuleDirectory() ~ "script/default_system/img/Default_Shot.png");)");
  EXPECT_THAT(run("a.dnh"), ElementsAre("a.dnh:2 missing-file", "a.dnh:3 path-case \"./Lib.txt\"",
                                        "a.dnh:8 path-case \"Boss\"", "a.dnh:9 missing-file \"Boss.png\""));
}

TEST_F(Check, KnowsTheShotsOfEveryDataFile) {
  write("data/shots.txt",
        "#UserShotData\nshot_image = \"./a.png\"\nShotData { id = 5000 rect = (0, 0, 8, 8) }\n");
  const std::string fire = "function Fire(graphic) { CreateShotA1(0, 0, 1, 0, graphic, 0); } ";
  EXPECT_THAT(runTask(fire + "Fire(5000); Fire(1); Fire(0);"), IsEmpty());
  EXPECT_THAT(runTask(fire + "let base = 5000; Fire(base + 1);"), ElementsAre("a.dnh:2 unknown-shot"));
}

TEST_F(Check, ReadsEachBlockOf012m) {
  write("a.txt", R"(#TouhouDanmakufu
#ScriptVersion[2]
script_enemy_main { @Initialize { LoadGraphic("script\img\ExRumia.png"); SetLif(1); } }
script_enemy Fairy { @Initialize { LoadGraphic(GetCurrentScriptDirectory ~ "img\none.png"); } })");
  EXPECT_THAT(run(), ElementsAre("a.txt:3 compile SetLife", "a.txt:4 missing-file"));
  EXPECT_THAT(asText(report_), HasSubstr("a.txt is 012m, because "));
}

TEST_F(Check, TellsWhereAnotherDialectWouldCompile) {
  const fs::path file = write("a.dnh", kHeader + "int count = 1;\n");
  EXPECT_THAT(run(), IsEmpty());
  EXPECT_THAT(asText(report_), HasSubstr("a.dnh is ph3sx, because "));
  EXPECT_THAT(asText(check({file}, kContent / "stock", script::Version::Ph3)),
              HasSubstr("compiles as ph3sx"));
}

TEST_F(Check, CountsColumnsInAnyEncodingAndWritesJson) {
  write("a.dnh", encodeText(u"#東方弾幕風[Stage]\r\nWriteLog(\"弾幕\" ~ nothing);\r\n"));
  run();
  const Json finding = Json::parse(asJson(report_)).at("findings").at(0);
  EXPECT_EQ(finding.at("severity"), "error");
  EXPECT_EQ(finding.at("line"), 2);
  EXPECT_EQ(finding.at("column"), 17);
  EXPECT_EQ(finding.at("length"), 7);
}

TEST_F(Check, TheBundledScriptsAreClean) {
  const CheckReport report = check({kContent / "examples", kContent / "stock"}, kContent / "stock");
  EXPECT_GT(report.scripts.size(), 20U);
  EXPECT_THAT(report.entries, IsEmpty()) << asText(report);
}

TEST(NewGame, EveryKindIsCleanAndPlays) {
  constexpr int kShootKey = 0x2C;
  for (const ScriptKind kind :
       {ScriptKind::Single, ScriptKind::Plural, ScriptKind::Stage, ScriptKind::Package}) {
    testing::PlayedGame game;
    const fs::path main = writeNewGame(game.root() / "script/new", kind, kContent)[0];
    const CheckReport report = check({main.parent_path()}, kContent / "stock");
    EXPECT_THAT(report.entries, IsEmpty()) << asText(report);
    game.start(
        {.script = "/script/new/" + main.filename().string(), .player = "", .seed = 1, .hasMenus = false});
    game.play(5);
    game.play(900, {kShootKey});
    const draw::Image shown = game.picture();
    EXPECT_NE(shown.pixels()[240 * shown.width() + 100], draw::kBlack) << main;
    game.play(6000, {kShootKey});
    EXPECT_THAT(game.warnings, IsEmpty());
    // A package is back at its title.
    EXPECT_EQ(game.game().isOver(), kind != ScriptKind::Package) << main;
  }
}

TEST(NewGame, TakesItsTitleFromAnyFolderAndOverwritesNothing) {
  const testing::TemporaryFolder folder;
  const fs::path game = folder.path() / "花火 \"1\" [r]";
  const fs::path main = writeNewGame(game / "", ScriptKind::Package, kContent)[0];
  EXPECT_THAT(*files::readFromDisk(main), HasSubstr("Menu(\"花火 '1' (r)\", "));
  EXPECT_EQ(check({game}, kContent / "stock").errors(), 0);

  const fs::path mine = folder.write("mine/Boss.dnh", "mine");
  EXPECT_THROW(writeNewGame(mine.parent_path(), ScriptKind::Single, kContent), std::runtime_error);
  EXPECT_FALSE(fs::exists(mine.parent_path() / "attack.dnh"));
}

TEST(Reference, ExplainsEveryBuiltinOfEveryDialect) {
  for (const game::Dialect& dialect : game::dialects()) {
    const std::string page = referencePage(dialect);
    for (const script::Builtin& entry : dialect.library().entries()) {
      EXPECT_NE(page.find('`' + entry.signature + '`'), std::string::npos) << entry.name;
      EXPECT_TRUE(entry.kind != script::Builtin::Kind::Function || !entry.summary.empty()) << entry.name;
    }
  }
  const std::string found = listBuiltins(game::dialectOf(script::Version::Ph3), "blend_add");
  EXPECT_THAT(found, HasSubstr("BLEND_ADD_RGB  2\n"));
  EXPECT_THAT(found, Not(HasSubstr("CreateShotA1")));
}

// What an editor can do is tested with Neovim. These are the things that it would never send.
class Server : public Check {
 protected:
  void send(const std::string& body) { input_ << "Content-Length: " << body.size() << "\r\n\r\n" << body; }
  void ask(const std::string& method, const Json& parameters = Json::object()) {
    send(Json{{"id", 1}, {"method", method}, {"params", parameters}}.dump());
  }
  void open(const std::string& uri, const std::string& text) {
    send(Json{{"method", "textDocument/didOpen"},
              {"params", {{"textDocument", {{"uri", uri}, {"text", text}}}}}}
             .dump());
  }

  // The error code of each answer, or 0.
  std::vector<int> codes() {
    std::stringstream output;
    endedWell_ = lsp::serve(input_, output, kContent / "stock");
    std::vector<int> told;
    while (const std::optional<std::string> body = lsp::readMessage(output)) {
      const Json message = Json::parse(*body);
      if (message.contains("id"))
        told.push_back(message.contains("error") ? message["error"]["code"].get<int>() : 0);
    }
    return told;
  }

  std::stringstream input_;
  bool endedWell_ = false;
};

TEST_F(Server, AnswersBadMessagesAndGoesOn) {
  using lsp::Refusal;
  ask("textDocument/hover");
  ask("initialize");
  send("{oops");
  send(std::string(100'000, '['));
  ask("no/such");
  ask("textDocument/hover");
  ask("textDocument/hover", {{"textDocument", {{"uri", "file:///closed.dnh"}}}});
  ask("shutdown");
  EXPECT_THAT(codes(),
              ElementsAre(Refusal::kNotInitialised, 0, Refusal::kParseError, Refusal::kParseError,
                          Refusal::kUnknownMethod, Refusal::kInvalidParameters, Refusal::kFailed, 0));
  EXPECT_TRUE(endedWell_);
}

TEST_F(Server, AnswersAtEveryKeyOfAScriptBeingTyped) {
  const std::string uri = lsp::uriOfPath(write("a b%.dnh", "").parent_path() / "新 %.dnh");
  const std::string text =
      "#include \"./a b%.dnh\"\n/* c */ task T(a, b) { // d\nlet x = [a]; T(x[0], \"./\"); }\n@Event {}";
  ask("initialize");
  int line = 0;
  int column = 0;
  for (std::size_t typed = 1; typed <= text.size(); ++typed) {
    column = text[typed - 1] == '\n' ? 0 : column + 1;
    line += column == 0 ? 1 : 0;
    open(uri, text.substr(0, typed));
    const Json spot = {{"textDocument", {{"uri", uri}}},
                       {"position", {{"line", line}, {"character", column}}}};
    for (const std::string method : {"hover", "definition", "references", "signatureHelp", "documentSymbol"})
      ask("textDocument/" + method, spot);
    if (typed % 8 == 0) ask("textDocument/completion", spot);
  }
  const std::vector<int> told = codes();
  EXPECT_GT(told.size(), 5 * text.size());
  EXPECT_THAT(told, ::testing::Each(0));
  EXPECT_FALSE(endedWell_);
}

}  // namespace
}  // namespace tamaya::authoring
