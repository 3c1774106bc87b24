#pragma once

#include <cstdint>

namespace clashpoint {

// docs/limits.md states these.

inline constexpr std::uint64_t kMaxFileBytes = 4'000'000'000;
inline constexpr std::uint64_t kMaxUnzippedBytes = 4'000'000'000;
/// In one model, counting a shared mesh once.
inline constexpr std::uint64_t kMaxTriangles = 200'000'000;
/// In one model's tree, counting every instance.
inline constexpr std::uint64_t kMaxNodes = 10'000'000;
inline constexpr unsigned kMaxNesting = 500;
/// In metres from the origin.
inline constexpr double kMaxCoordinate = 1e12;

}  // namespace clashpoint
