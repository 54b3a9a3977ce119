#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace tamaya::game {

// All the input of one game, menus and pauses too, so that it can be played again.
class Recording {
 public:
  static constexpr std::string_view kSignature = "TamayaRecording";

  // Throws Error.
  static Recording parse(std::string_view bytes);
  std::string serialise() const;

  std::size_t frameCount() const { return frames_.size(); }
  void add(const Input& input, std::uint64_t stateHash);
  Input inputAt(std::size_t frame) const;
  bool matchesAt(std::size_t frame, std::uint64_t stateHash) const {
    return frames_[frame].stateHash == static_cast<std::uint32_t>(stateHash);
  }

  std::string script;
  std::string player;
  std::uint32_t seed = 0;
  bool hasMenus = true;
  std::int64_t localTime = 0;
  // The game's saved files as they were at the start, by virtual path.
  std::map<std::string, std::string> saves;

 private:
  struct Frame {
    std::int64_t milliseconds;
    double framesPerSecond;
    std::uint32_t stateHash;
    std::uint32_t controls;
  };

  struct StoredControls {
    bool operator==(const StoredControls&) const = default;

    // A bit for each key, pad button and mouse button, in that order.
    std::array<std::uint32_t, 10> held;
    std::int32_t mouseX;
    std::int32_t mouseY;
    std::int32_t mouseWheel;
  };

  std::vector<Frame> frames_;
  // Each lasts for one frame or more.
  std::vector<StoredControls> controls_;
};

}  // namespace tamaya::game
