#include <gmock/gmock.h>

#include "script/analysis.hpp"
#include "script/sandbox.hpp"

namespace tamaya::script {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

// The recorded cases hold what ph3sx does without an error.
class Typed : public ::testing::Test, public Sandbox {
 protected:
  Typed() : Sandbox(kDialectPh3sx) { library.addConstant("LIMIT", 3); }
};

TEST_F(Typed, RefusesWhatPh3sxDoesNotCompile) {
  expectAll({
      {"const a = [1]; a[0]++;", "!'a' is const"},
      {"function F(const x) { x = 1; }", "!'x' is const"},
      {"function<void> F { return 1; }", "!void function"},
      {"void x;", "!void"},
      {"let[] x;", "!a name"},
      {"continue;", "!inside a loop"},
      {"loop { async { break; } }", "!inside a loop"},
      {"if (true) { Log(1) }", "!expected ';'"},
      {"function F(a) {} function F(b) {}", "!already declared"},
      {"function F(a) {} function F(a, b) {} F;", "!no 'F' takes"},
      {"function F(a, a) {}", "!already declared"},
      {"function F(a) {} local { function F {} F(1); }", "!takes 0 arguments"},
      {"local { function Half {} }", "!is a built-in"},
      {"local { let LIMIT = 1; }", "!is a built-in"},
      {"Log(LIMIT());", "!constant"},
      {"let length = 1;", "!keyword"},
      {"Log(1); Log([1, \"a\"]);", "!cannot take string"},
      {"Log(5x);", "!'i' or 'f'"},
      {"Log(0b121);", "!base 2"},
      {"#ifdef A\nLog(1);", "!no #endif"},
      {"let Half = 1; function F(LIMIT) { return LIMIT + Half; } Log(F(1));", "2"},
  });
}

TEST_F(Typed, FailsAsItRuns) {
  expectAll({
      {"Log(~312); Log(as_string(1.5)); Log([1][5..9]); Log(1 % Unknown(0));",
       "-313 1.500000 []!divided by 0"},
      {"int least = 1 << 63; Log(least ~/ -1 == least); Log(least % -1); Log(1 ~/ 0);",
       "true 0!divided by 0"},
      {"let a = 1; a = Unknown([1]);", "!cannot convert int[] to int"},
      {"let a = [[1]]; a[0][-2] = 1;", "!index -2 is outside"},
      {"let s = \"\"; s ~= [1];", "!cannot join string and int[]"},
      {"Log([1] < 2);", "!cannot compare"},
      {"Log([1, 2][-1..1]);", "!negative"},
      {"function<int> F {} int x = F();", "!no value"},
      {"let a = []; a ~= [[]]; loop { a[0] ~= [a]; }", "!nested at most"},
      {"function F(a) {}\nLog(1);\ninvoke(7, 1);\ninvoke(__funcptr(F));", "1!takes 1 argument"},
      {"function F(a) {}\ninvoke(__funcptr(F), 1);\ninvoke(__funcptr(F));", "!takes 0 arguments"},
  });
  EXPECT_EQ(error.place->line, 3);
}

TEST_F(Typed, OlderVersionsHaveFloatLiteralsAndWholeDivision) {
  options.dialect = kDialectPh3sx132;
  expectAll(
      {{"Log(7); Log(7i / 2i); Log(7 / 2); Log(Unknown(7i) / 2i); function Half { return 0x10; } Log(Half);",
        "7.000000 3 3.500000 3 16"},
       {"let real = 1f; Log(real);", "1.000000"}});
  options.dialect = kDialectPh3sx131;
  expectAll({{"real float = 2i; Log(float + as_real(1i) + 1r);", "4.000000"}});
}

TEST_F(Typed, BuiltInsMayBeOverloadedAndVariadic) {
  library.add("Count()", "", [] { return 0; });
  library.add("Count(first, ...)", "",
              [](const Value& /*first*/, const Rest& rest) { return 1 + rest.values.size(); });
  library.add("Sizes()", "", [] { return std::vector{1, 2}; });
  library.convertResults(Value::Kind::Real, {"Sizes"});
  expectAll({{"let x = 2; Log(Count); Log(Count(x)); Log(Count(1, x, \"a\")); Log(Sizes);",
              "0 1 3 [1.000000,2.000000]"}});
}

TEST_F(Typed, HotCodeNeedsNoChecksOrBoxes) {
  EXPECT_EQ(listing(R"(
      task T(int[] cells, float scale) {
        int sum = 0;
        for (int i = 0; i < 9; i++) { sum += cells[i + 1] * 3; cells[i] = sum % 7; }
        ascent (i in 0..length(cells)) { Log(i); Log(i * scale); wait(2); }
      }
      T([1], 2);)"),
            R"(the top level:
    0  Spawn T ([1], 2)
    1  Leave
T:
    2  Constant r0 0
    3  Constant r2 0
    4  JumpGreaterOrEqualIntK r2 9 -> 11
    5  Item r4 o0 r2 1
    6  MultiplyIntK r3 r4 3
    7  AddInt r0 r0 r3
    8  RemainderIntK r3 r0 7
    9  SetItemInt o0 r2 r3
   10  AscendIntK r2 9 -> 5
   11  Constant r2 0
   12  LengthInt r3 o0
   13  JumpGreaterOrEqualInt r2 r3 -> 22
   14  Native Log (r2)
   15  IntToFloat r6 r2
   16  Multiply r5 r6 r1
   17  Native Log (r5)
   18  Constant r5 2
   19  Sleep r6 r5
   20  SleepOn r6
   21  AscendInt r2 r3 -> 14
   22  Leave
)");
}

class Faults : public ::testing::Test, public Sandbox {
 protected:
  // Each as its line and message.
  std::vector<std::string> faultsIn(const std::string& script) {
    write("main.dnh", script);
    analysis_ = analyse(files, "/main.dnh", library, options);
    std::vector<std::string> lines;
    for (const Fault& fault : analysis_->faults)
      lines.push_back(std::to_string(analysis_->sources.placeAt(fault.position).line) + " " + fault.message);
    return lines;
  }

