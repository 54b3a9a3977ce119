#pragma once

#include "script/arrays.hpp"
#include "script/syntax/scanner.hpp"
#include "script/syntax/sources.hpp"

namespace tamaya::api {

// A format's width or precision, or 0 if no digit comes next. Throws Error if no string can be so long.
inline std::size_t takeCount(script::Scanner& scanner) {
  std::size_t count = 0;
  for (const char16_t digit : scanner.takeWhile(script::isDigit))
    script::checkLength(count = count * 10 + digit - u'0');
  return count;
}

}  // namespace tamaya::api
