#include "api/ph3sx/language/families.hpp"
#include "api/script.hpp"

namespace tamaya::api::ph3sx {
namespace {

std::int64_t wholeBetween(world::Random& random, std::int64_t low, std::int64_t high) {
  constexpr double kAlmostOne = 0.9999999;
  return truncated<std::int64_t>(
      random.between(static_cast<double>(low), static_cast<double>(high) + kAlmostOne));
}

world::Random& gameRandom(Script& script) {
  ++script.session.randCalls;
  return *script.random;
}

world::Random& effectRandom(Script& script) {
  ++script.session.prandCalls;
  return script.effectRandom;
}

}  // namespace

void addRandom(script::Library& library) {
  library.replace("rand(a, b)", "A random float from a to b.",
                  [](Script& script, double a, double b) { return gameRandom(script).between(a, b); });
  library.add(
      "rand_int(a, b)", "A random int from a to b, both included.",
      [](Script& script, std::int64_t a, std::int64_t b) { return wholeBetween(gameRandom(script), a, b); });
  library.add(
      "prand(a, b)",
      "A random float from a to b, from this script's own generator, which a replay does not restore.",
      [](Script& script, double a, double b) { return effectRandom(script).between(a, b); });
  library.add("prand_int(a, b)", "A random int from a to b, both included, from prand's generator.",
              [](Script& script, std::int64_t a, std::int64_t b) {
                return wholeBetween(effectRandom(script), a, b);
              });
  library.add("psrand(seed)", "Seeds prand's generator.", [](Script& script, std::int64_t seed) {
    script.effectRandom.reseed(static_cast<std::uint32_t>(seed ^ (seed >> 32)));
  });
  library.add("count_rand()", "How often all scripts have called rand and rand_int.",
              [](Script& script) { return script.session.randCalls; });
  library.add("count_prand()", "How often all scripts have called prand and prand_int.",
              [](Script& script) { return script.session.prandCalls; });
  library.add("reset_count_rand()", "Sets count_rand to 0.",
              [](Script& script) { script.session.randCalls = 0; });
  library.add("reset_count_prand()", "Sets count_prand to 0.",
              [](Script& script) { script.session.prandCalls = 0; });
}

}  // namespace tamaya::api::ph3sx
