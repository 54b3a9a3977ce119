#pragma once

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
};

}  // namespace tamaya::script
