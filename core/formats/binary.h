#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace clashpoint {

/// The number stored at this place, which need not be aligned.
template <class Number>
Number numberAt(const char* place, std::endian order = std::endian::little) {
  std::array<char, sizeof(Number)> bytes{};
  std::memcpy(bytes.data(), place, bytes.size());
  if (order != std::endian::native) std::ranges::reverse(bytes);
  return std::bit_cast<Number>(bytes);
}

}  // namespace clashpoint
