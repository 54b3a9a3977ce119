#include "app/export/film.hpp"

#include <cmath>

namespace tamaya::app {

void Film::add(int framesPerSecond, const std::function<draw::Image()>& draw) {
  constexpr double kRoundingSlack = 1e-3;
  seconds_ += 1.0 / std::max(framesPerSecond, 1);

  const auto picturesDue = std::llround(std::ceil(seconds_ * writer_.picturesPerSecond() - kRoundingSlack));
  if (pictures_ < picturesDue) {
    for (const draw::Image picture = draw(); pictures_ < picturesDue; ++pictures_) writer_.add(picture);
  }

  std::vector<assets::StereoSample> sound(std::llround(seconds_ * mixer_.sampleRate()) - samples_);
  samples_ += std::ssize(sound);
  if (!writer_.hasSound()) return mixer_.skip(sound.size());
  mixer_.mix(sound);
  writer_.add(sound);
}

}  // namespace tamaya::app
