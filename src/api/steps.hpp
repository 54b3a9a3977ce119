#pragma once

#include <cstdint>

// What built-ins cost beyond their call, as steps of Work. A step is about a nanosecond.
namespace tamaya::api::steps {

inline constexpr std::int64_t kNewEntry = 1000;
inline constexpr std::int64_t kCopiedEntry = 200;
inline constexpr std::int64_t kNewVertex = 16;
inline constexpr std::int64_t kVertex = 2;
inline constexpr std::int64_t kSeeding = 2000;
inline constexpr std::int64_t kSpectrumLevel = 100;
inline constexpr std::int64_t kSpectrumMillisecond = 10'000;
inline constexpr std::int64_t kPrintedLine = 2000;

}  // namespace tamaya::api::steps
