// libFuzzer's way in. TARGET names the target, and SEEDS a folder to write its seeds to first.
// With no target, it lists them.

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "fuzz/targets.hpp"

namespace {

tamaya::fuzz::Target chosenTarget() {
  const char* name = std::getenv("TARGET");
  for (const tamaya::fuzz::Target& target : tamaya::fuzz::targets()) {
    if (name == nullptr) std::cout << target.name << "\n";
    if (name != nullptr && target.name == name) return target;
  }
  std::exit(name == nullptr ? EXIT_SUCCESS : EXIT_FAILURE);
}

const tamaya::fuzz::Target& target() {
  static const tamaya::fuzz::Target chosen = chosenTarget();
  return chosen;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const auto& seeds = target().seeds;
  if (const char* folder = std::getenv("SEEDS")) {
    int number = 0;
    for (const std::string& seed : seeds())
      std::ofstream(std::filesystem::path(folder) / ("seed-" + std::to_string(++number))) << seed;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  target().refusalOf({reinterpret_cast<const char*>(data), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
