#pragma once

#include <cstdint>
#include <vector>

namespace tamaya::world {

// What an object touched. It is stamped with its collision pass, so that nothing has to clear it.
struct Contacts {
  void note(std::int64_t newPass) {
    if (pass != newPass) {
      pass = newPass;
      count = 0;
      enemies.clear();
    }
    ++count;
  }

  std::int64_t pass = -1;
  int count = 0;
  // Danmakufu never clears the flag of an object whose shapes all come from a script.
  bool staysTouched = false;
  std::vector<int> enemies;
};

}  // namespace tamaya::world