  std::unique_ptr<Analysis> analysis_;
};

TEST_F(Faults, EachIsFoundOnceAndCausesNoOther) {
  const std::string script = R"(let speed = 1 +;
      let angle = 2
      function Fire(a b) { Log(a + b + sped); }
      ascent (i in 0...3) { Log(i); }
      ascent (j in 0..) { Log(j); break; }
      if (angle = 3) { Hlaf(1); } else { Log(angle, 1); }
      Fire(1, 2); Log(speed $ );
      })";
  for (const Dialect& dialect : {Dialect(), kDialectPh3sx}) {
    options.dialect = dialect;
    EXPECT_THAT(
        faultsIn(script),
        ElementsAre(HasSubstr("1 expected a value"), HasSubstr("2 expected ';'"),
                    HasSubstr("3 expected ',' or ')'"), "3 'sped' is not declared; did you mean 'speed'?",
                    HasSubstr("4 a decimal point"), HasSubstr("5 expected a value"),
                    HasSubstr("6 '=' cannot"), "6 'Hlaf' is not declared; did you mean 'Half'?",
                    HasSubstr("6 'Log' takes 1 argument"), "7 unexpected character '$'",
                    HasSubstr("8 expected a statement")));
  }
  EXPECT_THAT(faultsIn("for (int i = 0; i < ; i++) { Log(i); }\nLog(1, 2);"),
              ElementsAre(HasSubstr("1 expected"), HasSubstr("2 'Log'")));
  EXPECT_THAT(faultsIn("#include \"./lost.dnh\"\nFromThere;"), ElementsAre(HasSubstr("1 cannot find")));
  EXPECT_THAT(faultsIn("task T {\n@MainLoop { T; }"),
              ElementsAre(HasSubstr("2 an event belongs at the top level")));
  EXPECT_THAT(faultsIn(std::string(100'000, '{')), ElementsAre(HasSubstr("nested at most")));
}

TEST_F(Faults, NamesLeadToTheirDeclarations) {
  EXPECT_THAT(faultsIn("let x = 1; task T(x) { x += Half(x); }"), ElementsAre());
  std::vector<std::pair<Position, Position>> links;
  for (const Mention& mention : analysis_->mentions)
    links.emplace_back(mention.position, mention.declaration);
  EXPECT_THAT(links,
              ::testing::UnorderedElementsAre(std::pair(23U, 18U), std::pair(28U, 0U), std::pair(33U, 18U)));
  ASSERT_EQ(analysis_->symbols.size(), 3);
  EXPECT_EQ(analysis_->symbols[1].end, 37);
  EXPECT_EQ(analysis_->symbols[2].kind, Symbol::Kind::Parameter);
}

}  // namespace
}  // namespace tamaya::script
