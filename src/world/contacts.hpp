#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace tamaya::world {

// What an object touched. It is stamped with its collision pass, so that nothing has to clear it.
struct Contacts {
  static constexpr int kNoLink = -1;

  // ph3sx never clears the list of what the player or a bomb has touched.
  struct History {
    std::int64_t count = 0;
    // Less some that are gone.
    std::vector<int> ids;
    std::size_t sizeWhenPruned = 0;
  };

  std::int64_t pass = -1;
  int count = 0;
  // The last of its links in Collisions.
  int lastLink = kNoLink;
  std::unique_ptr<History> history;
  // Danmakufu never clears the flag of an object whose shapes all come from a script.
  bool staysTouched = false;
};

}  // namespace tamaya::world
