#include "script/spelling.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tamaya::script {
namespace {

constexpr std::size_t kLongestName = 128;
constexpr std::size_t kLettersPerSlip = 4;
constexpr std::size_t kMostSlips = 3;

}  // namespace

Speller::Speller(std::string_view wrong)
    : wrong_(lowerCase(wrong)),
      bound_(wrong.size() > kLongestName ? 0 : 1 + std::min(wrong.size() / kLettersPerSlip, kMostSlips)) {}

void Speller::consider(std::string_view known) {
  if (std::max(known.size(), wrong_.size()) - std::min(known.size(), wrong_.size()) >= bound_) return;
  if (const std::size_t distance = distanceTo(lowerCase(known)); distance < bound_) {
    bound_ = distance;
    best_ = known;
  }
}

// The optimal string alignment distance, with the last three rows of its table.
std::size_t Speller::distanceTo(std::string_view lowered) {
  const std::size_t width = lowered.size() + 1;
  rows_.resize(3 * width);
  const auto cell = [&](std::size_t row, std::size_t column) -> std::size_t& {
    return rows_[row % 3 * width + column];
  };
  for (std::size_t column = 0; column < width; ++column) cell(0, column) = column;
  for (std::size_t row = 1; row <= wrong_.size(); ++row) {
    std::size_t least = cell(row, 0) = row;
    for (std::size_t column = 1; column < width; ++column) {
      const std::size_t change = wrong_[row - 1] == lowered[column - 1] ? 0 : 1;
      std::size_t cost = std::min(
          {cell(row - 1, column) + 1, cell(row, column - 1) + 1, cell(row - 1, column - 1) + change});
      if (row > 1 && column > 1 && wrong_[row - 1] == lowered[column - 2] &&
          wrong_[row - 2] == lowered[column - 1])
        cost = std::min(cost, cell(row - 2, column - 2) + 1);
      least = std::min(least, cell(row, column) = cost);
    }
    if (least > bound_) return least;
  }
  return cell(wrong_.size(), width - 1);
}

}  // namespace tamaya::script
