#pragma once

#include <algorithm>
#include <numeric>
#include <span>

#include "core/geometry/triangle.h"
#include "core/scene/mesh.h"

namespace clashpoint {

/// Every triangle's three sides, sorted so that those on one edge stand together. Side 3t + i starts at corner i.
class Edges {
 public:
  struct Side {
    std::uint32_t highVertex;
    std::uint32_t number;
  };

  explicit Edges(const Mesh& mesh) : mesh_(mesh), ends_(mesh.vertices.size() + 1), sides_(3 * mesh.triangles.size()) {
    for (const auto& [a, b, c] : mesh.triangles) {
      for (const std::uint32_t low : {std::min(a, b), std::min(b, c), std::min(c, a)}) ++ends_[low + 1];
    }
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
    std::uint32_t number = 0;
    for (const auto& corners : mesh.triangles) {
      for (int i = 0; i < 3; ++i) {
        const std::uint32_t from = corners[i];
        const std::uint32_t to = corners[nextCorner(i)];
        sides_[ends_[std::min(from, to)]++] = {std::max(from, to), number++};
      }
    }
    ends_.pop_back();
    std::uint32_t begin = 0;
    for (const std::uint32_t end : ends_) {
      std::sort(sides_.begin() + begin, sides_.begin() + end, [](const Side& a, const Side& b) {
        return (std::uint64_t{a.highVertex} << 32U | a.number) < (std::uint64_t{b.highVertex} << 32U | b.number);
      });
      begin = end;
    }
  }

  std::uint32_t corner(std::uint32_t side, std::uint32_t steps) const {
    return mesh_.triangles[side / 3][(side + steps) % 3];
  }

  /// 1 if the side runs from the edge's lower vertex to its higher, else -1.
  int sense(const Side& side) const { return corner(side.number, 0) == side.highVertex ? -1 : 1; }

  /// Calls visit(lowVertex, sides) for each edge.
  template <class Visit>
  void forEach(Visit&& visit) const {
    std::uint32_t begin = 0;
    for (std::uint32_t low = 0; low < ends_.size(); ++low) {
      while (begin < ends_[low]) {
        std::uint32_t end = begin + 1;
        while (end < ends_[low] && sides_[end].highVertex == sides_[begin].highVertex) ++end;
        visit(low, std::span(sides_).subspan(begin, end - begin));
        begin = end;
      }
    }
  }

 private:
  const Mesh& mesh_;
  std::vector<std::uint32_t> ends_;
  std::vector<Side> sides_;
};

}  // namespace clashpoint
