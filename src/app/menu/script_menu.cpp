#include "app/menu/script_menu.hpp"

#include <algorithm>
#include <utility>

#include "app/pictures.hpp"
#include "base/text.hpp"
#include "scene/text_markup.hpp"

namespace tamaya::app {
namespace {

constexpr int kRowHeight = 28;
constexpr int kRows = kBody.height / kRowHeight;
constexpr draw::Rect kList{kBody.x, kBody.y, 320, kBody.height};
constexpr draw::Rect kDetails{kBody.x + 332, kBody.y, kBody.width - 332, kBody.height};
constexpr int kPadding = 12;

// Titles and texts may hold the tags of a text object.
std::u16string plainText(const std::string& markup, char16_t lineBreak) {
  std::u16string text;
  for (const scene::TextPiece& piece : scene::parseMarkup(toUtf16(markup), true)) {
    if (piece.kind == scene::TextPiece::Kind::LineBreak) text += lineBreak;
    for (const char32_t character : piece.characters) {
      text += character <= 0xFFFF ? static_cast<char16_t>(character) : u'\uFFFD';
    }
  }
  return text;
}

struct KindLook {
  int rank;
  std::u16string_view name;
};

KindLook lookOf(const game::ListedScript& entry) {
  switch (entry.header.kind.value_or(script::ScriptKind::Player)) {
    case script::ScriptKind::Package: return {0, u"Package"};
    case script::ScriptKind::Stage: return {1, u"Stage"};
    case script::ScriptKind::Plural: return {2, u"Plural"};
    case script::ScriptKind::Single: return {3, u"Single"};
    case script::ScriptKind::Player: break;
  }
  return {4, u""};
}

}  // namespace

std::u16string titleOf(const game::ListedScript& script) {
  const std::u16string title = plainText(script.header.title, ' ');
  return title.empty() ? toUtf16(files::stemOf(script.path)) : title;
}

std::u16string textOf(const game::ListedScript& script, char16_t lineBreak) {
  return plainText(script.header.text, lineBreak);
}

std::vector<game::ListedScript> inMenuOrder(std::vector<game::ListedScript> scripts) {
  std::ranges::stable_sort(scripts, {}, [](const game::ListedScript& entry) { return lookOf(entry).rank; });
  return scripts;
}

ScriptMenu::ScriptMenu(Canvas& canvas, const Theme& theme, const files::FileSystem& files, Level level,
                       std::u16string subject, std::vector<game::ListedScript> entries)
    : canvas_(canvas),
      theme_(theme),
      files_(files),
      level_(level),
      subject_(std::move(subject)),
      entries_(inMenuOrder(std::move(entries))) {}

void ScriptMenu::step(const Moment& moment) {
  const world::Controls& controls = moment.controls;
  keys_.update(moment);
  moveCursor(controls.mouseWheel);
  if (keys_.fires(MenuAction::Click)) click(canvas_.toUnits(controls.mouseX, controls.mouseY));
  if (keys_.fires(MenuAction::Confirm) || keys_.fires(MenuAction::Enter)) state_ = State::Chosen;
  if (keys_.fires(MenuAction::Escape) || (level_ == Level::Players && keys_.fires(MenuAction::Cancel))) {
    state_ = State::Left;
  }
}

void ScriptMenu::moveCursor(int wheel) {
  if (keys_.fires(MenuAction::Up)) cursor_ = (cursor_ + count() - 1) % count();
  if (keys_.fires(MenuAction::Down)) cursor_ = (cursor_ + 1) % count();
  if (keys_.fires(MenuAction::Left)) cursor_ -= kRows;
  if (keys_.fires(MenuAction::Right)) cursor_ += kRows;
  cursor_ = std::clamp(cursor_ - std::clamp(wheel, -1, 1), 0, count() - 1);
  firstRow_ = std::clamp(firstRow_, cursor_ - kRows + 1, cursor_);
}

// The first click on a row selects it, and the second chooses it.
void ScriptMenu::click(draw::Vec2 point) {
  if (!contains(kList, point)) return;
  const int row = firstRow_ + (static_cast<int>(point.y) - kList.y) / kRowHeight;
  if (row == cursor_) state_ = State::Chosen;
  if (row < count()) cursor_ = row;
}

draw::RenderTargetPtr ScriptMenu::draw(render::Renderer& renderer, draw::Rect room) {
  const bool listsScripts = level_ == Level::Scripts;
  canvas_.begin(room);
  theme_.paintPage(
      canvas_, listsScripts ? u"Tamaya" : u"Choose a player", kGold, subject_,
      listsScripts
          ? u"↑ ↓  choose        Enter  play        F1  settings        F11  full screen        Esc  leave"
          : u"↑ ↓  choose        Enter  play        Esc  back");
  paintList();
  paintDetails(entries_[cursor_]);
  return canvas_.finish(renderer);
}

void ScriptMenu::paintList() {
  constexpr int kKindWidth = 56;
  canvas_.fill(kList, kPanel);
  for (int row = firstRow_; row < std::min(count(), firstRow_ + kRows); ++row) {
    const int top = kList.y + (row - firstRow_) * kRowHeight;
    const bool isCurrent = row == cursor_;
    if (isCurrent) paintCursor(canvas_, {kList.x, top, kList.width, kRowHeight});
    const draw::Rect line{kList.x + kPadding, top, kList.width - 2 * kPadding, kRowHeight};
    canvas_.label(titleOf(entries_[row]), {line.x, top, line.width - kKindWidth, kRowHeight},
                  {.size = 17, .color = isCurrent ? kGold : kInk});
    canvas_.label(lookOf(entries_[row]).name, line, {.size = 13, .color = kFaintInk, .alignsRight = true});
  }
  paintScrollBar(canvas_, {kList.x + kList.width - 3, kList.y, 3, kList.height}, firstRow_, kRows, count());
}

void ScriptMenu::paintDetails(const game::ListedScript& entry) {
  constexpr int kPathHeight = 24;
  canvas_.fill(kDetails, kPanel);
  const draw::Rect frame{kDetails.x, kDetails.y, kDetails.width, kDetails.width * 3 / 4};
  canvas_.fill(frame, {0, 0, 8, 150});
  if (std::exchange(pictureRow_, cursor_) != cursor_) picture_ = loadPicture(files_, entry.header.image);
  canvas_.picture(picture_ ? picture_ : theme_.defaultPicture(), frame);

  const int left = kDetails.x + kPadding;
  const int width = kDetails.width - 2 * kPadding;
  const int bottom = kDetails.y + kDetails.height - kPathHeight;
  int top = frame.y + frame.height + 8;
  top += 4 + canvas_.paragraph(titleOf(entry), {left, top, width, 44},
                               {.size = 17, .color = kGold, .bold = true});
  canvas_.paragraph(textOf(entry, '\n'), {left, top, width, bottom - top}, {.color = kInk});
  canvas_.label(toUtf16(files::fileNameOf(entry.path)), {left, bottom, width, kPathHeight},
                {.size = 13, .color = kFaintInk});
}

}  // namespace tamaya::app
