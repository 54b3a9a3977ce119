#include "api/tamaya/lists.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace tamaya::api {
namespace {

using script::Value;

template <class Convert>
auto listOf(const Value& array, std::size_t least, std::size_t most, const char* shape, Convert convert) {
  const std::span<const Value> elements = array.elements();
  if (elements.size() < least || elements.size() > most) {
    throw Error(fmt::format("expected {}, but got {}", shape,
                            array.isArray() ? fmt::format("an array of {}", elements.size()) : "no array"));
  }
  std::vector<decltype(convert(array))> list;
  list.reserve(elements.size());
  for (const Value& element : elements) list.push_back(convert(element));
  return list;
}

float numberOf(const Value& number) { return static_cast<float>(number.toNumber()); }

draw::Color colorOf(const Value& color) {
  const auto channels = listOf(color, 3, 4, "[red, green, blue] or [red, green, blue, alpha]",
                               [](const Value& channel) { return channel.toInt(); });
  return draw::rgba(channels[0], channels[1], channels[2], channels.size() == 4 ? channels[3] : 255);
}

draw::Box boxOf(const Value& rectangle) {
  const auto sides = listOf(rectangle, 4, 4, "[left, top, right, bottom]", numberOf);
  return boxBetween(sides[0], sides[1], sides[2], sides[3]);
}

}  // namespace

draw::Curve<float> curveOf(const Value& numbers) {
  return draw::Curve<float>(listOf(numbers, 1, kLongestList, "an array of 1 to 64 numbers", numberOf));
}

draw::Gradient gradientOf(const Value& colors) {
  return draw::Gradient(listOf(colors, 1, kLongestList, "an array of 1 to 64 colours", colorOf));
}

std::vector<draw::Box> boxesOf(const Value& rectangles) {
  return listOf(rectangles, 1, kLongestList, "an array of 1 to 64 rectangles", boxOf);
}

}  // namespace tamaya::api
