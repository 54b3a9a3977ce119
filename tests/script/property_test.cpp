#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "script/analysis.hpp"
#include "script/number_text.hpp"
#include "script/operations.hpp"
#include "script/program_writer.hpp"
#include "script/sandbox.hpp"
#include "script/table.hpp"

namespace tamaya::script {
namespace {

// The log, and whether an error ended it.
std::string outcome(Sandbox& sandbox, const std::string& script, bool optimise, int frames) {
  sandbox.options.optimise = optimise;
  const std::string log = sandbox.run(script, frames);
  return log.substr(0, std::min(log.find('!'), log.size() - 1) + 1);
}

class InEachDialect : public ::testing::TestWithParam<int> {
 protected:
  std::string randomScript(int seed) const { return ProgramWriter(seed, dialect_.extendedSyntax).script(); }

  Dialect dialect_ = std::array{Dialect(), kDialectPh3sx, kDialectPh3sx132}[GetParam()];
  Sandbox sandbox{dialect_};
};
INSTANTIATE_TEST_SUITE_P(Property, InEachDialect, ::testing::Range(0, 3));

TEST_P(InEachDialect, OptimisingChangesNothingThatAScriptSees) {
  sandbox.stepsInAFrame = 2'000'000;
  int finished = 0;
  constexpr int kScripts = 400;
  for (int seed = 0; seed < kScripts; ++seed) {
    const std::string script = randomScript(seed);
    ASSERT_NO_THROW(disassemble(*sandbox.compileText(script))) << script;
    const std::string plain = outcome(sandbox, script, false, 6);
    // Optimised code gets further before it has run for too long.
    if (plain.ends_with('!') &&
        std::string_view(sandbox.error.what()).find("too long") != std::string_view::npos)
      continue;
    ASSERT_EQ(outcome(sandbox, script, true, 6), plain) << script;
    finished += plain.ends_with('!') ? 0 : 1;
  }
  EXPECT_GT(finished, kScripts / 2);
}

// Without optimising, every task is run on every round, which makes that the model.
TEST(Property, SleepersWakeInTheirPlace) {
  EXPECT_TRUE(rc::check([] {
    const auto naps = *rc::gen::nonEmpty(
        rc::gen::container<std::vector<int>>(rc::gen::element(0, 1, 2, 3, 7, 255, 256, 257, 513)));
    std::string script = "let naps = [";
    for (const int nap : naps) script += std::to_string(nap) + ",";
    script += R"(];
      let count = 0;
      function Wait(n) { loop (n) { yield; } }
      task Sleeper {
        let id = count;
        count++;
        ascent (i in 0..3) {
          Wait(naps[(id + i) % length(naps)]);
          Log(id);
          if (count < 60 && id % 3 == i) { Sleeper; }
          if (count < 60 && id % 7 == i) { Send(id); }
        }
      }
      loop (8) { Sleeper; }
      @Event { loop (Message() % 3) { Sleeper; } Wait(Message() % 2); }
      @MainLoop { yield; Log("|"); })";
    Sandbox sandbox;
    RC_ASSERT(outcome(sandbox, script, true, 600) == outcome(sandbox, script, false, 600));
  }));
}

TEST_P(InEachDialect, DamagedScriptsRunOrFailWithAPlace) {
  sandbox.stepsInAFrame = 100'000;
  std::mt19937 random(1);
  for (int seed = 0; seed < 400; ++seed) {
    std::string script = randomScript(seed);
    const std::string piece = script.substr(random() % script.size(), random() % 4);
    script.replace(random() % script.size(), random() % 4, piece);
    const bool fails = sandbox.run(script, 2).find('!') != std::string::npos;
    const bool compiles = !fails || !sandbox.error.callStack.empty();
    ASSERT_EQ(analyse(sandbox.files, "/main.dnh", sandbox.library, sandbox.options)->faults.empty(), compiles)
        << script;
    if (!fails) continue;
    ASSERT_TRUE(sandbox.error.place.has_value()) << script;
  }
}

TEST(Property, ATableHoldsWhatAMapDoes) {
  EXPECT_TRUE(rc::check([] {
    Table<int> table;
    std::map<int, int> model;
    const auto nameOf = [](int number) {
      return number % 2 == 0 ? Value(number) : Value(std::to_string(number));
    };
    for (const int step :
         *rc::gen::scale(4, rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 150)))) {
      const int number = step / 3;
      if (step % 3 == 0) {
        table.erase(nameOf(number));
        model.erase(number);
      } else {
        RC_ASSERT(++table[nameOf(number)] == ++model[number]);
      }
    }
    RC_ASSERT(table.size() == model.size());
    for (int number = 0; number < 50; ++number)
      RC_ASSERT(table.contains(Value(std::to_string(number))) == model.contains(number));
    for (const auto& [name, count] : table) RC_ASSERT(model.at(name.toInt()) == count);
  }));
}

TEST(Property, NumbersAreWrittenAsCWritesThem) {
  std::mt19937 random(1);
  for (int round = 0; round < 20'000; ++round) {
    const double number =
        static_cast<int>(random()) / std::array{1.0, 8.0, 1000.0, 3e4, 1e9, 1e-5}[round % 6];
    const auto decimals = static_cast<int>(random() % 10);
    std::array<char, 64> expected{};
    std::snprintf(expected.data(), expected.size(), "%.*f", decimals, number);
    ASSERT_EQ(formatFloat(number, decimals), expected.data());
  }
}

TEST(Property, RemaindersAreThoseOfC) {
  std::mt19937 random(1);
  for (int round = 0; round < 20'000; ++round) {
    const double x = static_cast<double>(random()) / std::array{1.0, 7.0, 1e3, 1e7}[round % 4];
    const double y = static_cast<double>(1 + random() % 400) / (round % 5 == 0 ? 3 : 1);
    ASSERT_EQ(signedRemainder(x, y), std::fmod(x, y)) << x << " % " << y;
  }
}

TEST(Property, EqualValuesHashAlike) {
  EXPECT_TRUE(rc::check([](const std::vector<std::vector<int>>& rows, int extra) {
    const Value table = Value::array(rows);
    Value grown = Value::array(rows);
    RC_ASSERT(table == grown && table.hash() == grown.hash());
    grown.push(Value::array(std::vector{extra}));
    std::vector<std::vector<int>> longer = rows;
    longer.push_back({extra});
    RC_ASSERT(table != grown && grown.hash() == Value::array(longer).hash());
  }));
}

}  // namespace
}  // namespace tamaya::script
