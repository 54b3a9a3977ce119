#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "script/header.hpp"

namespace tamaya::script {

// The words of #Player that stand for players, rather than name one.
inline constexpr std::string_view kAnyPlayer = "FREE";
inline constexpr std::string_view kReimu = "REIMU";
inline constexpr std::string_view kMarisa = "MARISA";

// What only the header of a 0.12m script says.
struct Header012m {
  struct Attack {
    std::string path;
    // Which life bar it belongs to, from 0.
    int step = 0;
  };

  // "default", "ice" or "user". The image of the last is Header::background.
  std::string scenery = "default";
  double scrollX = 0;
  double scrollY = 0;
  std::string playLevel;
  // Of a plural.
  std::vector<Attack> attacks;
};

// Whether the text is that of a 0.12m script.
bool isWrittenFor012m(std::u16string_view text);

// Values are unquoted, and run to the closing bracket.
void readHeader012m(std::u16string_view text, const std::string& path, Header& header, Header012m& extras);

// Throws Error if the file cannot be read.
Header012m readHeader012m(const files::FileSystem& files, const std::string& path);

// The number in the first call of SetLife, by which 0.12m sizes a life bar before the attack has run.
std::optional<double> findStatedLife(std::u16string_view text);

}  // namespace tamaya::script
