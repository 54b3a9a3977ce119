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
  // It keeps looking at the session's screen and dialect, and at what that hides and asks of its window.
  Display(const api::Session& session, std::function<render::Renderer&()> renderer,
          std::function<scene::View()> view);

  void drawPriorities(const draw::RenderTargetPtr& target, int first, int last, bool clears,
                      OwnTargets own) override;
  void drawObject(const draw::RenderTargetPtr& target, const world::Object& object, bool clears,
                  OwnTargets own) override;
  void clear(const draw::RenderTargetPtr& target, draw::Color color, draw::Rect area) override;
  draw::Image snapshot(draw::Rect area) override;
  draw::Image read(const draw::RenderTargetPtr& target, draw::Rect area) override;
  api::TextMeasures measure(const world::TextObject& text) override;

  void endFrame() { isCameraLeftOn_ = false; }

  // Without the hidden priorities.
  void drawIntoTransition();
  const draw::RenderTargetPtr& drawScreen();

 private:
  struct Job {
    draw::RenderTargetPtr target;
    draw::DrawList list;
  };

  draw::DrawList freshList();
  // Queues what `paint` records in a list, after all that it sends to objects' own targets.
  template <class Paint>
  void record(const draw::RenderTargetPtr& target, bool clears, scene::View view, OwnTargets own,
              Paint paint);
  void dropOverwritten(const draw::RenderTargetPtr& target);
  void drawShown(const draw::RenderTargetPtr& target, bool isMidFrame, OwnTargets own);
  // The screen, or a copy of it that has gone through the game's matrix and shader.
  const draw::RenderTargetPtr& presented();
  void renderJobs();

  const api::Session& session_;
  std::function<render::Renderer&()> renderer_;
  std::function<scene::View()> view_;
  scene::Painter painter_;
  draw::RenderTargetPtr screen_;
  draw::RenderTargetPtr presented_;
  // The transition target comes first.
  std::vector<assets::PicturePtr> standingTargets_;
  bool isCameraLeftOn_ = false;
  std::vector<Job> jobs_;
  // Kept for their memory.
  std::vector<draw::DrawList> spareLists_;
};

}  // namespace tamaya::game
