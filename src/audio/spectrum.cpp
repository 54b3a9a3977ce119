#include "audio/spectrum.hpp"

#include <algorithm>
#include <bit>
#include <complex>
#include <vector>

#include "base/maths.hpp"

namespace tamaya::audio {
namespace {

using Complex = std::complex<double>;

/// The Fourier transform of a power of two of numbers, with the engine's own sines so that replays agree.
void transform(std::vector<Complex>& numbers) {
  const std::size_t size = numbers.size();
  std::vector<Complex> next(size);
  for (std::size_t done = 1; done < size; done *= 2) {
    const std::size_t runs = size / (2 * done);
    for (std::size_t pitch = 0; pitch < done; ++pitch) {
      const Direction turn = direction(180.0 * static_cast<double>(pitch) / static_cast<double>(done));
      for (std::size_t run = 0; run < runs; ++run) {
        const Complex even = numbers[2 * pitch * runs + run];
        const Complex odd = numbers[(2 * pitch + 1) * runs + run] * Complex(turn.x, turn.y);
        next[pitch * runs + run] = even + odd;
        next[(pitch + done) * runs + run] = even - odd;
      }
    }
    numbers.swap(next);
  }
}

}  // namespace

void measureSpectrum(std::span<const assets::StereoSample> samples, bool isLogarithmic,
                     std::span<double> levels) {
  const std::size_t below = std::bit_floor(samples.size());
  std::vector<Complex> numbers(samples.size() - below > below / 2 ? 2 * below : below);
  const std::size_t used = std::min(samples.size(), numbers.size());
  for (std::size_t i = 0; i < used; ++i) {
    numbers[i] = samples[i].left * 0.54 *
                 (1 - cosDegrees(360.0 * static_cast<double>(i) / static_cast<double>(used - 1)));
  }
  transform(numbers);

  const std::size_t last = numbers.size() / 2 - 1;
  const auto levelAt = [&](std::size_t index) {
    const Complex number = numbers[std::min(index, last) + 1];
    return naturalLog(number.real() * number.real() + number.imag() * number.imag() + 1);
  };
  for (std::size_t i = 0; i < levels.size(); ++i) {
    double place = static_cast<double>(i) / static_cast<double>(levels.size());
    if (isLogarithmic) place = (power(49.5, place) - 1) / 49.5;
    place *= static_cast<double>(last);
    const auto index = static_cast<std::size_t>(place);
    const double rest = place - static_cast<double>(index);
    levels[i] = levelAt(index) + (levelAt(index + 1) - levelAt(index)) * rest * rest * (3 - 2 * rest);
  }
}

}  // namespace tamaya::audio
