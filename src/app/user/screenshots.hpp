#pragma once

#include <tamaya/draw/image.hpp>

#include <deque>
#include <future>
#include <optional>
#include <string>

namespace tamaya::app {

/// Saves pictures in the user's data folder, on other threads so that the game does not stutter.
class Screenshots {
 public:
  Screenshots() = default;
  Screenshots(const Screenshots&) = delete;
  Screenshots& operator=(const Screenshots&) = delete;
  ~Screenshots();

  void save(draw::Image picture);
  /// A word for the player on the oldest one, once it has been saved or has failed.
  std::optional<std::string> takeNews();

 private:
  std::deque<std::future<std::string>> saving_;
};

}  // namespace tamaya::app
