#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/effect/error.hpp"

namespace tamaya::render::effect {

struct Token {
  /// A `Stray` is an error only if it survives preprocessing.
  enum class Kind { End, Name, Integer, Real, String, Symbol, Stray };

  Kind kind = Kind::End;
  std::string text;
  Location location;
  bool startsLine = false;
  bool followsSpace = false;

  [[nodiscard]] bool is(std::string_view spelling) const { return text == spelling; }
  [[nodiscard]] bool isName() const { return kind == Kind::Name; }
  [[nodiscard]] bool isNumber() const { return kind == Kind::Integer || kind == Kind::Real; }
  [[nodiscard]] double number() const;
  /// How tightly it binds as a binary operator; 0 if it is none.
  [[nodiscard]] int precedence() const;
};

/// Splits UTF-8 text. The last token is an `End`.
std::vector<Token> tokenize(std::string_view source);

/// Semantics, states and some keywords ignore letter case.
std::string lowered(std::string_view text);

}  // namespace tamaya::render::effect
