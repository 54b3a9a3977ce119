#pragma once

// Numbers to text and back, as the C runtime of the original does it, in any locale.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tamaya::script {

// Fixed notation, with at most 17 significant digits. What is not finite reads "1.#INF00", "-1.#INF00" or
// "-1.#IND00", and zero has no sign.
std::string formatReal(double number, int decimals = 6);

// The decimal number at the start of the text, after any blanks, or else 0.
double leadingReal(std::u16string_view text);

// The rest follow the newer runtime of ph3sx.

// Fixed notation, exactly rounded. What is not finite reads "inf", "-inf", "nan" or "-nan(ind)".
std::string formatFloat(double number, int decimals = 6);

// The number at the start of the text, after any blanks. Nothing if there is none, or it is out of range.
std::optional<double> leadingFloat(std::u16string_view text);
std::optional<std::int64_t> leadingInteger(std::u16string_view text);
// 0 if there is none, and the nearest if it is out of range. A base of 0 lets a prefix choose.
std::int64_t clampedInteger(std::u16string_view text, int base);

}  // namespace tamaya::script
