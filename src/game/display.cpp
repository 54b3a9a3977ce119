#include "game/display.hpp"

#include <algorithm>
#include <tamaya/render/renderer.hpp>

#include "api/targets.hpp"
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

Display::Display(const api::Session& session, std::function<render::Renderer&()> renderer,
                 std::function<scene::View()> view)
    : session_(session),
      renderer_(std::move(renderer)),
      view_(std::move(view)),
      painter_(session.assets),
      screen_(draw::RenderTarget::create(session.screenArea.width, session.screenArea.height)) {
  standingTargets_.push_back(api::createScreenTarget(session, kTransitionTarget));
  for (int index = 0; index < kReservedTargets; ++index)
    standingTargets_.push_back(api::createScreenTarget(session, reservedTarget(index)));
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

draw::DrawList Display::freshList() {
  if (jobs_.size() >= kMostWaitingJobs) renderJobs();
  if (spareLists_.empty()) return {};
  draw::DrawList list = std::move(spareLists_.back());
  spareLists_.pop_back();
  list.reset();
  return list;
}

template <class Paint>
void Display::record(const draw::RenderTargetPtr& target, bool clears, scene::View view, OwnTargets own,
                     Paint paint) {
  if (clears) dropOverwritten(target);
  draw::DrawList list = freshList();
  if (clears) {
    list.clear(draw::kTransparent);
    list.clearDepth();
  }
  const scene::Detour detour = [&](const draw::RenderTargetPtr& other) -> draw::DrawList& {
    if (other == target) return list;
    if (jobs_.empty() || jobs_.back().target != other) jobs_.push_back({other, freshList()});
    return jobs_.back().list;
  };
  if (own == OwnTargets::Heeded) view.detour = &detour;
  paint(view, list);
  jobs_.push_back({target, std::move(list)});
}

void Display::renderJobs() {
  for (Job& job : jobs_) {
    renderer_().submit(job.list, job.target);
    spareLists_.push_back(std::move(job.list));
  }
  jobs_.clear();
}

void Display::drawPriorities(const draw::RenderTargetPtr& target, int first, int last, bool clears,
                             OwnTargets own) {
  record(target, clears, view_(), own, [&](scene::View& view, draw::DrawList& list) {
    view.isMidFrame = true;
    painter_.paint(view, first, last, list);
    session_.assets.work.charge(2 * stepsOf(list, *target, 1));
    isCameraLeftOn_ = first <= last && last >= view.frame.firstPriority && last < view.frame.lastPriority;
  });
}

void Display::drawObject(const draw::RenderTargetPtr& target, const world::Object& object, bool clears,
                         OwnTargets own) {
  record(target, clears, view_(), own, [&](scene::View& view, draw::DrawList& list) {
    view.isMidFrame = true;
    if (!session_.dialect.targetsFitTheScreen) view.screen = target->bounds();
    painter_.paintAlone(view, object, isCameraLeftOn_, list);
    session_.assets.work.charge(stepsOf(list, *target, kPixelsForAStepOfOneObject));
  });
}

void Display::clear(const draw::RenderTargetPtr& target, draw::Color color, draw::Rect area) {
  if (intersection(area, target->bounds()) == target->bounds()) dropOverwritten(target);
  draw::DrawList list = freshList();
  list.clear(color, area);
  list.clearDepth(1, area);
  session_.assets.work.charge(stepsOf(list, *target, kPixelsForAStepOfOneObject));
  jobs_.push_back({target, std::move(list)});
}

draw::Image Display::snapshot(draw::Rect area) {
  drawShown(screen_, true, OwnTargets::Heeded);
  session_.assets.work.charge(2 * stepsOf(jobs_.back().list, *screen_, 1));
  draw::Image image = read(presented(), area);
  for (draw::Color& pixel : image.pixels()) pixel.a = 255;
  return image;
}

draw::Image Display::read(const draw::RenderTargetPtr& target, draw::Rect area) {
  renderJobs();
  draw::Image image = renderer_().read(target, area);
  session_.assets.work.charge(kStepsForAReadPixel * std::ssize(image.pixels()));
  return image;
}

api::TextMeasures Display::measure(const world::TextObject& text) {
  session_.assets.work.charge(kStepsForAMeasuredLetter * std::ssize(text.text));
  const scene::TextLayout& layout = scene::layoutOf(text, session_.assets.fonts);
  return {layout.totalWidth, layout.totalHeight, layout.lineLengths, scene::halfWidthLength(text.text)};
}

void Display::drawShown(const draw::RenderTargetPtr& target, bool isMidFrame, OwnTargets own) {
  record(target, true, view_(), own, [&](scene::View& view, draw::DrawList& list) {
    view.isMidFrame = isMidFrame;
    const auto& hidden = session_.hiddenPriorities;
    if (!hidden) return painter_.paint(view, 0, world::kTopPriority, list);
    painter_.paint(view, 0, std::max(hidden->first, 0) - 1, list);
    painter_.paint(view, std::min(hidden->second, world::kTopPriority) + 1, world::kTopPriority, list);
  });
}

void Display::drawIntoTransition() {
  drawShown(standingTargets_.front()->target, false, OwnTargets::Ignored);
}

const draw::RenderTargetPtr& Display::presented() {
  const api::WindowWishes& window = session_.window;
  if (!window.shader && window.matrix == draw::Mat4{}) return screen_;
  if (!presented_) presented_ = draw::RenderTarget::create(screen_->width(), screen_->height());
  record(presented_, true, view_(), OwnTargets::Ignored,
         [&](const scene::View& /*view*/, draw::DrawList& list) {
           scene::paintPresented(screen_, window.matrix, window.shader.get(), list);
         });
  return presented_;
}

const draw::RenderTargetPtr& Display::drawScreen() {
  drawShown(screen_, false, OwnTargets::Heeded);
  if (const scene::View view = view_(); view.stage != nullptr && view.stage->collisions.isShown)
    scene::paintHitboxes(view, jobs_.back().list);
  const draw::RenderTargetPtr& shown = presented();
  renderJobs();
  return shown;
}

}  // namespace tamaya::game
