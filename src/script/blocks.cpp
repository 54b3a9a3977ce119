#include "script/blocks.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <unordered_set>

#include "base/text.hpp"
#include "files/file_system.hpp"
#include "script/syntax/scanner.hpp"
#include "script/syntax/sources.hpp"

namespace tamaya::script {
namespace {

// By BlockKind.
constexpr std::array<std::u16string_view, 6> kKeywords = {u"script_enemy", u"script_shot",   u"script_event",
                                                          u"script_stage", u"script_player", u"script_spell"};
constexpr std::u16string_view kMainSuffix = u"_main";

void skipSpace(Scanner& scanner) {
  do {
    scanner.takeWhile([](char16_t unit) { return unit <= u' ' || unit == u'\u3000'; });
  } while (scanner.skipComment());
}

// Up to and including the brace that closes the one ahead.
void skipBraces(Scanner& scanner) {
  for (int depth = 0; !scanner.atEnd();) {
    if (scanner.skipComment() || scanner.rawString()) continue;
    const char16_t unit = scanner.next();
    if (unit == '\\') scanner.next();
    if (unit == '\'' && scanner.peek(1) == '\'') scanner.skip(2);
    if (unit == '{') ++depth;
    if (unit == '}' && --depth == 0) return;
  }
}

class BlockFinder {
 public:
  BlockFinder(const files::FileSystem& files, const std::string& path) : files_(files), mainPath_(path) {
    if (!open(path)) throw Error("cannot read the script " + files.displayName(path));
  }

  std::vector<Block> run() {
    for (; !unread_.empty(); unread_.pop_front()) read(*unread_.front());
    return std::move(blocks_);
  }

 private:
  bool open(const std::string& path) {
    if (!opened_.insert(files::pathKey(path)).second) return true;
    std::optional<std::u16string> text = files_.readText(path);
    if (text) unread_.push_back(&sources_.add(path, files_.displayName(path), std::move(*text)));
    return text.has_value();
  }

  void read(const SourceFile& file) {
    for (Scanner scanner(file.text); !scanner.atEnd();) {
      if (scanner.accept('#')) {
        directive(file, scanner);
      } else if (isNameUnit(scanner.peek())) {
        word(file, scanner);
      } else if (!scanner.skipComment()) {
        scanner.next();
      }
    }
  }

  void directive(const SourceFile& file, Scanner& scanner) {
    const bool isInclude = scanner.takeWhile(isNameUnit).starts_with(u"include_");
    scanner.skipBlanks();
    if (scanner.accept('[')) scanner.takeUntil(']');
    const Position start = file.start + static_cast<Position>(scanner.offset());
    const std::optional<std::u16string_view> written = isInclude ? scanner.rawString() : std::nullopt;
    if (!written) return;
    const std::string path = files::resolvePath(toUtf8(*written), mainPath_);
    if (!open(path)) sources_.fail(start, "cannot find the included file " + files_.displayName(path));
  }

  void word(const SourceFile& file, Scanner& scanner) {
    std::u16string_view keyword = scanner.takeWhile(isNameUnit);
    const bool isMain = keyword.ends_with(kMainSuffix);
    if (isMain) keyword.remove_suffix(kMainSuffix.size());
    const auto* found = std::find(kKeywords.begin(), kKeywords.end(), keyword);
    if (found == kKeywords.end()) return;
    skipSpace(scanner);
    const std::u16string_view name = isMain ? u"" : scanner.takeWhile(isNameUnit);
    skipSpace(scanner);
    if (scanner.peek() != '{') return;
    blocks_.push_back(
        {static_cast<BlockKind>(found - kKeywords.begin()), toUtf8(name), file.path, scanner.offset()});
    skipBraces(scanner);
  }

  const files::FileSystem& files_;
  std::string mainPath_;
  Sources sources_;
  std::unordered_set<std::string> opened_;
  std::deque<const SourceFile*> unread_;
  std::vector<Block> blocks_;
};

}  // namespace

std::vector<Block> findBlocks(const files::FileSystem& files, const std::string& path) {
  return BlockFinder(files, files::normalisePath(path)).run();
}

std::string describeBlock(BlockKind kind, const std::string& name) {
  return toUtf8(kKeywords[static_cast<std::size_t>(kind)]) +
         (name.empty() ? toUtf8(kMainSuffix) : " " + name);
}

}  // namespace tamaya::script
