#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>

#include "api/script.hpp"
#include "script/header.hpp"

namespace tamaya::game {

// Makes the scripts of one game: it compiles each file once, and hands out IDs and seeds.
class ScriptLoader {
 public:
  explicit ScriptLoader(std::uint32_t seed) : seeds_(seed), firstSeed_(seed) {}

  // A script outside a stage gets a random generator of its own.
  std::unique_ptr<api::Script> make(const api::Surroundings& surroundings, const std::string& path,
                                    api::Role role);

  // What the scripts are written for. It is set before the first is made.
  script::Version version = script::Version::Ph3;

  // The game's own seed for its first stage, and others that follow from it for the rest.
  std::uint32_t stageSeed() { return stages_++ == 0 ? firstSeed_ : seeds_.next(); }

 private:
  std::map<std::pair<std::string, api::Role>, std::shared_ptr<const script::Program>> programs_;
  world::Random seeds_;
  std::uint32_t firstSeed_;
  int stages_ = 0;
  int lastId_ = 0;
};

}  // namespace tamaya::game
