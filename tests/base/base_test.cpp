#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "base/error.hpp"
#include "base/maths.hpp"
#include "base/text.hpp"

namespace tamaya {
namespace {

// How many units in the last place a result is from the exact one.
double ulps(double result, long double exact) {
  const auto rounded = static_cast<double>(exact);
  return static_cast<double>(std::abs(result - exact) /
                             (std::nextafter(std::abs(rounded), HUGE_VAL) - std::abs(rounded)));
}

template <class Check>
void forRandom(double low, double high, Check check) {
  std::mt19937 generator(1);
  std::uniform_real_distribution<double> spread(low, high);
  for (int i = 0; i < 20'000; ++i) {
    const double first = spread(generator);
    check(first, spread(generator));
  }
}

TEST(Maths, SineAndCosineAreWithinOneUnit) {
  forRandom(-100'000, 100'000, [](double degrees, double /*unused*/) {
    const long double radians = toRadians(degrees);
    ASSERT_LT(ulps(sinDegrees(degrees), std::sin(radians)), 1) << degrees;
    ASSERT_LT(ulps(cosDegrees(degrees), std::cos(radians)), 1) << degrees;
    ASSERT_EQ(direction(degrees).x, cosDegrees(degrees));
    ASSERT_EQ(direction(degrees).y, sinDegrees(degrees));
  });
}

TEST(Maths, RightAnglesKeepTheirRoundingError) {
  EXPECT_EQ(cosDegrees(90), 6.123233995736766e-17);
  EXPECT_EQ(sinDegrees(90), 1);
  EXPECT_NEAR(sinDegrees(360e9 + 30), 0.5, 1e-15);
  EXPECT_TRUE(std::isnan(sinDegrees(HUGE_VAL)));
}

TEST(Maths, ArcTangentIsCloseInEveryQuadrant) {
  forRandom(-500, 500, [](double y, double x) {
    ASSERT_LT(ulps(atan2Degrees(y, x), std::atan2(static_cast<long double>(y), x) * 180 / std::numbers::pi),
              4)
        << y << " " << x;
  });
  EXPECT_EQ(atan2Degrees(0, 0), 0);
  EXPECT_EQ(atan2Degrees(0, -1), 180);
  EXPECT_EQ(atan2Degrees(-3, 0), -90);
  EXPECT_EQ(atan2Degrees(2, 2), 45);
  EXPECT_EQ(atan2Degrees(HUGE_VAL, -HUGE_VAL), 135);
}

TEST(Maths, PowersAndLogarithmsAreWithinOneUnit) {
  forRandom(0.001, 60, [](double base, double exponent) {
    ASSERT_LT(ulps(power(base, exponent - 30), std::pow(static_cast<long double>(base), exponent - 30)), 1);
    ASSERT_LT(ulps(naturalLog(base), std::log(static_cast<long double>(base))), 1);
  });
  EXPECT_EQ(power(10, 15), 1e15);
  EXPECT_EQ(power(10, 22), 1e22);
  EXPECT_EQ(power(-2, 31), -2147483648.0);
  EXPECT_EQ(power(2, -2), 0.25);
  EXPECT_EQ(power(10, 400), HUGE_VAL);
  EXPECT_TRUE(std::isnan(power(-8, 1.0 / 3)));
  EXPECT_EQ(commonLog(1000), 3);
}

TEST(Maths, TruncationIsSafeForAnyNumber) {
  EXPECT_EQ(truncated(-2.9), -2);
  EXPECT_EQ(truncated(3e9), std::numeric_limits<int>::min());
  EXPECT_EQ(truncated(std::nan("")), std::numeric_limits<int>::min());
}

TEST(Text, AMarkDecidesThenUtf8ThenCp932) {
  using namespace std::string_view_literals;
  EXPECT_EQ(decodeText("\xFF\xFE"
                       "a\0\x3E\x5F"sv),
            u"a弾");
  EXPECT_EQ(decodeText("\xFE\xFF\0a\x5F\x3E"sv), u"a弾");
  EXPECT_EQ(decodeText("\xEF\xBB\xBF"
                       "a弾"),
            u"a弾");
  EXPECT_EQ(decodeText("a弾"), u"a弾");
  EXPECT_EQ(decodeText("\\\x92\x65\x83\x5C"), u"\\弾ソ");
}

TEST(Text, WhatCannotBeConvertedIsMarked) {
  EXPECT_EQ(decodeText("a\x81"), u"a\uFFFD");
  EXPECT_EQ(toUtf8(std::u16string{u'a', 0xD800, u'b'}), "a\uFFFDb");
  EXPECT_EQ(toUtf16(toUtf8(u"弾🎆")), u"弾🎆");
}

TEST(Errors, NameThePlaceTheLineAndTheCalls) {
  Error error("no such name", Place{"a.dnh", 3, 4, "\t弾 x;"});
  error.callStack = {"Fire (a.dnh:9:1)"};
  EXPECT_EQ(error.describe(), "a.dnh:3:4: error: no such name\n\t弾 x;\n\t   ^\n  in Fire (a.dnh:9:1)");
}

TEST(Errors, AWarningIsToldOnce) {
  std::vector<std::string> told;
  Warnings warnings([&](const std::string& text) { told.push_back(text); });
  warnings.warn("gone");
  warnings.warn("gone");
  EXPECT_EQ(told, std::vector<std::string>{"warning: gone"});
}

}  // namespace
}  // namespace tamaya
