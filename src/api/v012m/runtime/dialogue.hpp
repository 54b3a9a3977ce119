#pragma once

#include <array>

#include "api/v012m/runtime/instance.hpp"

namespace tamaya::api::v012m {

// The script_event that is running, and what it waits for.
//
// A built-in that waits suspends the script, and is called again in each frame until it no longer does.
class Dialogue {
 public:
  struct Portrait {
    std::string image;
    assets::TexelRect rect;
    bool isInFront = true;
  };

  explicit Dialogue(Cast& cast) : cast_(cast) {}

  // Nothing happens while another is running.
  void start(const std::string& path, const std::string& name);
  void step();
  void finish();
  bool isRunning() const { return script_ != nullptr; }

  void wait(int frames, bool thenForKey);
  void say(const Value& text, int frames, bool thenForKey);
  // 1 or 2.
  int choose(const Value& first, const Value& second);
  // Any side but LEFT is the right one.
  const Portrait& portrait(int side) const { return portraits_[side == 0 ? 0 : 1]; }
  void showPortrait(int side, const Portrait& portrait);

  // For GetEventStep.
  int progress = 0;

 private:
  bool isConfirmed() const;

  Cast& cast_;
  InstancePtr script_;
  std::array<Portrait, 2> portraits_;
  bool isWaiting_ = false;
  int framesUntilOpen_ = 0;
  int framesLeft_ = 0;
  int choice_ = 1;
};

}  // namespace tamaya::api::v012m
