#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <utility>
#include <vector>

#include <tamaya/draw/colors.hpp>

namespace tamaya::draw {

namespace detail {
/// Throws std::invalid_argument.
[[noreturn]] void rejectCurve(const char* reason);
}  // namespace detail

/// A piecewise-linear function from 0..1 to a number or a colour. It is flat beyond its keys.
template <typename T>
class Curve {
 public:
  struct Key {
    float at = 0;
    T value{};
  };

  /// A constant.
  Curve(T value) : keys_{{0, value}} {}

  /// Values spaced evenly from 0 to 1: `{1, 0}` falls, `{0, 1, 0}` peaks halfway.
  Curve(std::initializer_list<T> values) : Curve(std::span(values.begin(), values.size())) {}

  explicit Curve(std::span<const T> values) {
    const float last = std::max(static_cast<float>(values.size()) - 1, 1.0F);
    for (const T& value : values) {
      keys_.push_back({static_cast<float>(keys_.size()) / last, value});
    }
    check();
  }

  /// Values at chosen places, in rising order. Two keys at one place make a step.
  static Curve keyed(std::vector<Key> keys) {
    Curve curve(T{});
    curve.keys_ = std::move(keys);
    curve.check();
    return curve;
  }

  [[nodiscard]] T operator()(float at) const {
    if (!(at > keys_.front().at)) {
      return keys_.front().value;
    }
    const auto next = std::upper_bound(keys_.begin(), keys_.end(), at,
                                       [](float place, const Key& key) { return place < key.at; });
    if (next == keys_.end()) {
      return keys_.back().value;
    }
    const Key& before = *(next - 1);
    return mix(before.value, next->value, (at - before.at) / (next->at - before.at));
  }

 private:
  void check() const {
    if (keys_.empty()) {
      detail::rejectCurve("needs at least one value");
    }
    float previous = 0;
    for (const Key& key : keys_) {
      if (!(key.at >= previous && key.at <= 1)) {
        detail::rejectCurve("keys must rise from 0 to 1");
      }
      previous = key.at;
    }
  }

  std::vector<Key> keys_;
};

using Gradient = Curve<Color>;

}  // namespace tamaya::draw
