#include "sounds.hpp"

#include "instruments.hpp"
#include "random.hpp"

namespace tamaya::stock_art {
namespace {

using Instrument = Sound (*)(double note, double seconds);

void addRun(Track& track, Instrument instrument, const std::vector<double>& notes, double gap,
            double seconds) {
  double start = 0;
  for (const double note : notes) {
    track.add(instrument(note, seconds), start, 0.5);
    start += gap;
  }
}

}  // namespace

Track spellStartSound() {
  Track track(1);
  track.add(taiko(43, 0.6), 0, 0.8);
  track.add(rush(72, 112, 0.7, 0.4), 0, 0.4);
  addRun(track, koto, {62, 65, 67, 69, 72, 74, 77, 81}, 0.035, 0.7);
  track.add(bell(86, 0.7), 0.28, 0.4);
  return track;
}

Track spellBonusSound() {
  Track track(1);
  addRun(track, bell, {77, 81, 84, 89, 93}, 0.07, 0.7);
  return track;
}

Track shotSound() {
  Track track(0.12);
  track.add(rush(100, 84, 0.1, 0), 0, 1);
  track.add(glide(79, 60, 0.07), 0, 0.5);
  return track;
}

Track chimeSound() {
  Track track(0.5);
  addRun(track, bell, {93, 98}, 0.05, 0.44);
  return track;
}

Track launchSound() {
  Track track(0.8);
  track.add(taiko(50, 0.15), 0, 0.7);
  track.add(glide(86, 98, 0.75), 0.04, 0.3);
  track.add(rush(90, 104, 0.7, 0.1), 0, 0.25);
  return track;
}

Track burstSound() {
  Track track(1.1);
  track.add(taiko(33, 0.8), 0, 1);
  track.add(rush(76, 36, 1, 0), 0, 0.8);
  Random random(2);
  for (int crackle = 0; crackle < 46; ++crackle) {
    const double start = random.between(0.2, 1.05);
    track.add(rush(random.between(98, 112), 100, 0.012, 0), start, 0.55 * (1.15 - start));
  }
  return track;
}

Track laserSound() {
  Track track(0.6);
  track.add(glide(93, 69, 0.55), 0, 0.4);
  track.add(glide(86.2, 62, 0.55), 0, 0.4);
  track.add(rush(108, 88, 0.55, 0.1), 0, 0.6);
  return track;
}

Track missSound() {
  Track track(0.6);
  track.add(glide(91, 48, 0.4), 0, 0.6);
  track.add(rush(104, 64, 0.55, 0), 0, 1);
  return track;
}

Track tickSound(double note) {
  Track track(0.08);
  track.add(glide(note, note + 3, 0.07), 0, 0.6);
  track.add(rush(note + 12, note, 0.04, 0), 0, 0.6);
  return track;
}

Track popSound() {
  Track track(0.3);
  track.add(taiko(52, 0.2), 0, 0.8);
  track.add(rush(96, 66, 0.28, 0), 0, 0.8);
  return track;
}

Track extendSound() {
  Track track(0.8);
  addRun(track, koto, {74, 77, 81, 86, 81, 86}, 0.06, 0.48);
  return track;
}

Track bombSound(double note) {
  Track track(1);
  track.add(taiko(note, 0.8), 0, 1);
  track.add(rush(note + 20, note + 60, 0.95, 0.3), 0, 0.7);
  return track;
}

}  // namespace tamaya::stock_art
