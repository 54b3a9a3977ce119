#pragma once

#include <algorithm>
#include <bitset>
#include <string>
#include <string_view>
#include <vector>

namespace tamaya::api {

// The pieces between any of the separators, without empty ones. Many separators cost no more than few.
inline std::vector<std::u16string> splitAtAny(std::u16string_view text, std::u16string_view separators) {
  std::bitset<1 << 16> separates;
  for (const char16_t unit : separators) separates.set(unit);
  const auto isSeparator = [&](char16_t unit) { return separates.test(unit); };
  std::vector<std::u16string> pieces;
  for (const auto* start = text.begin();
       (start = std::find_if_not(start, text.end(), isSeparator)) != text.end();) {
    start += pieces.emplace_back(start, std::find_if(start, text.end(), isSeparator)).size();
  }
  return pieces;
}

}  // namespace tamaya::api
