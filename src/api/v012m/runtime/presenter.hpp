#pragma once

#include "api/script.hpp"
#include "world/shapes.hpp"

namespace tamaya::api::v012m {

// What the bundled system script is told, as EV_USER + the value. It lists the arguments of each.
enum class Cue {
  Start,
  Boss,
  Panel,
  CutIn,
  SpellName,
  AttackEnd,
  Effect,
  LifeIcon,
  TalkOpen,
  TalkText,
  TalkPortrait,
  TalkName,
  TalkChoice,
  Continue,
  StageClear,
};

// The switches and numbers of the frame and the score panel.
struct Panel {
  bool showsFrame = true;
  bool showsStatus = true;
  double rate = -1;
  int pointQuota = -1;
  bool showsPlayerMarks = true;
  bool isBackgroundStopped = false;
  int borderFrames = 0;

  friend bool operator==(const Panel&, const Panel&) = default;
};

struct StockEffect {
  std::string_view kind;
  world::Point at;
  int frames = 0;
  draw::Color color = draw::kWhite;
  int priority = 43;
  double alphaLoss = 0;
  double growth = 0;
};

// Leaves all that 0.12m shows by itself to the system script: the frame, cut-ins, dialogue and effects.
class Presenter {
 public:
  explicit Presenter(ScriptGroup& scripts) : scripts_(scripts) {}

  template <class... Arguments>
  void tell(Cue cue, const Arguments&... arguments) {
    scripts_.broadcast(kUserEvent + static_cast<int>(cue), {Value::from(arguments)...});
  }

  void show(const StockEffect& effect) {
    const auto [kind, at, frames, color, priority, alphaLoss, growth] = effect;
    tell(Cue::Effect, kind, at.x, at.y, frames, int{color.r}, int{color.g}, int{color.b}, priority, alphaLoss,
         growth);
  }

  // If it has changed.
  void showPanel() {
    if (std::exchange(shownPanel_, panel) == panel) return;
    tell(Cue::Panel, panel.showsFrame, panel.showsStatus, panel.rate, panel.pointQuota,
         panel.showsPlayerMarks, panel.isBackgroundStopped, panel.borderFrames);
  }

  Panel panel;

 private:
  static constexpr int kUserEvent = 1'000'000;

  ScriptGroup& scripts_;
  Panel shownPanel_;
};

}  // namespace tamaya::api::v012m
