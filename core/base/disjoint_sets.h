#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace clashpoint {

/// Numbers from 0, joined into sets. Each set is led by its lowest member.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

  std::uint32_t leaderOf(std::uint32_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  void unite(std::uint32_t a, std::uint32_t b) {
    a = leaderOf(a);
    b = leaderOf(b);
    parents_[std::max(a, b)] = std::min(a, b);
  }

 private:
  std::vector<std::uint32_t> parents_;
};

}  // namespace clashpoint
