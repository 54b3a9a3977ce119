#pragma once

#include <initializer_list>
#include <span>

namespace tamaya::draw {

/// A parameter that takes any contiguous container, or a list in braces. Do not keep one.
template <typename T>
class ListView : public std::span<const T> {
 public:
  using std::span<const T>::span;
  ListView(std::span<const T> items) : std::span<const T>(items) {}
  ListView(std::initializer_list<T> items) : std::span<const T>(items.begin(), items.size()) {}
};

}  // namespace tamaya::draw
