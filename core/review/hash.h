#pragma once

#include <cstdint>
#include <string_view>

namespace clashpoint {

// Saved ids are made from these two, so what they return must never change.

/// XXH3.
std::uint64_t hashOf(std::string_view text, std::uint64_t seed = 0);

/// A hash of two numbers in this order, by SplitMix64's finaliser.
constexpr std::uint64_t mix(std::uint64_t first, std::uint64_t second) {
  std::uint64_t bits = first * 0x9E3779B97F4A7C15 + second + 1;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

/// As mix(), whichever comes first.
constexpr std::uint64_t mixUnordered(std::uint64_t one, std::uint64_t other) {
  return one < other ? mix(one, other) : mix(other, one);
}

}  // namespace clashpoint
