#include <algorithm>
#include <cstdlib>

#include "base/maths.hpp"
#include "script/number_text.hpp"
#include "script/syntax/lexer.hpp"

namespace tamaya::script {
namespace {

bool isHexDigit(char16_t unit) { return isDigit(unit) || ((unit | 0x20) >= 'a' && (unit | 0x20) <= 'f'); }

// Without the underscores that may part them.
template <class Test>
std::string takeDigits(Scanner& scanner, Test isWanted) {
  const std::u16string_view written =
      scanner.takeWhile([&](char16_t unit) { return isWanted(unit) || unit == '_'; });
  std::string digits(written.begin(), written.end());
  std::erase(digits, '_');
  return digits;
}

// What follows a backslash between quotes.
char16_t takeEscape(Scanner& scanner) {
  const char16_t lead = scanner.next();
  if (lead == 'x' && isHexDigit(scanner.peek())) {
    const std::u16string_view digits = scanner.takeWhile(isHexDigit);
    const auto code = std::strtoull(std::string(digits.begin(), digits.end()).c_str(), nullptr, 16);
    return static_cast<char16_t>(std::min<std::uint64_t>(code, INT32_MAX));
  }
  const std::size_t known = std::u16string_view(u"fnrtv0").find(lead);
  return known == std::u16string_view::npos ? lead : u"\f\n\r\t\v"[known];
}

}  // namespace

Token Lexer::numberLiteral() {
  const std::size_t start = scanner_.offset();
  double number = 0;
  const auto rounded = [&](double result) { return dialect_.singlePrecision ? single(result) : result; };
  for (const char16_t digit : scanner_.takeWhile(isDigit))
    number = rounded(rounded(number * 10) + (digit - '0'));
  if (isDigit(scanner_.peek(1)) && scanner_.accept('.')) {
    double place = 1;
    for (const char16_t digit : scanner_.takeWhile(isDigit)) {
      place = rounded(place * 0.1);
      number = rounded(number + rounded((digit - '0') * place));
    }
  }
  number_ = Value(
      dialect_.summedLiterals ? number : leadingReal(file_->text.substr(start, scanner_.offset() - start)));
  return Token::Number;
}

Token Lexer::typedLiteral() {
  const char16_t lead = scanner_.peek() == '0' ? scanner_.peek(1) : u'\0';
  const int base = lead == 'x' ? 16 : lead == 'o' ? 8 : lead == 'b' ? 2 : 10;
  std::string digits;
  bool isInt = base != 10 || !dialect_.wholeLiteralsAreFloats;
  if (base != 10) {
    number_ = basedLiteral(base);
  } else {
    digits = takeDigits(scanner_, isDigit);
    if (isDigit(scanner_.peek(1)) && scanner_.accept('.')) {
      digits += '.' + takeDigits(scanner_, isDigit);
      isInt = false;
    }
    if ((scanner_.peek() | 0x20) == 'e' && (isDigit(scanner_.peek(1)) || scanner_.peek(1) == '-')) {
      scanner_.next();
      digits += scanner_.accept('-') ? "e-" : "e";
      digits += takeDigits(scanner_, isDigit);
      isInt = false;
    }
  }
  const int suffix = scanner_.peek() | 0x20;
  if (suffix == 'i' || suffix == (dialect_.callsFloatsReal ? 'r' : 'f')) {
    isInt = suffix == 'i';
    scanner_.next();
  } else if (suffix >= 'a' && suffix <= 'z' && !dialect_.callsFloatsReal) {
    sources_.report(here(), "a number may end only in 'i' or 'f'");
    scanner_.takeWhile(isNameUnit);
  }
  if (base == 10) {
    number_ = isInt ? Value(std::int64_t{std::strtoll(digits.c_str(), nullptr, 10)})
                    : Value(leadingReal(std::u16string(digits.begin(), digits.end())));
  } else if (!isInt) {
    number_ = Value(static_cast<double>(static_cast<std::uint64_t>(number_.toInteger())));
  }
  return Token::Number;
}

Value Lexer::basedLiteral(int base) {
  scanner_.skip(2);
  const std::string digits = takeDigits(scanner_, isHexDigit);
  char* end = nullptr;
  const std::uint64_t bits = std::strtoull(digits.c_str(), &end, base);
  // ph3sx does not look at the last digit.
  if (digits.empty() || digits.data() + digits.size() - end > 1)
    sources_.report(position_, "this is no number in base " + std::to_string(base));
  return Value(bits);
}

// Without escapes, a run of backslashes loses its first, and protects a quote that follows it.
Token Lexer::quoted() {
  const char16_t quote = scanner_.next();
  text_.clear();
  bool afterBackslash = false;
  while (afterBackslash || !scanner_.accept(quote)) {
    if (scanner_.atEnd()) {
      sources_.report(position_, "this quote is never closed");
      sources_.isIncomplete = true;
      break;
    }
    const char16_t unit = scanner_.next();
    if (unit == '\\' && dialect_.extendedSyntax) {
      text_ += takeEscape(scanner_);
      continue;
    }
    const bool isEscape = unit == '\\' && !dialect_.rawStrings;
    if (!isEscape || afterBackslash) text_ += unit;
    afterBackslash = isEscape;
  }
  if (quote == '"') return Token::String;
  if (text_.size() != 1)
    sources_.report(position_, "single quotes hold exactly one character; text needs double quotes");
  return Token::Character;
}

Token Lexer::bareEscape() {
  if (dialect_.extendedSyntax) sources_.report(position_, R"(an escape belongs between quotes, as in "\n")");
  char16_t unit = 0;
  switch (scanner_.next()) {
    case '0': break;
    case 'n': unit = '\n'; break;
    case 'r': unit = '\r'; break;
    case 't': unit = '\t'; break;
    case '"': unit = '"'; break;
    case '\'': unit = '\''; break;
    case 'x':
      // As in ph3, each digit replaces the value, and all but a first one are read as lower-case letters.
      for (const char16_t digit : scanner_.takeWhile(isHexDigit)) {
        const char16_t read = unit == 0 ? digit | 0x20 : digit;
        unit = unit == 0 && isDigit(digit) ? digit - '0' : read - 'a' + 10;
      }
      break;
    default: sources_.report(position_, R"(outside quotes, a backslash starts only \0, \n, \r, \t or \x)");
  }
  text_ = unit;
  return Token::Character;
}

}  // namespace tamaya::script
