#include <gmock/gmock.h>

#include <array>
#include <optional>

#include "script/header.hpp"
#include "script/number_text.hpp"
#include "script/sandbox.hpp"

namespace tamaya::script {

struct Even {
  int number = 0;
};

template <>
struct Parameter<Even> {
  static std::optional<Even> from(Sandbox::Context& /*context*/, const Value& value) {
    return value.toInt() % 2 == 0 ? std::optional(Even{value.toInt()}) : std::nullopt;
  }
};

namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class Script : public ::testing::Test, public Sandbox {};

std::string repeated(const std::string& text, int times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

TEST_F(Script, Computes) {
  expectAll({
      {"Log(2 + 3 * 2 ^ 3 ^ 0); Log(-2 ^ 2); Log(-6 % 3); Log(7 % -3); Log(1 + \"2\");", "8 -4 3 -2 3"},
      {"Log(true || false && false); Log(0 || 5); Log(\"\" || 'c');", "false 5 c"},
      {"let n = 0 / 0; if (n > 1) { Log(1); } if (1 >= n) { Log(2); } if (n <= 1) { Log(3); }", "1 2"},
      {"ascent (c in 'a'..'c') { Log(c); } descent (i in 0..2) { i++; Log(i); }", "a b 2 1"},
      {"let a = [5, 6, 7]; ascent (i in 1..3) { Log(a[i - 1]); Log(a[i + 1]); }", "5 7 6!index 3 is outside"},
      {"let a = [5, 6]; Log(a[-0]); Log(a[true]); Log(a[Unknown(0.5)]);", "5 6!not a whole number"},
      {"let a = [5, 6]; Log(a[Unknown(-1)]);", "!outside"},
      {R"(Log(("01" + "11") ~ "c");)", "abc"},
      {"let 弾 = 1; Log(弾); Log(\"a\\nb\" \\x7);", "1 anb\a"},
      {"function F(a, a) { return a; } Log(F(1, 2));", "2"},
      {"function F { local { let result; return 1; } } Log(F);", "(VOID)"},
      {"function F { if (false) { return true; } } if (F) { Log(1); } else { Log(2); }", "2"},
  });
}

TEST_F(Script, ArraysAreValues) {
  expectAll({
      {R"(let a = "x"; let b = a; a = a ~ "y" ~ a; Log(a); Log(b);)", "xyx x"},
      {R"(local { let a = "x"; a = a ~ a ~ a; a = erase(a, 0); Log(a); })", "xx"},
      {R"(let a = "x"; function F { a = "zz"; return "y"; } a = a ~ F; Log(a);)", "xy"},
      {R"(let a = "ab"; function F { a[0] = 'z'; return 0; } Log(a[F]); Log(a);)", "a zb"},
      {R"(let a = ["x"]; a[0] = a; Log(a);)", "[[x]]"},
      {"let n = 1; let a = [" + repeated("n,", 40'000) + "]; Log(length(a));", "40000"},
  });
}

TEST_F(Script, GrowingAnArrayTakesLinearWork) {
  stepsInAFrame = 10'000'000;
  const std::string grow = "loop (50000) { a = a ~ [1]; a[0] = Size(a); } Log(a[0]);";
  const std::string size = "function Size(list) { return length(list); }";
  expectAll({
      {size + "let a = [];" + grow, "50000"},
      {size + "local { let a = [];" + grow + "}", "50000"},
      {size + "local { let a = []; task T {" + grow + "} T; }", "50000"},
  });
}

TEST_F(Script, VariablesAreUnsetUntilAssigned) {
  expectAll({
      {"F; let x = 1; function F { Log(x); }", "!'x' is used before"},
      {"F; let x = 1; function F { x = true; }", "!cannot replace a boolean with a number"},
      {"ascent (i in 0..2) { let x; if (i == 0) { x = 1; } Log(x); }", "1!'x' is used before"},
      {"if (true) { return; } let x = 1; @MainLoop { Log(x); }", "!'x' is used before", 1},
      {"task T { yield; Log(x); } T; let x = 4; yield;", "4"},
      {"function F {} let x = F; Log(1); Log(x);", "1!'x' is used before"},
      {"function F {} Log(1 + F);", "!no value"},
  });
  // An event that arrives during the top level must not slip an array into what is inferred to be a number.
  EXPECT_THAT(run("Send(0); let x = 1; @Event { x = Unknown([1]); }"), HasSubstr("'x' is used before"));
}

TEST_F(Script, NestedRoutinesShareVariables) {
  expectAll({
      {"ascent (i in 0..2) { let a = i; task T { let b = 10; task U { yield; Log(a + b + i); } U; } T; } "
       "yield;",
       "10 12"},
      {"function F(n) { function G { return n; } if (n > 0) { F(n - 1); } Log(G); } F(2);", "0 1 2"},
  });
}

TEST_F(Script, BreakIsDynamic) {
  expectAll({
      {"function F { break; } sub G { F; Log(0); } loop { Log(1); G; } Log(2);", "1 2"},
      {"function F { break; } loop { Log(1 + F); } Log(2);", "2"},
      {"sub F { break; } @MainLoop { Log(1); F; Log(0); }", "1 1", 2},
      {"task T { break; } loop (3) { Log(1); T; } Log(2);", "1 2"},
      {"task T { yield; break; Log(0); } T; loop (2) { yield; Log(1); }", "1 1"},
  });
}

TEST_F(Script, OperatorsCallFunctionsByName) {
  expectAll({
      {"local { function compare(a, b) { return 0; } Log(1 == 2); alternative (1) case (2) { Log(3); } }",
       "true 3"},
      {"local { function successor(x) { return x + 2; } ascent (i in 0..5) { Log(i); } }", "0 2 4"},
      {"local { function append(a, x) { return x; } Log([1, 2]); }", "2"},
      {"local { let power = 3; Log(power ^ 2); }", "9"},
      {"local { function add(a) { return a; } Log(1 + 2); }", "!'add' takes 1 argument, not 2"},
  });
}

TEST_F(Script, ANestedEventRunsTheRestOfTheMainThreadsBlock) {
  const std::string task = "task T { yield; Send(0); Send(0); Log(\"sent\"); } T; @Event { Log(\"e\"); }";
  expectAll({
      {task + "@MainLoop { local { yield; Log(1); } Log(2); }", "e 1 e sent 2", 1},
      {task + "function F { yield; Log(1); return 5; } @MainLoop { Log(F); }", "e 1 e sent 5", 1},
      {task + "@MainLoop { loop (2) { yield; Log(1); } }", "e 1 e sent 1", 1},
      {task + "@MainLoop { loop (2) { yield; } Log(1); }", "e e sent 1", 1},
      {"task T { Log(Send(7)); } T; @Event { yield; Log(1); }", "1 7"},
  });
}

TEST_F(Script, EachQuirkHasItsSwitch) {
  const std::string nested =
      "task T { yield; Send(0); Log(1); } task U {yield;} T; @Event { U; } @MainLoop { yield; Log(2); }";
  const std::string redefined = "local { function add(a, b) { return 0; } Log(1 + 2); }";
  expectAll({{"Log(0.3 == 3 / 10);", "false"}, {redefined, "0"}, {"break;", ""}, {nested, "2", 1}});
  options.dialect = {
      .summedLiterals = false, .operatorsByName = false, .dynamicBreak = false, .nestedEventsRunOn = false};
  expectAll(
      {{"Log(0.3 == 3 / 10);", "true"}, {redefined, "3"}, {"break;", "!inside a loop"}, {nested, "1 2", 1}});
}

TEST_F(Script, CompileErrorsNameTheCause) {
  library.addUnavailable("Later");
  library.setScope(2);
  library.addConstant("ELSEWHERE", 1);
  options.scopes = 1;
  expectAll({
      {"Log(1) Log(2)", "!expected ';', but found 'Log'"},
      {"log(1);", "!did you mean 'Log'?"},
      {"Later(1, 2);", "!not available"},
      {"Log(ELSEWHERE);", "!another kind of script"},
      {"let ELSEWHERE = 1; Log(ELSEWHERE);", "1"},
      {"let Half;", "!is a built-in"},
      {"let a; sub a {}", "!already declared"},
      {"Least(1);", "!takes 2 arguments, not 1: Least(a, b)"},
      {"task T {} Log(T);", "!not a function"},
      {"task T { return 1; }", "!only a function"},
      {"local { @Event {} }", "!top level"},
      {"if (true) { Log(\"a);", "!never closed"},
      {"Log(.5);", "!decimal point"},
      {"#include \"./absent.dnh\"", "!cannot find"},
      {"#include \"./main.dnh\";", "!only a comment"},
  });
}

TEST_F(Script, AnErrorHasItsPlaceAndTheCallStack) {
  write("lib/a.dnh", "function Inner(a) {\r\n  return a[5];\r\n}");
  for (const bool optimise : {false, true}) {
    options.optimise = optimise;
    run("#include \"LIB\\A.dnh\"\nfunction Outer { return Inner([1]); }\n@MainLoop { Outer; }", 1);
    ASSERT_TRUE(error.place.has_value());
    EXPECT_EQ(error.place->sourceLine, "  return a[5];");
    EXPECT_THAT(error.callStack, ElementsAre(AllOf(StartsWith("Inner ("), EndsWith("a.dnh:2:11)")),
                                             AllOf(StartsWith("Outer ("), EndsWith("main.dnh:2:25)")),
                                             AllOf(StartsWith("@MainLoop ("), EndsWith("main.dnh:3:13)"))));
  }
}

TEST_F(Script, LimitsStopRunaways) {
  stepsInAFrame = 100'000'000;
  limits = {.callDepth = 1000, .tasks = 1000};
  expectAll({
      {"function F { return F; } F;", "!nested more than 1000"},
      {"task T { T; } T;", "!at most 1000 tasks"},
      {"@Event { Send(0); } Send(0);", "!events are nested"},
      {"let a = [1]; loop { a = a ~ a; }", "!at most 16777216 elements"},
      {"let a = [1]; loop { a = [a]; }", "!nested at most"},
      {"let a = [[1]]; loop { a[0] = a; }", "!nested at most"},
      {"Log(" + repeated("(", 50'000), "!nested at most"},
      {repeated("local {", 50'000), "!nested at most"},
      {"Log(1" + repeated("+1", 50'000) + ");", "!chained"},
      {"let n = 1; Log(n" + repeated("+n", 4000) + ");", "4001"},
  });
  stepsInAFrame = 100'000;
  limits = {.frameBytes = 10'000};
  expectAll({
      {"loop {}", "!too long"},
      {"loop (10 ^ 300) { yield; }", "!too long"},
      {"function F(n) { if (n > 0) { F(n - 1); F(n - 1); } } F(60);", "!too long"},
      {"let a = [1]; loop (60) { a = [a, a]; } Log(a == a);", "!too long"},
      {"function F { return F; } F;", "!too much memory"},
      {"@MainLoop { loop (10000) {} Log(1); }", "1 1 1 1 1", 5},
  });
}

TEST_F(Script, BuiltInsConvertTheirArgumentsAndResults) {
  library.add("Pair(even, text)", "", [](Even even, const std::string& text) {
    return std::array{std::to_string(even.number), text};
  });
  library.add("IsBig(even)", "", [](const Even& even) { return even.number > 0; });
  library.add("File()", "", [](Context& context) { return context.callingFile(); });
  library.add("Fail()", "", [] { throw Error("failed"); });
  write("lib/a.dnh", "function Where { return File; }");
  expectAll({
      {"Log(Pair(\"4.9\", true)); Log(length(Pair(3, 0))); Log(IsBig(3));", "[4,true] 0 false"},
      {"#include \"./lib/a.dnh\"\nLog(Where); Log(File);", "/lib/a.dnh /main.dnh"},
      {"\n  Fail;", "!failed"},
  });
  EXPECT_EQ(error.place->line, 2);
  EXPECT_EQ(error.place->column, 3);
  EXPECT_THROW(library.add("Wrong(a)", "", [] {}), std::logic_error);
  EXPECT_THROW(library.add("Fail()", "", [] {}), std::logic_error);
}

TEST_F(Script, NumbersPrintWithSeventeenDigitsAndRoundHalvesUp) {
  EXPECT_EQ(formatReal(0x1p70), "1180591620717411300000.000000");
  EXPECT_EQ(formatReal(0.125, 2), "0.13");
  EXPECT_EQ(formatReal(99.5, 0), "100");
  EXPECT_EQ(formatReal(-1e-9), "-0.000000");
  EXPECT_EQ(formatReal(-0.0), "0.000000");
}

TEST_F(Script, ANanFromOutsideStaysANumber) {
  EXPECT_TRUE(Value(std::bit_cast<double>(~std::uint64_t{0})).isReal());
}

TEST_F(Script, HotCodeNeedsNoChecksOrCalls) {
  EXPECT_EQ(listing(R"(
      function Wait(n) { loop (n) { yield; } }
      function Scaled(x) { return x * Half(6); }
      let kRest = 10;
      task T(x) { loop { x += Scaled(x); Log(x); Wait(kRest); } }
      T(1);)"),
            R"(the top level:
    0  Spawn T (1)
    1  Leave
T:
    2  MultiplyK r1 r0 3
    3  Add r0 r0 r1
    4  Native Log (r0)
    5  Constant r1 10
    6  Sleep r2 r1
    7  SleepOn r2
    8  Loop -> 2
    9  Leave
)");
  EXPECT_THAT(listing("function Unused { Log(1); }"), Not(HasSubstr("Log")));
}

TEST_F(Script, HeadersAreReadWithoutCompiling) {
  write("boss/LongFileName.txt", R"(#東方弾幕風[Plural] #Title["first"]
      #Title ["say \"so\""] // #Text["comment"]
      #Image["./a.png"] #System[""] #Background[DEFAULT]
      #Player["./p.dnh", DEFAULT,
              "script/q.dnh"]
      let quote = '"'; let text = "#BGM[\"no\"]"; this does not compile)");
  const Header header = readHeader(files, "/boss/LongFileName.txt");
  EXPECT_EQ(header.kind, ScriptKind::Plural);
  EXPECT_EQ(header.title, "say \"so\"");
  EXPECT_EQ(header.text + header.music + header.background, "");
  EXPECT_EQ(header.image, "/boss/a.png");
  EXPECT_EQ(header.system, "");
  EXPECT_EQ(header.replayName, "LongFile");
  EXPECT_THAT(header.players, ElementsAre("/boss/p.dnh", "/script/q.dnh"));

  write("library.dnh", "#System[DEFAULT]");
  EXPECT_EQ(readHeader(files, "/library.dnh").kind, std::nullopt);
  EXPECT_EQ(readHeader(files, "/library.dnh").system, std::nullopt);
}

}  // namespace
}  // namespace tamaya::script
