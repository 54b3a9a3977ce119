#pragma once

#include "script/value.hpp"

namespace tamaya::script {

// The rules of the language in which Danmakufu's versions differ. The defaults are ph3's.
struct Dialect {
  // A number literal is summed digit by digit, so `0.3 == 3 / 10` is false. Otherwise it is correctly
  // rounded.
  bool summedLiterals = true;
  // An operator calls whichever function has its name where it is written. Otherwise it calls the built-in.
  bool operatorsByName = true;
  // `break` outside a loop leaves a loop of the caller. Otherwise it does not compile.
  bool dynamicBreak = true;
  // An event that reaches a running script also runs the rest of the main thread's block, and finds the
  // sender again by its distance from the main thread. Otherwise the handler returns straight to the sender.
  bool nestedEventsRunOn = true;
  // The results of + - * and / have a 24-bit mantissa, as Direct3D leaves the processor in 0.12m.
  bool singlePrecision = false;
  // `%` takes the sign of the dividend. Otherwise it takes that of the divisor.
  bool remainderFollowsDividend = false;
  // A backslash between quotes is an ordinary character, so that paths are written as Windows has them.
  bool rawStrings = false;
  // `var` declares a variable. Otherwise it is a name like any other.
  bool hasVar = true;
  // A block may declare a name again: a variable is then the same one, and a later routine hides an earlier.
  bool allowsRedeclaring = false;
  // Text is pasted by `#include_function`, in which ".\" is the folder of the file that is being compiled.
  // Otherwise it is pasted by `#include`, and "./" is the folder of the file in which that is written.
  bool includesFunctions = false;
  // With ints come declared types, assignments that convert, and operators that work on each element.
  Typing typing = Typing::Reals;
  // ph3sx's words, literals, operators and statements, its overloads, and `#ifdef`.
  bool extendedSyntax = false;
  // A routine has one set of variables for all its blocks, so the passes of a loop share theirs. Otherwise
  // each entry to a block makes new ones.
  bool sharesBlockVariables = false;
  // Starting a script drops what its `@Loading` has done, and runs its top level, even if it has no events.
  bool startsAfresh = false;
  // `5` is a float, and `5i` an int.
  bool wholeLiteralsAreFloats = false;
  // An int divided by an int is an int.
  bool dividesIntsWhole = false;
  // The type float is called `real`, with `as_real` and the suffix `r`.
  bool callsFloatsReal = false;
  // A script may declare a built-in's name for itself. Each release added some, and this stands for several.
  bool builtinsMayBeHidden = false;
};

inline constexpr Dialect kDialectPh3sx = {.summedLiterals = false,
                                          .operatorsByName = false,
                                          .dynamicBreak = false,
                                          .nestedEventsRunOn = false,
                                          .typing = Typing::IntsAndFloats,
                                          .extendedSyntax = true,
                                          .sharesBlockVariables = true,
                                          .startsAfresh = true};

inline constexpr Dialect kDialectPh3sx132 = [] {
  Dialect older = kDialectPh3sx;
  older.wholeLiteralsAreFloats = older.dividesIntsWhole = older.builtinsMayBeHidden = true;
  return older;
}();

inline constexpr Dialect kDialectPh3sx131 = [] {
  Dialect older = kDialectPh3sx132;
  older.callsFloatsReal = true;
  return older;
}();

inline constexpr Dialect kDialect012m = {.nestedEventsRunOn = false,
                                         .singlePrecision = true,
                                         .remainderFollowsDividend = true,
                                         .rawStrings = true,
                                         .hasVar = false,
                                         .allowsRedeclaring = true,
                                         .includesFunctions = true};

}  // namespace tamaya::script
