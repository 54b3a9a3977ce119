#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/dialect.hpp"
#include "game/game.hpp"
#include "support/temporary_folder.hpp"

namespace tamaya::fuzz {

// A small game with one file of each kind, in which scripts and replays are tried.
class Arena {
 public:
  explicit Arena(const game::Dialect& dialect);

  const game::Dialect& dialect() const { return dialect_; }
  void write(const std::string& name, std::string_view bytes) const {
    folder_.write("game/script/" + name, bytes);
  }
  // Both throw Error. The last frame is drawn, and what the game has saved is removed.
  void compile(const std::string& path) const;
  void play(game::Options options, int frames, bool bombs = false) const;

  // Few, so that an endless loop ends at once.
  std::int64_t stepsInAFrame = 30'000'000;

 private:
  std::unique_ptr<game::GameFolder> open() const;

  const game::Dialect& dialect_;
  testing::TemporaryFolder folder_;
};

}  // namespace tamaya::fuzz
