#include "app/menu/settings_screen.hpp"

#include <SDL_keyboard.h>

#include <algorithm>

#include "app/devices/scan_codes.hpp"
#include "app/pictures.hpp"
#include "base/text.hpp"

namespace tamaya::app {
namespace {

enum Option {
  kVolume,
  kMusic,
  kEffects,
  kFullScreen,
  kWindowSize,
  kScaling,
  kDeadZone,
  kReset,
  kOptionCount
};

constexpr std::array<std::u16string_view, kOptionCount> kTitles{
    u"Volume",      u"Music",   u"Effects",         u"Full screen",
    u"Window size", u"Scaling", u"Stick dead zone", u"Restore the defaults"};
constexpr std::array<std::u16string_view, 3> kScalingTitles{u"Smooth", u"Sharp", u"Whole steps"};

constexpr int kRowCount = kOptionCount + static_cast<int>(kActions.size());
constexpr int kRowHeight = 32;
constexpr int kPadding = 12;
constexpr int kPercentStep = 5;
constexpr draw::Rect kOptionPanel{kBody.x, kBody.y, 300, kBody.height};
constexpr draw::Rect kActionPanel{kBody.x + 312, kBody.y, kBody.width - 312, kBody.height};
constexpr int kBarLeft = kOptionPanel.x + 150;
constexpr int kBarWidth = 92;
constexpr int kKeyLeft = kActionPanel.x + 100;
constexpr int kPadLeftEdge = kActionPanel.x + 200;
constexpr Pen kHeadingPen{.size = 13, .color = kFaintInk};

// Each panel's first row is its heading.
draw::Rect areaOf(int row) {
  const bool isAction = row >= kOptionCount;
  const draw::Rect panel = isAction ? kActionPanel : kOptionPanel;
  return {panel.x, panel.y + kRowHeight * (1 + row - (isAction ? kOptionCount : 0)), panel.width, kRowHeight};
}

draw::Rect padded(draw::Rect area) {
  return {area.x + kPadding, area.y, area.width - 2 * kPadding, area.height};
}

struct Percentage {
  int* value = nullptr;
  int least = 0;
  int most = 100;
};

Percentage percentageAt(int row, Settings& settings) {
  switch (row) {
    case kVolume: return {&settings.volume};
    case kMusic: return {&settings.musicVolume};
    case kEffects: return {&settings.effectsVolume};
    case kDeadZone: return {&settings.deadZone, Settings::kLeastDeadZone, Settings::kMostDeadZone};
    default: return {};
  }
}

std::u16string choiceAt(int row, const Settings& settings) {
  if (row == kFullScreen) return settings.fullScreen ? u"On" : u"Off";
  if (row == kScaling) return std::u16string(kScalingTitles[static_cast<std::size_t>(settings.scaling)]);
  if (row != kWindowSize) return u"";
  return settings.windowScale == 0 ? u"Automatic" : toUtf16(std::to_string(settings.windowScale)) + u" ×";
}

}  // namespace

bool SettingsScreen::take(const SDL_Event& event) {
  if (!isListening_ || event.type != SDL_KEYDOWN || event.key.repeat != 0) return false;
  const SDL_Scancode key = event.key.keysym.scancode;
  const std::size_t action = cursor_ - kOptionCount;
  if (directInputCode(key) == 0) return true;
  if (key != SDL_SCANCODE_ESCAPE || kActions[action].standard.key == key)
    settings_.bindings.setKey(action, key);
  isListening_ = false;
  return true;
}

void SettingsScreen::step(const Moment& moment) {
  const Settings before = settings_;
  keys_.update(moment);
  if (awaitsRelease_) {
    awaitsRelease_ = moment.held.pad.any();
  } else if (isListening_) {
    listenToPad(moment);
  } else {
    if (keys_.fires(MenuAction::Click)) click(canvas_.toUnits(moment.held.mouseX, moment.held.mouseY));
    navigate();
  }
  if (settings_ != before) onChange_();
}

void SettingsScreen::listenToPad(const Moment& moment) {
  isListening_ = moment.held.pad.none() && !keys_.fires(MenuAction::Click);
  awaitsRelease_ = moment.held.pad.any();
  for (int code = 0; code < static_cast<int>(moment.held.pad.size()); ++code) {
    if (moment.held.pad[code]) return settings_.bindings.setPad(cursor_ - kOptionCount, code);
  }
}

void SettingsScreen::navigate() {
  if (keys_.fires(MenuAction::Escape) || keys_.fires(MenuAction::Cancel)) isOver_ = true;
  if (isListening_) return;
  if (keys_.fires(MenuAction::Up)) cursor_ = (cursor_ + kRowCount - 1) % kRowCount;
  if (keys_.fires(MenuAction::Down)) cursor_ = (cursor_ + 1) % kRowCount;
  if (keys_.fires(MenuAction::Left)) change(-1);
  if (keys_.fires(MenuAction::Right)) change(1);
  if (keys_.fires(MenuAction::Confirm) || keys_.fires(MenuAction::Enter)) change(0);
}

void SettingsScreen::click(draw::Vec2 point) {
  for (int row = 0; row < kRowCount; ++row) {
    if (!contains(areaOf(row), point)) continue;
    cursor_ = row;
    change(0);
    const Percentage percentage = percentageAt(row, settings_);
    if (percentage.value == nullptr || point.x < kBarLeft - kPadding) return;
    const int steps = static_cast<int>(std::lround((point.x - kBarLeft) / kBarWidth * 100 / kPercentStep));
    *percentage.value = std::clamp(steps * kPercentStep, percentage.least, percentage.most);
  }
}

void SettingsScreen::change(int direction) {
  const auto turned = [&](int value, int count) {
    return (value + count + (direction < 0 ? -1 : 1)) % count;
  };
  if (const Percentage percentage = percentageAt(cursor_, settings_); percentage.value != nullptr)
    *percentage.value =
        std::clamp(*percentage.value + direction * kPercentStep, percentage.least, percentage.most);
  if (cursor_ == kFullScreen) settings_.fullScreen = !settings_.fullScreen;
  if (cursor_ == kWindowSize)
    settings_.windowScale = turned(settings_.windowScale, Settings::kLargestWindowScale + 1);
  if (cursor_ == kScaling)
    settings_.scaling =
        static_cast<Scaling>(turned(static_cast<int>(settings_.scaling), kScalingTitles.size()));
  if (cursor_ == kReset && direction == 0) settings_ = {};
  if (cursor_ >= kOptionCount && direction == 0) isListening_ = awaitsRelease_ = true;
}

draw::RenderTargetPtr SettingsScreen::draw(render::Renderer& renderer, draw::Rect room) {
  canvas_.begin(room);
  theme_.paintPage(canvas_, u"Settings", kGold, u"",
                   isListening_ ? u"Press a key or a gamepad's button        Esc  keep the old one"
                   : cursor_ < kOptionCount ? u"↑ ↓  choose        ← →  change        Esc  back"
                                            : u"↑ ↓  choose        Enter  change        Esc  back");
  canvas_.fill(kOptionPanel, kPanel);
  canvas_.fill(kActionPanel, kPanel);
  paintCursor(canvas_, areaOf(cursor_));
  paintOptions();
  paintActions();
  return canvas_.finish(renderer);
}

void SettingsScreen::paintOptions() {
  canvas_.label(u"Sound and picture",
                padded({kOptionPanel.x, kOptionPanel.y, kOptionPanel.width, kRowHeight}), kHeadingPen);
  for (int row = 0; row < kOptionCount; ++row) {
    const draw::Rect line = padded(areaOf(row));
    const draw::Color color = row == cursor_ ? kGold : kInk;
    canvas_.label(kTitles[row], line, {.size = 17, .color = color});
    std::u16string value = choiceAt(row, settings_);
    if (const int* percent = percentageAt(row, settings_).value) {
      const int middle = line.y + kRowHeight / 2;
      const int filled = kBarWidth * *percent / 100;
      canvas_.fill({kBarLeft, middle - 2, kBarWidth, 4}, {255, 255, 255, 40});
      canvas_.fill({kBarLeft, middle - 2, filled, 4}, color);
      canvas_.fill({kBarLeft + filled - 2, middle - 6, 4, 12}, color);
      value = toUtf16(std::to_string(*percent)) + u"%";
    }
    canvas_.label(value, line, {.size = 15, .color = color, .alignsRight = true});
  }
}

void SettingsScreen::paintActions() {
  const auto paintRow = [&](int top, std::u16string_view title, std::u16string_view key,
                            std::u16string_view pad, Pen pen) {
    canvas_.label(title, {kActionPanel.x + kPadding, top, kKeyLeft - kActionPanel.x - kPadding, kRowHeight},
                  pen);
    pen.size = std::min(pen.size, 15);
    const int right = kActionPanel.x + kActionPanel.width;
    canvas_.label(key, {kKeyLeft, top, (pad.empty() ? right : kPadLeftEdge) - kKeyLeft, kRowHeight}, pen);
    canvas_.label(pad, {kPadLeftEdge, top, right - kPadLeftEdge, kRowHeight}, pen);
  };
  paintRow(kActionPanel.y, u"Controls", u"Keyboard", u"Gamepad", kHeadingPen);
  for (int row = kOptionCount; row < kRowCount; ++row) {
    const Binding& binding = settings_.bindings.ofAction[row - kOptionCount];
    const bool isAsking = isListening_ && row == cursor_;
    paintRow(areaOf(row).y, kActions[row - kOptionCount].title,
             isAsking ? u"Press a key or button…" : toUtf16(keyLabel(binding.key)),
             isAsking ? u"" : toUtf16(padName(binding.pad)),
             {.size = 17, .color = row == cursor_ ? kGold : kInk});
  }
}

}  // namespace tamaya::app
