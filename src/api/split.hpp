#pragma once

#include <algorithm>
#include <bitset>
#include <string_view>
#include <vector>

namespace tamaya::api {

template <class IsSeparator>
std::vector<std::u16string_view> splitWhere(std::u16string_view text, IsSeparator isSeparator) {
  constexpr std::size_t kUsualCount = 8;
  std::vector<std::u16string_view> pieces;
  pieces.reserve(kUsualCount);
  for (const auto* start = text.begin();
       (start = std::find_if_not(start, text.end(), isSeparator)) != text.end();) {
    start += pieces.emplace_back(start, std::find_if(start, text.end(), isSeparator)).size();
  }
  return pieces;
}

// The pieces between any of the separators, without empty ones. Many separators cost no more than few.
inline std::vector<std::u16string_view> splitAtAny(std::u16string_view text, std::u16string_view separators) {
  constexpr std::size_t kFew = 8;
  if (separators.size() <= kFew)
    return splitWhere(text,
                      [&](char16_t unit) { return separators.find(unit) != std::u16string_view::npos; });
  std::bitset<1 << 16> separates;
  for (const char16_t unit : separators) separates.set(unit);
  return splitWhere(text, [&](char16_t unit) { return separates.test(unit); });
}

}  // namespace tamaya::api
