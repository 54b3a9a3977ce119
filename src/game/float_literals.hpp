#pragma once

#include <string_view>

namespace tamaya::game {

// Counts the variables that start as a whole literal and are later given a fraction, as in
// `let alpha = 0; alpha += 0.1;`. ph3sx 1.33 drops the fraction, where older ones keep it.
int countLostFractions(std::u16string_view script);

}  // namespace tamaya::game
