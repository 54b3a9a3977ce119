#include "app/menu/launcher.hpp"

#include <algorithm>
#include <utility>

#include "app/pictures.hpp"

namespace tamaya::app {
namespace {

constexpr int kColumns = 4;
constexpr int kRowsInView = 2;
constexpr int kGap = 8;
constexpr int kCardWidth = (kBody.width - (kColumns - 1) * kGap) / kColumns;
constexpr int kPictureHeight = kCardWidth * 3 / 4;
constexpr int kCaptionHeight = 24;
constexpr int kHeadingHeight = 24;
constexpr int kRowHeight = kHeadingHeight + kPictureHeight + kCaptionHeight;
constexpr int kTop = kBody.y - 12;
constexpr draw::Rect kDetails{kBody.x, kBody.y + kBody.height - 58, kBody.width, 58};
constexpr draw::Rect kSettingsButton{kBody.x + kBody.width - 92, 447, 92, 24};

}  // namespace

Launcher::Launcher(Canvas& canvas, const Theme& theme, std::vector<Shelf> shelves, int cursor)
    : canvas_(canvas), theme_(theme), shelves_(std::move(shelves)), cursor_(cursor) {
  for (std::size_t shelf = 0; shelf < shelves_.size(); ++shelf) {
    const int firstRow = slots_.empty() ? 0 : slots_.back().row + 1;
    int place = 0;
    for (Card& card : shelves_[shelf].cards) {
      slots_.push_back({std::move(card), shelf, firstRow + place / kColumns, place % kColumns});
      ++place;
    }
  }
  cursor_ = std::max(std::min(cursor_, count() - 1), 0);
  if (!slots_.empty()) firstRow_ = std::max(slots_[cursor_].row - kRowsInView + 1, 0);
}

bool Launcher::isInView(const Slot& slot) const {
  return slot.row >= firstRow_ && slot.row < firstRow_ + kRowsInView;
}

draw::Rect Launcher::areaOf(const Slot& slot) const {
  return {kBody.x + slot.column * (kCardWidth + kGap),
          kTop + (slot.row - firstRow_) * kRowHeight + kHeadingHeight, kCardWidth,
          kPictureHeight + kCaptionHeight};
}

void Launcher::step(const Moment& moment) {
  keys_.update(moment);
  const draw::Vec2 mouse = canvas_.toUnits(moment.held.mouseX, moment.held.mouseY);
  if (keys_.fires(MenuAction::Escape)) wish_ = Wish::Quit;
  if (keys_.fires(MenuAction::Click) && contains(kSettingsButton, mouse)) wish_ = Wish::Settings;
  if (slots_.empty()) return;

  point(mouse);
  if (keys_.fires(MenuAction::Left)) cursor_ = (cursor_ + count() - 1) % count();
  if (keys_.fires(MenuAction::Right)) cursor_ = (cursor_ + 1) % count();
  if (keys_.fires(MenuAction::Up) || moment.held.mouseWheel > 0) moveByRows(-1);
  if (keys_.fires(MenuAction::Down) || moment.held.mouseWheel < 0) moveByRows(1);
  const Slot& current = slots_[cursor_];
  firstRow_ = std::clamp(firstRow_, current.row - kRowsInView + 1, current.row);
  if (keys_.fires(MenuAction::Confirm) || keys_.fires(MenuAction::Enter)) wish_ = Wish::Play;
  if (keys_.fires(MenuAction::Delete) && shelves_[current.shelf].canForget) wish_ = Wish::Forget;
}

void Launcher::moveByRows(int rows) {
  const int row = slots_[cursor_].row + rows;
  const int column = slots_[cursor_].column;
  for (int index = 0; index < count(); ++index) {
    if (slots_[index].row == row && slots_[index].column <= column) cursor_ = index;
  }
}

// A mouse that lies still leaves the cursor to the keys.
void Launcher::point(draw::Vec2 mouse) {
  const bool isClick = keys_.fires(MenuAction::Click);
  if (std::exchange(mouse_, mouse).value_or(mouse) == mouse && !isClick) return;
  for (int index = 0; index < count(); ++index) {
    if (!isInView(slots_[index]) || !contains(areaOf(slots_[index]), mouse)) continue;
    cursor_ = index;
    if (isClick) wish_ = Wish::Play;
  }
}

draw::RenderTargetPtr Launcher::draw(render::Renderer& renderer, draw::Rect room) {
  constexpr int kPadding = 12;
  const bool canForget = !slots_.empty() && shelves_[slots_[cursor_].shelf].canForget;
  canvas_.begin(room);
  theme_.paintPage(canvas_, u"Tamaya", kGold, u"Drop a game's folder or zip here",
                   std::u16string(u"Enter  play        ") + (canForget ? u"Delete  forget        " : u"") +
                       u"F11  full screen        Esc  quit");
  canvas_.fill(kSettingsButton, kPanel);
  canvas_.label(u"F1  Settings",
                {kSettingsButton.x + 10, kSettingsButton.y, kSettingsButton.width, kSettingsButton.height},
                {.color = kInk});
  if (slots_.empty()) return canvas_.finish(renderer);

  for (int index = 0; index < count(); ++index) {
    if (isInView(slots_[index])) paintCard(slots_[index], index == cursor_);
  }
  paintScrollBar(
      canvas_,
      {kBody.x + kBody.width + kGap, kTop + kHeadingHeight, 3, kRowsInView * kRowHeight - kHeadingHeight},
      firstRow_, kRowsInView, slots_.back().row + 1);

  const Card& card = slots_[cursor_].card;
  const int width = kDetails.width - 2 * kPadding;
  canvas_.fill(kDetails, kPanel);
  canvas_.label(card.title, {kDetails.x + kPadding, kDetails.y + 6, width, 24},
                {.size = 17, .color = kGold, .bold = true});
  canvas_.label(card.text, {kDetails.x + kPadding, kDetails.y + 30, width, 20}, {.color = kInk});
  return canvas_.finish(renderer);
}

void Launcher::paintCard(Slot& slot, bool isCurrent) {
  const draw::Rect area = areaOf(slot);
  const bool beginsShelf = &slot == slots_.data() || (&slot)[-1].shelf != slot.shelf;
  if (slot.column == 0 && (beginsShelf || slot.row == firstRow_)) {
    canvas_.label(shelves_[slot.shelf].title, {area.x, area.y - kHeadingHeight, kBody.width, kHeadingHeight},
                  {.size = 13, .color = kFaintInk, .bold = true});
  }
  if (const auto load = std::exchange(slot.card.loadPicture, {})) slot.picture = load();
  if (isCurrent) canvas_.fill({area.x - 2, area.y - 2, area.width + 4, area.height + 4}, kGold);
  canvas_.fill(area, isCurrent ? draw::Color{58, 34, 84} : draw::Color{28, 26, 58});
  canvas_.cover(slot.picture ? slot.picture : theme_.defaultPicture(),
                {area.x, area.y, area.width, kPictureHeight});
  canvas_.label(slot.card.title, {area.x + 6, area.y + kPictureHeight, area.width - 12, kCaptionHeight},
                {.color = isCurrent ? kGold : kInk});
}

}  // namespace tamaya::app
