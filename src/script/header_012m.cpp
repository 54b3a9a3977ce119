#include "script/header_012m.hpp"

#include "base/text.hpp"
#include "files/path.hpp"
#include "script/number_text.hpp"
#include "script/syntax/scanner.hpp"
#include "script/syntax/sources.hpp"

namespace tamaya::script {
namespace {

using Text = std::u16string_view;

Text trimmed(Text text) {
  constexpr Text kUnwanted = u" \t\r\n\"";
  text.remove_prefix(std::min(text.find_first_not_of(kUnwanted), text.size()));
  return text.substr(0, text.find_last_not_of(kUnwanted) + 1);
}

std::vector<Text> commaSeparated(Text text) {
  std::vector<Text> items;
  for (Scanner scanner(text); !scanner.atEnd();) items.push_back(trimmed(scanner.takeUntil(',')));
  return items;
}

// Calls `visit` with each name outside comments and strings, and whether a # is before it.
template <class Visit>
void forEachName(Text text, Visit visit) {
  for (Scanner scanner(text); !scanner.atEnd();) {
    const bool isField = scanner.accept('#');
    if (isNameUnit(scanner.peek())) {
      const Text name = scanner.takeWhile(isNameUnit);
      scanner.skipBlanks();
      if (!visit(name, isField, scanner)) return;
    } else if (!scanner.skipComment() && !scanner.rawString()) {
      scanner.next();
    }
  }
}

Text takeValue(Scanner& scanner) { return scanner.accept('[') ? scanner.takeUntil(']') : Text(); }

class FieldReader {
 public:
  FieldReader(const std::string& path, Header& header, Header012m& extras)
      : path_(path), header_(header), extras_(extras) {}

  void read(Text field, Scanner& scanner) {
    const Text value = takeValue(scanner);
    if (field == u"TouhouDanmakufu" || field == u"東方弾幕風") readKind(value, scanner);
    if (field == u"Title" || field == u"Menu") header_.title = toUtf8(value);
    if (field == u"Text") header_.text = toUtf8(value);
    if (field == u"ReplayName") header_.replayName = toUtf8(value);
    if (field == u"PlayLevel") extras_.playLevel = toUtf8(value);
    if (field == u"Image") header_.image = pathOf(value);
    if (field == u"BGM") header_.music = pathOf(value);
    if (field == u"BackGround") readBackground(trimmed(value));
    if (field == u"Player") readPlayers(value);
    if (field == u"ScriptNextStep" && !extras_.attacks.empty()) step_ = extras_.attacks.back().step + 1;
    if (field == u"ScriptPath") extras_.attacks.push_back({pathOf(value), step_});
  }

 private:
  std::string pathOf(Text value) const {
    return trimmed(value).empty() ? "" : files::resolvePath(toUtf8(trimmed(value)), path_);
  }

  void readKind(Text value, const Scanner& scanner) {
    if (header_.kind) return;
    header_.kind = value == u"Stage"                                      ? ScriptKind::Stage
                   : value == u"Player"                                   ? ScriptKind::Player
                   : value == u"Plural" || scanner.isAhead(u"(連続再生)") ? ScriptKind::Plural
                                                                          : ScriptKind::Single;
  }

  void readBackground(Text value) {
    if (value == u"IceMountain") extras_.scenery = "ice";
    if (!value.starts_with(u"User")) return;
    extras_.scenery = "user";
    const std::size_t open = value.find('(');
    if (open == Text::npos) return;
    std::vector<Text> items = commaSeparated(value.substr(open + 1, value.rfind(')') - open - 1));
    items.resize(3);
    header_.background = pathOf(items[0]);
    extras_.scrollX = leadingReal(items[1]);
    extras_.scrollY = leadingReal(items[2]);
  }

  void readPlayers(Text value) {
    for (const Text item : commaSeparated(value)) {
      const std::string word = toUtf8(item);
      if (word.empty() || word == "DEFAULT") continue;
      header_.players.push_back(word == kAnyPlayer || word == kReimu || word == kMarisa ? word
                                                                                        : pathOf(item));
    }
  }

  const std::string& path_;
  Header& header_;
  Header012m& extras_;
  int step_ = 0;
};

}  // namespace

bool isWrittenFor012m(Text text) {
  bool isOld = false;
  forEachName(text, [&](Text name, bool isField, Scanner& scanner) {
    const Text value = isField ? trimmed(takeValue(scanner)) : Text();
    if (isField && name == u"ScriptVersion" && value == u"3") return false;
    isOld = isField ? (name == u"ScriptVersion" && value == u"2") || name == u"ScriptPathData"
                    : name == u"script_enemy_main" || name == u"script_stage_main" ||
                          name == u"script_player_main";
    return !isOld;
  });
  return isOld;
}

void readHeader012m(Text text, const std::string& path, Header& header, Header012m& extras) {
  header.version = Version::V012m;
  FieldReader reader(path, header, extras);
  forEachName(text, [&](Text name, bool isField, Scanner& scanner) {
    if (isField) reader.read(name, scanner);
    return true;
  });
}

std::optional<double> findStatedLife(Text text) {
  std::optional<double> life;
  const std::size_t mainBlock = text.find(u"script_enemy_main");
  forEachName(text.substr(mainBlock == Text::npos ? 0 : mainBlock), [&](Text name, bool, Scanner& scanner) {
    if (name == u"SetLife" && scanner.accept('(')) life = leadingReal(scanner.takeUntil(')'));
    return !life;
  });
  return life;
}

}  // namespace tamaya::script
