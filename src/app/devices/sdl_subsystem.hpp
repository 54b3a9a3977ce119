#pragma once

#include <SDL.h>

namespace tamaya::app {

/// Keeps a part of SDL running. If it cannot start, the calls that need it fail in their turn.
class SdlSubsystem {
 public:
  explicit SdlSubsystem(Uint32 flags) : flags_(SDL_InitSubSystem(flags) == 0 ? flags : 0) {}
  SdlSubsystem(const SdlSubsystem&) = delete;
  SdlSubsystem& operator=(const SdlSubsystem&) = delete;
  ~SdlSubsystem() { SDL_QuitSubSystem(flags_); }

  bool isRunning() const { return flags_ != 0; }

 private:
  Uint32 flags_;
};

}  // namespace tamaya::app
