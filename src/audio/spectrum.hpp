#pragma once

#include <span>

#include "assets/sound.hpp"

namespace tamaya::audio {

/// Fills `levels` as ph3sx does: with the logarithms of the powers in the left channel, from the lowest pitch
/// up, evenly spaced or else spread by octaves. It needs at least 32 samples.
void measureSpectrum(std::span<const assets::StereoSample> samples, bool isLogarithmic,
                     std::span<double> levels);

}  // namespace tamaya::audio
