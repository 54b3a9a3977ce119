// compare_pictures ACTUAL EXPECTED: fails unless the two images look the same.

#include <tamaya/draw/image_file.hpp>

#include <algorithm>
#include <cstdlib>
#include <iostream>

namespace {

using tamaya::draw::Color;

// Sines differ in their last digit between C libraries, which can move an edge across a pixel's centre.
constexpr int kChannelTolerance = 2;
constexpr int kMostDifferentPixels = 8;

int difference(Color a, Color b) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: compare_pictures ACTUAL EXPECTED\n";
    return 2;
  }
  const auto actual = tamaya::draw::loadImage(argv[1]);
  const auto expected = tamaya::draw::loadImage(argv[2]);
  if (actual.bounds() != expected.bounds()) {
    std::cerr << argv[1] << " and " << argv[2] << " differ in size\n";
    return 1;
  }
  int different = 0;
  for (std::size_t i = 0; i < actual.pixels().size(); ++i) {
    different += difference(actual.pixels()[i], expected.pixels()[i]) > kChannelTolerance ? 1 : 0;
  }
  std::cout << argv[1] << " differs from " << argv[2] << " in " << different << " pixels\n";
  return different <= kMostDifferentPixels ? 0 : 1;
}
