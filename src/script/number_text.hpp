#pragma once

// Numbers to text and back, as the C runtime of the original does it, in any locale.

#include <string>
#include <string_view>

namespace tamaya::script {

// Fixed notation, with at most 17 significant digits. What is not finite reads "1.#INF00", "-1.#INF00" or
// "-1.#IND00", and zero has no sign.
std::string formatReal(double number, int decimals = 6);

// The decimal number at the start of the text, after any blanks, or else 0.
double leadingReal(std::u16string_view text);

}  // namespace tamaya::script
