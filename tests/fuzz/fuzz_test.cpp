#include <fmt/format.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "files/disk.hpp"
#include "fuzz/targets.hpp"

namespace tamaya::fuzz {
namespace {

namespace fs = std::filesystem;

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
void PrintTo(const Target& target, std::ostream* out) { *out << target.name; }

namespace {

class Fuzzed : public ::testing::TestWithParam<Target> {};

TEST_P(Fuzzed, TakesItsSeedsAndSurvivesThemCutShort) {
  const Target& target = GetParam();
  const std::vector<std::string> seeds = target.seeds();
  std::vector<std::string> refusals;
  for (const std::string& seed : seeds) {
    if (std::string refusal = target.refusalOf(seed); !refusal.empty())
      refusals.push_back(std::move(refusal));
    target.refusalOf(seed.substr(0, seed.size() / 2));
  }
  // Some of the tests' files are bad on purpose. If most were refused, the target would reach little.
  EXPECT_LT(refusals.size() * 3, seeds.size() * 2) << fmt::format("{}", fmt::join(refusals, "\n"));
}

TEST_P(Fuzzed, SurvivesWhatOnceBrokeIt) {
  std::error_code error;
  const fs::path folder = fs::path(TAMAYA_SOURCE_DIR) / "tests/fuzz/findings" / GetParam().name;
  for (const fs::directory_entry& finding : fs::directory_iterator(folder, error))
    EXPECT_NO_THROW(GetParam().refusalOf(files::readFromDisk(finding).value())) << finding;
}

INSTANTIATE_TEST_SUITE_P(Targets, Fuzzed, ::testing::ValuesIn(targets()),
                         [](const auto& named) { return named.param.name; });

}  // namespace
}  // namespace tamaya::fuzz
