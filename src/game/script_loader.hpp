#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>

#include "api/script.hpp"
#include "files/path.hpp"
#include "script/header.hpp"

namespace tamaya::game {

// Makes the scripts of one game: it compiles each file once, and hands out IDs and seeds.
class ScriptLoader {
 public:
  explicit ScriptLoader(std::uint32_t seed) : seeds_(seed), firstSeed_(seed) {}

  // A script outside a stage gets a random generator of its own.
  std::unique_ptr<api::Script> make(const api::Surroundings& surroundings, const std::string& path,
                                    api::Role role);

  // The next script of this path is compiled anew, if any file has been written since.
  void forget(const std::string& path) { forgotten_.insert(files::normalisePath(path)); }

  // What the scripts are written for. It is set before the first is made.
  script::Version version = script::Version::Ph3;

  // The game's own seed for its first stage, and others that follow from it for the rest.
  std::uint32_t stageSeed() { return stages_++ == 0 ? firstSeed_ : seeds_.next(); }

  // How many scripts the present stage has made.
  int stageScripts = 0;

 private:
  std::map<std::pair<std::string, api::Role>, std::shared_ptr<const script::Program>> programs_;
  std::set<std::string> forgotten_;
  // Of the files, when each program was compiled.
  std::map<std::string, unsigned> revisions_;
  world::Random seeds_;
  std::uint32_t firstSeed_;
  int stages_ = 0;
  int lastId_ = 0;
};

}  // namespace tamaya::game
