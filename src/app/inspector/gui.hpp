#pragma once

#include <SDL_events.h>

#include <tamaya/draw/draw_list.hpp>

#include <chrono>
#include <deque>
#include <vector>

struct ImGuiContext;

namespace tamaya::app {

/// Dear ImGui, fed by SDL's events and drawn through a DrawList, so that it works with either renderer.
class Gui {
 public:
  /// `density` is pixels to a unit of the mouse. Sizes given to ImGui are in those units.
  explicit Gui(float density);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  /// Tells whether the event is for the interface alone, as keys are while text is being typed.
  bool take(const SDL_Event& event);

  /// ImGui's functions may be called between these two. `room` is in pixels.
  void begin(draw::Rect room);
  void finish(draw::DrawList& list);

 private:
  void feedEvents();

  ImGuiContext* context_;
  float density_;
  draw::TexturePtr glyphs_;
  std::deque<SDL_Event> events_;
  bool isTyping_ = false;
  std::chrono::steady_clock::time_point lastFrame_ = std::chrono::steady_clock::now();
  // Kept for their memory.
  std::vector<draw::Vertex> vertices_;
  std::vector<std::uint32_t> indices_;
};

}  // namespace tamaya::app
