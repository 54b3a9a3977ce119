// Plays every script under tests/cases, and compares what it prints and draws with what the original engine
// did. See tests/cases/README.md.

#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "assets/image_file.hpp"
#include "files/disk.hpp"
#include "support/played_game.hpp"

namespace tamaya {
namespace {

namespace fs = std::filesystem;

constexpr int kMostFrames = 20'000;
constexpr int kChannelTolerance = 8;

struct Case {
  fs::path script;
  bool usesGl = false;

  fs::path beside(const std::string& extension) const {
    return fs::path(script).replace_extension(extension);
  }
  std::string dialect() const { return script.parent_path().filename().string(); }

  // By the name that the script gave each.
  std::vector<std::string> pictures() const {
    std::vector<std::string> names;
    for (const fs::path& file : fs::directory_iterator(script.parent_path())) {
      if (file.extension() == ".png" && file.stem().stem() == script.stem()) {
        names.push_back(file.stem().extension().string().substr(1));
      }
    }
    return names;
  }
};

std::string nameOf(const Case& one) {
  std::string name = one.dialect() + "_" + one.script.stem().string() + (one.usesGl ? "_gl" : "");
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

std::ostream& operator<<(std::ostream& stream, const Case& one) { return stream << nameOf(one); }

std::vector<Case> allCases() {
  std::vector<Case> cases;
  for (const fs::path& script : fs::recursive_directory_iterator(testing::kSourceFolder / "tests/cases")) {
    if (!fs::exists(fs::path(script).replace_extension(".expected")) || script.extension() != ".dnh")
      continue;
    cases.push_back({script});
    if (!cases.back().pictures().empty()) cases.push_back({script, true});
  }
  return cases;
}

std::string contents(const fs::path& file) { return files::readFromDisk(file).value_or(""); }

// The lines that start with "= ", and then "! error" if a located error ended the game.
std::vector<std::string> play(const Case& one, testing::PlayedGame& game) {
  // ph3's harness is written so that ph3sx takes it too.
  const bool isPh3sx = one.dialect() == "ph3sx";
  if (isPh3sx) game.version = script::Version::Ph3sx;
  game.copy(testing::kSourceFolder / "tests/cases/harness" / (isPh3sx ? "ph3" : one.dialect()), "script");
  if (fs::exists(one.beside(".files"))) game.copy(one.beside(".files"), "script");
  game.copy(one.script, "script/case.dnh");
  const files::FileSystem laidOut({{"/", game.root()}});
  const script::Header header = script::readHeader(laidOut, "/script/case.dnh");
  const bool startsItself =
      header.kind == script::ScriptKind::Package || header.version == script::Version::V012m;
  game.usesGl = one.usesGl;
  std::string ending;
  try {
    game.start({startsItself ? "/script/case.dnh" : "/script/stage_package.dnh", "", 1, false});
    game.play(kMostFrames);
  } catch (const Error& error) {
    ending = error.place ? "! error" : error.describe();
    std::cout << error.describe() << "\n";
  }
  std::vector<std::string> lines = game.log;
  std::erase_if(lines, [](const std::string& line) { return !line.starts_with("= "); });
  if (!ending.empty()) lines.push_back(ending);
  return lines;
}

// Decimals may differ by a millionth, because the originals compute with 80 bits.
bool isSameLine(std::string_view got, std::string_view wanted) {
  const auto takeNumber = [](std::string_view& text) {
    const std::size_t length = std::min(text.find_first_not_of("0123456789."), text.size());
    std::string number(text.substr(0, length));
    text.remove_prefix(length);
    return number;
  };
  const auto decimals = [](const std::string& number) {
    return number.size() - std::min(number.find('.'), number.size());
  };
  while (!got.empty() && !wanted.empty()) {
    const std::string ours = takeNumber(got);
    const std::string theirs = takeNumber(wanted);
    if (ours != theirs) {
      if (decimals(ours) < 2 || decimals(ours) != decimals(theirs)) return false;
      if (std::abs(std::stod(ours) - std::stod(theirs)) > std::max(2e-6, std::stod(theirs) * 1e-6))
        return false;
    } else if (ours.empty()) {
      if (got.front() != wanted.front()) return false;
      got.remove_prefix(1);
      wanted.remove_prefix(1);
    }
  }
  return got == wanted;
}

void expectSamePicture(const draw::Image& got, const draw::Image& wanted) {
  ASSERT_EQ(got.bounds(), wanted.bounds());
  int drawn = 0;
  int different = 0;
  for (std::size_t i = 0; i < wanted.pixels().size(); ++i) {
    const draw::Color a = got.pixels()[i];
    const draw::Color b = wanted.pixels()[i];
    drawn += static_cast<int>(b != draw::kBlack);
    different += static_cast<int>(std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) >
                                  kChannelTolerance);
  }
  EXPECT_LE(different, std::max(8, drawn / 100));
}

class Recorded : public ::testing::TestWithParam<Case> {};

TEST_P(Recorded, Matches) {
  const Case& one = GetParam();
  testing::PlayedGame game;
  const std::vector<std::string> lines = play(one, game);

  std::istringstream expected(contents(one.beside(".expected")));
  std::size_t count = 0;
  for (std::string wanted; std::getline(expected, wanted); ++count) {
    ASSERT_PRED2(isSameLine, count < lines.size() ? lines[count] : "(nothing)", wanted);
  }
  ASSERT_GT(count, 0U);
  ASSERT_EQ(lines.size(), count);

  for (const std::string& name : one.pictures()) {
    SCOPED_TRACE(name);
    expectSamePicture(assets::decodeImage(contents(game.root() / ("script/snap-" + name + ".bmp"))),
                      assets::decodeImage(contents(one.beside("." + name + ".png"))));
  }
}

INSTANTIATE_TEST_SUITE_P(Cases, Recorded, ::testing::ValuesIn(allCases()),
                         [](const auto& named) { return nameOf(named.param); });

}  // namespace
}  // namespace tamaya
