#include "music.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "instruments.hpp"

namespace tamaya::stock_art {
namespace {

constexpr double kEighth = 0.2;  // 150 beats a minute, so a beat is 24 frames
constexpr double kBar = 8 * kEighth;

struct Chord {
  int root = 0;
  int third = 0;
};

constexpr Chord kDMinor{50, 3};
constexpr Chord kBFlat{46, 4};
constexpr Chord kC{48, 4};
constexpr Chord kF{53, 4};
constexpr Chord kGMinor{43, 3};
constexpr Chord kAMinor{45, 3};

enum class Part { Opening, Verse, Chorus };

// A melody has one letter for each eighth: `cdfga` from C5 and `CDFGA` from C6,
// `-` to hold the note and `.` to rest.
struct Bar {
  Part part = Part::Verse;
  Chord chord;
  std::string_view melody;
};

std::vector<Bar> score() {
  using enum Part;
  return {
      {Opening, kDMinor, "d-.da-gf"}, {Opening, kBFlat, "g-f-d-.."},  {Opening, kC, "c-.cg-fg"},
      {Opening, kDMinor, "a-C-a-.."}, {Opening, kDMinor, "d-.da-gf"}, {Opening, kBFlat, "g-a-D-.."},
      {Opening, kC, "C-a-g-fg"},      {Opening, kAMinor, "a---...."}, {Verse, kDMinor, "d--fg-a-"},
      {Verse, kBFlat, "D--Ca-g-"},    {Verse, kC, "g-agf-c-"},        {Verse, kDMinor, "d-----.."},
      {Verse, kDMinor, "d--fg-a-"},   {Verse, kBFlat, "D--CD-F-"},    {Verse, kGMinor, "D-Cag-fg"},
      {Verse, kAMinor, "a----.aC"},   {Chorus, kBFlat, "D--F--D-"},   {Chorus, kC, "C--G--FG"},
      {Chorus, kDMinor, "A-GFD-CD"},  {Chorus, kF, "C-a---aC"},       {Chorus, kBFlat, "D--F--D-"},
      {Chorus, kC, "C-agC-D-"},       {Chorus, kDMinor, "D-----Ca"},  {Chorus, kAMinor, "a-g-a-C-"},
      {Chorus, kBFlat, "D--F--G-"},   {Chorus, kC, "G--A--GF"},       {Chorus, kDMinor, "A-GFD-FG"},
      {Chorus, kF, "A---F-D-"},       {Chorus, kGMinor, "G--FD-C-"},  {Chorus, kAMinor, "a-CDC-aC"},
      {Chorus, kDMinor, "D-------"},  {Verse, kDMinor, "........"},
  };
}

void addMelody(Track& track, const Bar& bar, double start) {
  constexpr std::string_view kLetters = "cdfgaCDFGA";
  constexpr std::array<int, 10> kNotes = {72, 74, 77, 79, 81, 84, 86, 89, 91, 93};
  for (std::size_t step = 0; step < bar.melody.size(); ++step) {
    const std::size_t letter = kLetters.find(bar.melody[step]);
    if (letter == std::string_view::npos) {
      continue;
    }
    const int note = kNotes.at(letter);
    const std::size_t end = std::min(bar.melody.find_first_not_of('-', step + 1), bar.melody.size());
    const double time = start + static_cast<double>(step) * kEighth;
    if (bar.part == Part::Opening) {
      track.add(koto(note, 1), time, 0.55, 0.1);
    } else {
      track.add(flute(note, static_cast<double>(end - step) * kEighth + 0.03), time, 0.23, 0.1);
    }
    if (bar.part == Part::Chorus) {
      track.add(koto(note - 12, 0.8), time, 0.26, 0.4);
    }
  }
}

// Plays a sound on each sixteenth of a bar that is marked `X` (loud) or `x`.
void addRhythm(Track& track, std::string_view rhythm, const Sound& sound, double start, double gain,
               double pan) {
  for (const char mark : rhythm) {
    if (mark != '.') {
      track.add(sound, start, mark == 'X' ? gain : gain * 0.55, pan);
    }
    start += kEighth / 2;
  }
}

void addHarmony(Track& track, const Bar& bar, double start) {
  const auto [root, third] = bar.chord;
  const int stride = bar.part == Part::Chorus ? 1 : 2;
  const std::array<int, 8> figure = {0, 7, 12, 12 + third, 19, 12 + third, 12, 7};
  for (int step = 0; step * stride < 16; ++step) {
    const int note = root + 12 + figure.at(static_cast<std::size_t>(step) % figure.size());
    track.add(koto(note, 0.6), start + step * stride * kEighth / 2, step % 4 == 0 ? 0.2 : 0.14, -0.5);
  }
  double pan = -0.6;
  for (const int interval : {7, 12, 12 + third}) {
    track.add(strings(root + interval, kBar + 0.3), start, bar.part == Part::Chorus ? 0.055 : 0.035, pan);
    pan += 0.6;
  }
  addRhythm(track, bar.part == Part::Opening ? "X.....x.X......." : "X..x..X.X..x..x.", bass(root - 12, 0.26),
            start, 0.26, 0);
}

void addDrums(Track& track, Part part, bool endsPhrase, double start) {
  const std::string_view steady = part == Part::Chorus ? "X...X..xX...X.x." : "X.....x.X.......";
  addRhythm(track, endsPhrase ? "X...X...X.xxX.XX" : steady, taiko(38, 0.45), start, 0.4, 0);
  addRhythm(track, part == Part::Opening ? "....x.......x.x." : "x.xxX.x.x.xxX.xx", taiko(64, 0.08), start,
            0.13, 0.35);
  if (part != Part::Opening) {
    addRhythm(track, "..X...Xx..X...Xx", bell(98, 0.12), start, 0.04, -0.3);
    addRhythm(track, "....X.......X...", rush(102, 96, 0.14, 0), start, 0.22, 0.1);
  }
  if (endsPhrase) {
    track.add(rush(84, 114, 2 * kBar, 0.5), start, 0.07);
  }
}

}  // namespace

Track festivalMusic() {
  const std::vector<Bar> bars = score();
  Track track(static_cast<double>(bars.size()) * kBar);
  int index = 0;
  for (const Bar& bar : bars) {
    const double start = index * kBar;
    addMelody(track, bar, start);
    addHarmony(track, bar, start);
    addDrums(track, bar.part, index % 8 == 7, start);
    ++index;
  }
  track.reverberate(0.06);
  return track;
}

}  // namespace tamaya::stock_art
