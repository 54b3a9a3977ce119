#include "app/menu/error_screen.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "scene/text_layout.hpp"

namespace tamaya::app {
namespace {

constexpr int kPadding = 14;
constexpr Pen kCodePen{.size = 16, .color = kInk, .font = u"MS Gothic"};
constexpr int kColumnsBeforeCaret = 48;

// The source line from shortly before the column, and under it a caret.
std::u16string excerptOf(const Place& place) {
  std::u16string line = toUtf16(place.sourceLine);
  std::ranges::replace(line, u'\t', u' ');
  const std::size_t column = std::min<std::size_t>(std::max(place.column, 1) - 1, line.size());
  const auto widthBefore = [&](std::size_t from) {
    return scene::halfWidthLength(line.substr(from, column - from));
  };
  std::size_t start = std::min(line.find_first_not_of(' '), column);
  if (column - start > kColumnsBeforeCaret) start = column - kColumnsBeforeCaret;
  while (widthBefore(start) > kColumnsBeforeCaret) ++start;
  return line.substr(start) + u'\n' + std::u16string(widthBefore(start), ' ') + u'^';
}

}  // namespace

ErrorScreen::ErrorScreen(Canvas& canvas, const Theme& theme, const Error& error, std::u16string_view heading,
                         std::u16string_view hints)
    : canvas_(canvas), theme_(theme), heading_(heading), hints_(hints), message_(toUtf16(error.what())) {
  if (const std::optional<Place>& place = error.place) {
    place_ = toUtf16(fmt::format("{}:{}:{}", place->file, place->line, place->column));
    if (!place->sourceLine.empty()) excerpt_ = excerptOf(*place);
  }
  for (const std::string& call : error.callStack) calls_ += toUtf16("in " + call + "\n");
}

draw::RenderTargetPtr ErrorScreen::draw(render::Renderer& renderer, draw::Rect room) {
  constexpr int kLineHeight = 20;
  canvas_.begin(room);
  theme_.paintPage(canvas_, heading_, kAlarm, u"", hints_);
  canvas_.fill(kBody, kPanel);

  draw::Rect rest{kBody.x + kPadding, kBody.y + kPadding, kBody.width - 2 * kPadding,
                  kBody.height - 2 * kPadding};
  const auto moveDown = [&rest](int height) {
    rest.y += height;
    rest.height -= height;
  };
  const auto addParagraph = [&](const std::u16string& text, int mostHeight, const Pen& pen) {
    if (!text.empty())
      moveDown(kPadding + canvas_.paragraph(text, {rest.x, rest.y, rest.width, mostHeight}, pen));
  };
  addParagraph(message_, 5 * kLineHeight, {.size = 19, .color = kInk, .bold = true});
  addParagraph(place_, 3 * kLineHeight, {.size = 15, .color = kGold});
  if (!excerpt_.empty()) {
    const std::u16string_view lines = excerpt_;
    const std::size_t lineEnd = lines.rfind('\n');
    Pen caretPen = kCodePen;
    caretPen.color = kAlarm;
    canvas_.fill({kBody.x, rest.y - 4, kBody.width, 2 * kLineHeight + 4}, {0, 0, 0, 140});
    canvas_.label(lines.substr(0, lineEnd), {rest.x, rest.y, rest.width, kLineHeight}, kCodePen);
    canvas_.label(lines.substr(lineEnd + 1), {rest.x, rest.y + kLineHeight, rest.width, kLineHeight},
                  caretPen);
    moveDown(2 * kLineHeight + kPadding);
  }
  addParagraph(calls_, rest.height, {.color = kFaintInk});
  return canvas_.finish(renderer);
}

}  // namespace tamaya::app
