#include "app/inspector/inspector.hpp"

#include <fmt/core.h>

#include "api/session.hpp"
#include "app/inspector/list_panels.hpp"
#include "app/inspector/object_panel.hpp"
#include "app/inspector/widgets.hpp"
#include "scene/hitbox_painter.hpp"
#include "window/letterbox.hpp"

namespace tamaya::app {
namespace {

constexpr draw::Color kGround{16, 15, 34};
constexpr std::array<const char*, Transport::kSpeeds.size()> kSpeedNames{"1/8 ×", "1/4 ×", "1/2 ×", "1 ×",
                                                                         "2 ×",   "4 ×",   "8 ×"};

void beginPane(const char* name, draw::Vec2 corner, draw::Vec2 size) {
  ImGui::SetNextWindowPos(toIm(corner));
  ImGui::SetNextWindowSize(toIm(size));
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
}

template <class Show>
void showTab(const char* title, bool comesForward, Show show) {
  if (!ImGui::BeginTabItem(title, nullptr, comesForward ? ImGuiTabItemFlags_SetSelected : 0)) return;
  show();
  ImGui::EndTabItem();
}

scene::FlatMap zoomTo(draw::Rect area, float zoom, float density) {
  return {{zoom / density, 0}, {0, zoom / density}, vectorOf(area.x, area.y) / density};
}

}  // namespace

struct Inspector::Panels {
  ObjectPanel objects;
  ImGuiTextFilter dataFilter;
};

Inspector::Inspector(Timeline& timeline, Transport& transport, Profiler& profiler, float density)
    : timeline_(timeline),
      transport_(transport),
      profiler_(profiler),
      density_(density),
      gui_(density),
      panels_(std::make_unique<Panels>()) {}

Inspector::~Inspector() = default;

bool Inspector::take(const SDL_Event& event) {
  if (event.type != SDL_KEYDOWN) return gui_.take(event);
  const bool isFirst = event.key.repeat == 0;
  switch (event.key.keysym.scancode) {
    case SDL_SCANCODE_F4: showsHitboxes_ = showsHitboxes_ != isFirst; break;
    case SDL_SCANCODE_F5: transport_.isPaused = transport_.isPaused != isFirst; break;
    case SDL_SCANCODE_F6: transport_.stepBack(timeline_); break;
    case SDL_SCANCODE_F7: transport_.stepForwards(timeline_); break;
    case SDL_SCANCODE_F8: transport_.speed = std::max(transport_.speed - 1, 0); break;
    case SDL_SCANCODE_F9:
      transport_.speed = std::min<int>(transport_.speed + 1, kSpeedNames.size() - 1);
      break;
    default: return gui_.take(event);
  }
  return true;
}

world::Controls Inspector::toGame(world::Controls controls) const {
  const draw::Vec2 mouse = vectorOf(controls.mouseX, controls.mouseY);
  if (!contains(pictureArea_, mouse)) {
    controls.mouseButtons = {};
    controls.mouseWheel = 0;
  }
  const draw::Vec2 onScreen = (mouse - vectorOf(pictureArea_.x, pictureArea_.y)) / zoom_;
  controls.mouseX = static_cast<int>(std::floor(onScreen.x));
  controls.mouseY = static_cast<int>(std::floor(onScreen.y));
  return controls;
}

draw::Rect Inspector::pictureRoom(draw::Rect room) const {
  constexpr int kLeastSide = 16;
  return {0, 0, std::max(room.width - static_cast<int>(kPanelWidth * density_), kLeastSide),
          std::max(room.height - static_cast<int>(kBarHeight * density_), kLeastSide)};
}

const draw::RenderTargetPtr& Inspector::draw(render::Renderer& renderer, draw::Rect room,
                                             const draw::RenderTargetPtr& picture) {
  const draw::Rect left = pictureRoom(room);
  pictureArea_ = window::letterbox(picture->width(), picture->height(), left.width, left.height);
  zoom_ = static_cast<float>(std::max(pictureArea_.width, 1)) / static_cast<float>(picture->width());
  list_.reset();
  list_.clear(kGround);
  list_.clear(draw::kBlack, left);
  drawOpaque(renderer, picture, pictureArea_, list_);
  // While the game catches up, the picture is of another frame.
  const game::Game* game = timeline_.isCatchingUp() ? nullptr : timeline_.game();
  if (game != nullptr && showsHitboxes_)
    scene::paintHitboxes(game->view(), list_, zoomTo(pictureArea_, zoom_, 1));

  gui_.begin(room);
  const draw::Vec2 split = vectorOf(left.width, left.height) / density_;
  ImGui::GetBackgroundDrawList()->PushClipRect({0, 0}, toIm(split));
  beginPane("panel", {split.x, 0}, {kPanelWidth, split.y + kBarHeight});
  showTabs(game);
  ImGui::End();
  beginPane("bar", {0, split.y}, {split.x, kBarHeight});
  showBar();
  showOptions();
  ImGui::End();
  ImGui::GetBackgroundDrawList()->PopClipRect();
  gui_.finish(list_);

  if (!target_ || target_->bounds() != room) target_ = draw::RenderTarget::create(room.width, room.height);
  renderer.render(list_, target_);
  return target_;
}

void Inspector::showTabs(const game::Game* game) {
  const scene::FlatMap zoom = zoomTo(pictureArea_, zoom_, density_);
  const ImGuiIO& io = ImGui::GetIO();
  const bool picks =
      transport_.isPaused && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !io.WantCaptureMouse;
  if (picks) panels_->objects.pick((fromIm(io.MousePos) - zoom.origin) / zoom.x.x);
  const auto ifRunning = [&](auto show) {
    return [this, game, show] {
      game != nullptr
          ? show()
          : showWrapped(timeline_.error() ? "Step back to see the frame before the error." : "Replaying...");
    };
  };
  if (!ImGui::BeginTabBar("tabs")) return;
  showTab("Objects", picks, ifRunning([&] { panels_->objects.show(*game, profiler_.probe(), zoom); }));
  showTab("Tasks", false, ifRunning([&] { showTasks(profiler_.probe()); }));
  showTab("Common data", false,
          ifRunning([&] { showCommonData(game->session().commonData, panels_->dataFilter); }));
  showTab("Time", false, [&] { time_.show(profiler_); });
  showTab("Log", false, [&] { showLog(timeline_); });
  ImGui::EndTabBar();
}

void Inspector::showBar() {
  constexpr float kButtonWidth = 56;
  constexpr float kSpeedWidth = 68;
  if (ImGui::Button(transport_.isPaused ? "Play###pause" : "Pause###pause", {kButtonWidth, 0}))
    transport_.isPaused = !transport_.isPaused;
  showTip("F5");
  ImGui::PushButtonRepeat(true);
  ImGui::SameLine();
  if (ImGui::ArrowButton("back", ImGuiDir_Left)) transport_.stepBack(timeline_);
  showTip("One frame back (F6)");
  ImGui::SameLine();
  if (ImGui::ArrowButton("forwards", ImGuiDir_Right)) transport_.stepForwards(timeline_);
  showTip("One frame on (F7)");
  ImGui::PopButtonRepeat();

  ImGui::SameLine();
  ImGui::SetNextItemWidth(-kSpeedWidth - ImGui::GetStyle().ItemSpacing.x);
  auto frame = static_cast<int>(timeline_.hasEnded() ? timeline_.frame() : timeline_.target());
  const std::string format = fmt::format("frame %d of {}", timeline_.length());
  if (ImGui::SliderInt("##frame", &frame, 0, static_cast<int>(timeline_.length()), format.c_str(),
                       ImGuiSliderFlags_AlwaysClamp))
    timeline_.seek(frame);
  if (ImGui::IsItemActive()) transport_.isPaused = true;
  ImGui::SameLine();
  ImGui::SetNextItemWidth(kSpeedWidth);
  ImGui::Combo("##speed", &transport_.speed, kSpeedNames.data(), kSpeedNames.size());
  showTip("Slower (F8) or faster (F9)");
}

void Inspector::showOptions() {
  ImGui::Checkbox("Hitboxes", &showsHitboxes_);
  showTip(
      "F4. Red harms the player, who is green and grazes within violet. Blue harms enemies, who are yellow.");
  ImGui::SameLine();
  if (bool watches = timeline_.watchesFiles(); ImGui::Checkbox("Watch files", &watches))
    timeline_.setWatchesFiles(watches);
  ImGui::SameLine();
  ImGui::Checkbox("Run unfocused", &transport_.runsWithoutFocus);
  ImGui::SameLine();
  if (ImGui::Button("Reload")) timeline_.reload();
  showTip("Read the files again, and replay up to this frame");
  ImGui::SameLine();
  if (ImGui::Button("Restart")) timeline_.startAnew();
  showTip("Read the files again, and forget the input");
  if (!timeline_.hasScratchSaves()) return;
  ImGui::SameLine();
  showText("Not saving", kFaintInk);
  showTip("A game that is replayed writes to a scratch copy of its saves.");
}

}  // namespace tamaya::app
