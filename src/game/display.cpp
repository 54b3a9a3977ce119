#include "game/display.hpp"

#include <algorithm>
#include <tamaya/render/renderer.hpp>

#include "assets/assets.hpp"
#include "render/effect/pixel_shader.hpp"
#include "scene/hitbox_painter.hpp"
#include "world/text_object.hpp"

namespace tamaya::game {
namespace {

constexpr std::size_t kMostWaitingJobs = 256;
// One object seldom covers its target.
constexpr int kPixelsForAStepOfOneObject = 4;
constexpr int kStepsForAReadPixel = 8;
constexpr int kStepsForAMeasuredLetter = 20;

// What a job costs, whether or not it is ever rendered.
std::int64_t stepsOf(const draw::DrawList& list, const draw::RenderTarget& target, int pixelsForAStep) {
  constexpr std::size_t kStepsForAPart = 50;
  const std::size_t parts = list.vertices().size() + list.clipVertices().size() + list.sprites().size() +
                            list.circles().size() + list.commands().size();
  return static_cast<std::int64_t>(kStepsForAPart * parts) +
         target.width() * target.height() / pixelsForAStep;
}

bool samples(const draw::DrawList& list, const draw::RenderTargetPtr& target) {
  const auto commands = list.commands();
  return std::any_of(commands.begin(), commands.end(),
                     [&](const draw::Command& command) { return draw::samples(command.state, target); });
}

}  // namespace

Display::Display(assets::Assets& assets, draw::Rect screen, std::function<render::Renderer&()> renderer,
                 std::function<scene::View()> view)
    : assets_(assets),
      renderer_(std::move(renderer)),
      view_(std::move(view)),
      painter_(assets),
      screen_(draw::RenderTarget::create(screen.width, screen.height)) {
  standingTargets_.push_back(assets.pictures.createTarget(kTransitionTarget, screen.width, screen.height));
  for (int index = 0; index < kReservedTargets; ++index) {
    standingTargets_.push_back(
        assets.pictures.createTarget(reservedTarget(index), screen.width, screen.height));
  }
}

// Jobs on a target that is about to be cleared matter only if a later job samples it.
void Display::dropOverwritten(const draw::RenderTargetPtr& target) {
  for (auto job = jobs_.end(); job != jobs_.begin();) {
    --job;
    if (job->target == target) {
      spareLists_.push_back(std::move(job->list));
      job = jobs_.erase(job);
    } else if (samples(job->list, target)) {
      return;
    }
  }
}

draw::DrawList& Display::beginJob(const draw::RenderTargetPtr& target, bool clears) {
  if (clears) dropOverwritten(target);
  if (jobs_.size() >= kMostWaitingJobs) renderJobs();
  if (spareLists_.empty()) spareLists_.emplace_back();
  draw::DrawList& list = jobs_.emplace_back(Job{target, std::move(spareLists_.back())}).list;
  spareLists_.pop_back();
  list.reset();
  if (clears) {
    list.clear(draw::kTransparent);
    list.clearDepth();
  }
  return list;
}

void Display::renderJobs() {
  for (Job& job : jobs_) {
    renderer_().render(job.list, job.target);
    job.list.reset();
    spareLists_.push_back(std::move(job.list));
  }
  jobs_.clear();
}

void Display::drawPriorities(const draw::RenderTargetPtr& target, int first, int last, bool clears) {
  const scene::View view = view_();
  draw::DrawList& list = beginJob(target, clears);
  painter_.paint(view, first, last, list);
  assets_.work.charge(2 * stepsOf(list, *target, 1));
  isCameraLeftOn_ = first <= last && last >= view.frame.firstPriority && last < view.frame.lastPriority;
}

void Display::drawObject(const draw::RenderTargetPtr& target, const world::Object& object, bool clears) {
  scene::View view = view_();
  view.screen = target->bounds();
  draw::DrawList& list = beginJob(target, clears);
  painter_.paintAlone(view, object, isCameraLeftOn_, list);
  assets_.work.charge(stepsOf(list, *target, kPixelsForAStepOfOneObject));
}

draw::Image Display::read(const draw::RenderTargetPtr& target, draw::Rect area) {
  renderJobs();
  draw::Image image = renderer_().read(target, area);
  assets_.work.charge(kStepsForAReadPixel * std::ssize(image.pixels()));
  return image;
}

api::TextMeasures Display::measure(const world::TextObject& text) {
  assets_.work.charge(kStepsForAMeasuredLetter * std::ssize(text.text));
  const scene::TextLayout& layout = scene::layoutOf(text, assets_.fonts);
  return {layout.totalWidth, layout.totalHeight, layout.lineLengths, scene::halfWidthLength(text.text)};
}

void Display::drawShown(const draw::RenderTargetPtr& target,
                        const std::optional<std::pair<int, int>>& hidden) {
  const scene::View view = view_();
  draw::DrawList& list = beginJob(target, true);
  if (!hidden) return painter_.paint(view, 0, world::kTopPriority, list);
  painter_.paint(view, 0, std::max(hidden->first, 0) - 1, list);
  painter_.paint(view, std::min(hidden->second, world::kTopPriority) + 1, world::kTopPriority, list);
}

void Display::drawIntoTransition(const std::optional<std::pair<int, int>>& hidden) {
  drawShown(standingTargets_.front()->target, hidden);
}

const draw::RenderTargetPtr& Display::drawScreen(const std::optional<std::pair<int, int>>& hidden) {
  drawShown(screen_, hidden);
  if (const scene::View view = view_(); view.stage != nullptr && view.stage->collisions.isShown)
    scene::paintHitboxes(view, beginJob(screen_, false));
  renderJobs();
  return screen_;
}

}  // namespace tamaya::game
