// Times the scenes through each interface, and beside the originals. docs/speed.md says how.

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <span>

#include "measure.hpp"

namespace tamaya::benchmarks {
namespace {

constexpr const char* kUsage = R"(usage: scripts/benchmark [OPTION]... [PART OF A NAME]...
  --size N      only this multiple of the usual size; the default is 1 and 10
  --runs N      give the median of N runs; the default is 3
  --game PATH   time this game or script, in place of the scenes
  --ph3 EXE     run the ph3 scenes on that original too, under Wine
  --ph3sx EXE   the same for ph3sx
)";

struct Options {
  std::vector<int> sizes = {1, 10};
  int runs = 3;
  // By the first part of a benchmark's name.
  std::map<std::string, std::filesystem::path> originals;
  std::vector<std::string> filters;
  std::vector<Benchmark> benchmarks;
};

void append(std::vector<Benchmark>& all, const std::vector<Benchmark>& more) {
  all.insert(all.end(), more.begin(), more.end());
}

Options parse(std::span<char*> words) {
  Options options;
  for (std::size_t at = 1; at < words.size(); ++at) {
    const std::string word = words[at];
    const bool hasValue = at + 1 < words.size();
    if (!word.starts_with("-")) {
      options.filters.push_back(word);
    } else if (hasValue && word == "--size") {
      options.sizes = {std::max(1, std::stoi(words[++at]))};
    } else if (hasValue && word == "--game") {
      append(options.benchmarks, gameBenchmarks(words[++at]));
    } else if (hasValue && word == "--runs") {
      options.runs = std::max(1, std::stoi(words[++at]));
    } else if (hasValue && (word == "--ph3" || word == "--ph3sx")) {
      options.originals[word.substr(2)] = std::filesystem::canonical(words[++at]);
    } else {
      throw std::invalid_argument(kUsage);
    }
  }
  if (options.benchmarks.empty()) {
    for (const auto list : {scriptBenchmarks, commandBenchmarks, libraryBenchmarks})
      append(options.benchmarks, list());
  }
  const auto isLeftOut = [&](const Benchmark& benchmark) {
    const auto matches = [&](const std::string& part) {
      return benchmark.name.find(part) != std::string::npos;
    };
    return std::none_of(options.filters.begin(), options.filters.end(), matches);
  };
  if (!options.filters.empty()) std::erase_if(options.benchmarks, isLeftOut);
  return options;
}

template <class T, class Key>
T median(std::vector<T> values, Key key) {
  std::sort(values.begin(), values.end(), [&](const T& a, const T& b) { return key(a) < key(b); });
  return values[values.size() / 2];
}

std::string figuresFor(const Benchmark& benchmark, int size, const Options& options) {
  const auto original = options.originals.find(benchmark.name.substr(0, benchmark.name.find('/')));
  std::vector<Measure> ours;
  std::vector<double> theirs;
  for (int run = 0; run < options.runs; ++run) {
    ours.push_back(benchmark.onTamaya(size));
    if (original != options.originals.end() && benchmark.onOriginal)
      theirs.push_back(benchmark.onOriginal(original->second, size));
  }
  const auto [timing, peak] = median(ours, [](const Measure& measure) { return measure.timing.seconds; });
  std::string figures =
      fmt::format("{:9.1f}{:9.1f}{:>9}{:9.0f}", timing.seconds * 1000, timing.processorSeconds * 1000,
                  timing.worstFrame > 0 ? fmt::format("{:.2f}", timing.worstFrame * 1000) : "", peak);
  if (theirs.empty()) return figures;
  const double seconds = median(theirs, std::identity());
  return fmt::format("{}{:13.0f}{:8.1f}x", figures, seconds * 1000, seconds / timing.seconds);
}

bool report(const Options& options) {
  fmt::print("{:26}{:>5}{:>9}{:>9}{:>9}{:>9}{}\n", "", "size", "ms", "CPU ms", "worst ms", "peak MB",
             options.originals.empty() ? "" : "  original ms     lead");
  bool allRan = true;
  for (const Benchmark& benchmark : options.benchmarks) {
    for (const int size : benchmark.hasSizes ? options.sizes : std::vector{1}) {
      fmt::print("{:26}{:5}", benchmark.name, size);
      std::fflush(stdout);
      try {
        fmt::print("{}\n", figuresFor(benchmark, size, options));
      } catch (const std::exception& error) {
        fmt::print("  {}\n", error.what());
        allRan = false;
      }
    }
  }
  return allRan;
}

}  // namespace
}  // namespace tamaya::benchmarks

int main(int argc, char** argv) {
  try {
    return tamaya::benchmarks::report(tamaya::benchmarks::parse({argv, argv + argc})) ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
