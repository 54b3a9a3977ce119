#pragma once

#include "track.hpp"

// Pitches are MIDI note numbers: 69 is 440 Hz, and 12 make an octave.
namespace tamaya::stock_art {

Sound koto(double note, double seconds);
Sound flute(double note, double seconds);
Sound bass(double note, double seconds);
Sound strings(double note, double seconds);
Sound bell(double note, double seconds);

// A drum whose pitch falls to `note`.
Sound taiko(double note, double seconds);

// A tone that slides between two notes as it dies away.
Sound glide(double fromNote, double toNote, double seconds);

// Noise through a band that slides between two notes. It peaks after the share `swell` of its length.
Sound rush(double fromNote, double toNote, double seconds, double swell);

}  // namespace tamaya::stock_art
