#pragma once

#include <functional>
#include <tamaya/draw/draw_list.hpp>
#include <vector>

#include "api/session.hpp"
#include "scene/painter.hpp"

namespace tamaya::render {
class Renderer;
}

namespace tamaya::game {

// The game's screen and its render targets.
//
// What scripts draw into a target is recorded at once, but rendered only when pixels are needed. A run
// that shows nothing thus renders only what a script reads back.
class Display : public api::Screen {
 public:
  Display(assets::Assets& assets, draw::Rect screen, std::function<render::Renderer&()> renderer,
          std::function<scene::View()> view);

  void drawPriorities(const draw::RenderTargetPtr& target, int first, int last, bool clears) override;
  void drawObject(const draw::RenderTargetPtr& target, const world::Object& object, bool clears) override;
  draw::Image read(const draw::RenderTargetPtr& target, draw::Rect area) override;
  api::TextMeasures measure(const world::TextObject& text) override;

  void endFrame() { isCameraLeftOn_ = false; }

  // Without the hidden priorities.
  void drawIntoTransition(const std::optional<std::pair<int, int>>& hidden);
  const draw::RenderTargetPtr& drawScreen(const std::optional<std::pair<int, int>>& hidden);

 private:
  struct Job {
    draw::RenderTargetPtr target;
    draw::DrawList list;
  };

  draw::DrawList& beginJob(const draw::RenderTargetPtr& target, bool clears);
  void dropOverwritten(const draw::RenderTargetPtr& target);
  void drawShown(const draw::RenderTargetPtr& target, const std::optional<std::pair<int, int>>& hidden);
  void renderJobs();

  assets::Assets& assets_;
  std::function<render::Renderer&()> renderer_;
  std::function<scene::View()> view_;
  scene::Painter painter_;
  draw::RenderTargetPtr screen_;
  // The transition target comes first.
  std::vector<assets::PicturePtr> standingTargets_;
  bool isCameraLeftOn_ = false;
  std::vector<Job> jobs_;
  // Kept for their memory.
  std::vector<draw::DrawList> spareLists_;
};

}  // namespace tamaya::game
