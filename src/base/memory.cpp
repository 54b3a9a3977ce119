#include "base/memory.hpp"

#include <fmt/core.h>
#include <malloc.h>
#include <unistd.h>

#include <fstream>

#include "base/error.hpp"

namespace tamaya {
namespace {

// Without the pages of files, such as a graphics driver's code.
std::size_t memoryInUse() {
  std::size_t mapped = 0;
  std::size_t resident = 0;
  std::size_t ofFiles = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident >> ofFiles;
  return (resident - ofFiles) * sysconf(_SC_PAGESIZE);
}

}  // namespace

void checkMemory(std::size_t moreBytes) {
  const auto fits = [&] { return moreBytes <= kMostMemory && memoryInUse() <= kMostMemory - moreBytes; };
  // What has been freed counts until it is handed back to the system.
  if (fits() || (malloc_trim(0) != 0 && fits())) return;
  throw Error(fmt::format("the game needs more memory than the limit of {} MiB", kMostMemory >> 20));
}

}  // namespace tamaya
