#include "instruments.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "random.hpp"

namespace tamaya::stock_art {
namespace {

double hertz(double note) { return 440 * std::exp2((note - 69) / 12); }

double sine(double cycles) { return std::sin(2 * std::numbers::pi * cycles); }

// Samples a function of time, faded in and out so that it never clicks.
Sound sample(double seconds, double attack, double release, const std::function<double(double)>& wave) {
  Sound sound(static_cast<std::size_t>(seconds * kSampleRate));
  for (std::size_t index = 0; index < sound.size(); ++index) {
    const double time = static_cast<double>(index) / kSampleRate;
    sound[index] = wave(time) * std::min({1.0, time / attack, (seconds - time) / release});
  }
  return sound;
}

// A state-variable filter over white noise.
class NoiseBand {
 public:
  double next(double frequency, double damping) {
    const double step = 2 * sine(frequency / kSampleRate / 2);
    low_ += step * band_;
    band_ += step * (random_.between(-1, 1) - low_ - damping * band_);
    return band_;
  }

 private:
  Random random_{1};
  double low_ = 0;
  double band_ = 0;
};

}  // namespace

Sound koto(double note, double seconds) {
  const double frequency = hertz(note);
  return sample(seconds, 0.002, 0.08, [&](double time) {
    double sum = 0;
    for (int partial = 1; partial <= 9; ++partial) {
      // Plucking near the bridge keeps the upper partials strong, but they die first.
      sum += sine(0.085 * partial) / partial * std::exp(-time * (2.5 + 2.2 * partial)) *
             sine(frequency * partial * time);
    }
    return sum;
  });
}

Sound flute(double note, double seconds) {
  NoiseBand breath;
  double phase = 0;
  return sample(seconds, 0.025, 0.06, [&](double time) {
    const double scoop = -0.7 * std::exp(-time * 40);
    const double vibrato = 0.2 * std::clamp(3 * time - 0.5, 0.0, 1.0) * sine(5.6 * time);
    const double frequency = hertz(note + scoop + vibrato);
    phase += frequency / kSampleRate;
    const double tone =
        sine(phase) + 0.28 * sine(2 * phase) + 0.16 * sine(3 * phase) + 0.04 * sine(4 * phase);
    return (0.8 + 0.2 * std::exp(-time * 5)) * tone +
           breath.next(2 * frequency, 0.3) * (0.04 + 0.2 * std::exp(-time * 25));
  });
}

Sound bass(double note, double seconds) {
  const double frequency = hertz(note);
  return sample(seconds, 0.004, 0.03, [&](double time) {
    return sine(frequency * time + (0.08 + 0.25 * std::exp(-time * 14)) * sine(frequency * time)) *
           std::exp(-time * 2.5);
  });
}

Sound strings(double note, double seconds) {
  const double frequency = hertz(note);
  return sample(seconds, 0.3, 0.4, [&](double time) {
    double sum = 0;
    for (int partial = 1; partial <= 5; ++partial) {
      const double cycles = frequency * partial * time;
      sum += (sine(cycles * 0.997) + sine(cycles * 1.003 + 0.3 * partial)) / (2 * partial);
    }
    return sum;
  });
}

Sound bell(double note, double seconds) {
  const double frequency = hertz(note);
  return sample(seconds, 0.001, seconds / 4, [&](double time) {
    const double decay = std::exp(-4 * time / seconds);
    const double cycles = frequency * time;
    return decay * (sine(cycles) + decay * (0.45 * sine(2.76 * cycles) + decay * 0.2 * sine(5.4 * cycles)));
  });
}

Sound taiko(double note, double seconds) {
  NoiseBand skin;
  double phase = 0;
  return sample(seconds, 0.001, seconds / 4, [&](double time) {
    phase += hertz(note + 13 * std::exp(-time * 35)) / kSampleRate;
    const double decay = std::exp(-5 * time / seconds);
    return decay * (sine(phase) + 0.4 * decay * sine(1.59 * phase)) +
           skin.next(hertz(note + 40), 1) * 2 * std::exp(-time * 60);
  });
}

Sound glide(double fromNote, double toNote, double seconds) {
  double phase = 0;
  return sample(seconds, 0.008, seconds * 0.7, [&](double time) {
    phase += hertz(std::lerp(fromNote, toNote, time / seconds) + 0.2 * sine(27 * time)) / kSampleRate;
    return sine(phase) + 0.2 * sine(2 * phase);
  });
}

Sound rush(double fromNote, double toNote, double seconds, double swell) {
  NoiseBand band;
  const double attack = std::max(0.001, seconds * swell);
  return sample(seconds, attack, (seconds - attack) / 2, [&](double time) {
    const double frequency = hertz(std::lerp(fromNote, toNote, time / seconds));
    const double decay = std::exp(-3 * std::max(0.0, time - attack) / (seconds - attack));
    // A lower band is narrower, so it needs more gain to be as loud.
    return band.next(frequency, 0.7) * decay * std::sqrt(4000 / frequency);
  });
}

}  // namespace tamaya::stock_art
