#include "core/spatial/rim.h"

#include <map>
#include <numbers>

#include "core/base/disjoint_sets.h"

namespace clashpoint {
namespace {

/// A crack is narrow beside the part's length, its thickness, and the edges along the crack.
constexpr double kCrackPerLength = 1e-3;
constexpr double kCrackPerThickness = 0.02;
constexpr double kCrackPerEdge = 0.1;

/// A vertex that lies beside an edge, `along` the way from its start to its end.
struct Junction {
  std::size_t edge;
  double along;
  std::uint32_t vertex;

  auto operator<=>(const Junction&) const = default;
};

/// Joins the rim's vertices that are all but the same, and returns those that lie beside another's edge, in order.
std::vector<Junction> findJunctions(std::span<const Vec3> vertices, const std::vector<Rim::Edge>& edges, double widest,
                                    DisjointSets& same) {
  std::vector<Bvh::Item> items;
  items.reserve(edges.size());
  for (const auto& [from, to] : edges) items.push_back(Bvh::Item::of({vertices[from], vertices[from]}, from));
  const Bvh tree(items);

  std::vector<Junction> junctions;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const Rim::Edge ends = edges[i];
    const Segment segment{vertices[ends[0]], vertices[ends[1]]};
    const Vec3 along = segment[1] - segment[0];
    const double width = std::min(widest, kCrackPerEdge * length(along));
    tree.walk(probeOf(bounds(segment)), width, [&](std::uint32_t vertex) {
      if (vertex == ends[0] || vertex == ends[1]) return;
      const Vec3 offset = vertices[vertex] - segment[0];
      const double share = dot(offset, along) / squaredLength(along);
      if (squaredLength(offset) <= width * width) {
        same.unite(vertex, ends[0]);
      } else if (share > 0 && share < 1 && squaredLength(offset - along * share) <= width * width) {
        junctions.push_back({i, share, vertex});
      }
    });
  }
  std::ranges::sort(junctions);
  return junctions;
}

/// Takes out the edges that run against each other.
std::vector<Rim::Edge> uncancelled(const std::vector<Rim::Edge>& edges) {
  std::vector<std::uint64_t> keys;
  keys.reserve(edges.size());
  for (const auto& [from, to] : edges) {
    keys.push_back(std::uint64_t{std::min(from, to)} << 33U | std::uint64_t{std::max(from, to)} << 1U | (from > to));
  }
  std::ranges::sort(keys);
  std::vector<Rim::Edge> left;
  for (const std::uint64_t key : keys) {
    const Rim::Edge rising{static_cast<std::uint32_t>(key >> 33U), static_cast<std::uint32_t>(key >> 1U)};
    if (key % 2 == 0) {
      left.push_back(rising);
    } else if (!left.empty() && left.back() == rising) {
      left.pop_back();
    } else {
      left.push_back({rising[1], rising[0]});
    }
  }
  return left;
}

/// Orders edges so that each starts where the last one ended, wherever it can.
std::vector<Rim::Edge> endToEnd(const std::vector<Rim::Edge>& edges) {
  std::multimap<std::uint32_t, std::uint32_t> left;
  for (const auto& [from, to] : edges) left.emplace(from, to);
  std::vector<Rim::Edge> ordered;
  while (!left.empty()) {
    auto next = ordered.empty() ? left.end() : left.find(ordered.back()[1]);
    if (next == left.end()) next = left.begin();
    ordered.push_back({next->first, next->second});
    left.erase(next);
  }
  return ordered;
}

}  // namespace

Rim::Rim(std::span<const Vec3> vertices, const Box& box, const std::vector<Edge>& edges) : vertices_(vertices) {
  seal(box, edges);
  if (holeEdges_.empty()) return;
  boxHoles();
  chainHoles();
}

// Each edge is swapped for a path through the vertices beside it, and a fan of slivers fills in between the two.
// Both sides of a crack then take the same path, and cancel.
void Rim::seal(const Box& box, const std::vector<Edge>& edges) {
  const double widest = std::min(kCrackPerLength * length(box.size()), kCrackPerThickness * smallest(box.size()));
  DisjointSets same(vertices_.size());
  const std::vector<Junction> junctions = findJunctions(vertices_, edges, widest, same);

  std::vector<Edge> paths;
  std::vector<Bvh::Item> items;
  auto junction = junctions.begin();
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const std::uint32_t from = edges[i][0];
    const std::uint32_t to = edges[i][1];
    std::uint32_t at = same.leaderOf(from);
    const auto fillTo = [&](std::uint32_t next) {
      if (at == from || next == from || at == next) return;
      slivers_.push_back({vertices_[from], vertices_[at], vertices_[next]});
      items.push_back(Bvh::Item::of(bounds(slivers_.back()), static_cast<std::uint32_t>(items.size())));
    };
    const auto goTo = [&](std::uint32_t next) {
      fillTo(next);
      if (next != at) paths.push_back({at, next});
      at = next;
    };
    for (; junction != junctions.end() && junction->edge == i; ++junction) goTo(same.leaderOf(junction->vertex));
    goTo(same.leaderOf(to));
    fillTo(to);
  }
  sliverTree_ = Bvh(items);
  holeEdges_ = uncancelled(paths);
}

void Rim::boxHoles() {
  DisjointSets loops(vertices_.size());
  for (const auto& [from, to] : holeEdges_) loops.unite(from, to);
  std::map<std::uint32_t, Box> boxes;
  for (const auto& [from, to] : holeEdges_) boxes[loops.leaderOf(from)].add(vertices_[from]);

  std::vector<Bvh::Item> items;
  for (const auto& [leader, box] : boxes) {
    // Other holes can push the end of the inside out of this one's plane.
    holes_.push_back(box.grown(largest(box.size()) / 4));
    holeRadius_ = std::max(holeRadius_, length(holes_.back().size()) / 2);
    items.push_back(Bvh::Item::of(holes_.back(), 0));
  }
  holeTree_ = Bvh(items);
}

void Rim::chainHoles() {
  holeEdges_ = endToEnd(holeEdges_);
  const auto longest = static_cast<std::ptrdiff_t>(std::max(32.0, std::sqrt(static_cast<double>(holeEdges_.size()))));
  for (auto first = holeEdges_.begin(); first != holeEdges_.end();) {
    const Vec3 start = vertices_[(*first)[0]];
    Box box{start, start};
    Vec3 area{};
    double sweptArea = 0;
    auto edge = first;
    do {
      const Vec3 swept = cross(vertices_[(*edge)[0]] - start, vertices_[(*edge)[1]] - start) / 2.0;
      box.add(vertices_[(*edge)[1]]);
      area += swept;
      sweptArea += length(swept);
      ++edge;
    } while (edge != holeEdges_.end() && edge - first < longest && (*edge)[0] == edge[-1][1]);
    // The speck's error falls with the cube of the distance; this keeps it under a thousandth of a turn.
    const double radius = length(box.size()) / 2;
    chains_.push_back(
        {{first, edge}, box.centre(), radius, area, std::max(2 * radius, std::cbrt(200 * sweptArea * radius))});
    first = edge;
  }
}

bool Rim::nearHole(const Box& box) const { return !holes_.empty() && holeTree_.meets(probeOf(box)); }

// Each edge of a hole adds the solid angle of the triangle that it makes with the point at infinity behind the ray.
Rim::Share Rim::shareOfWinding(const RayView& view) const {
  double winding = 0;
  sliverTree_.walk(probeOf(view.ray()), kInfinity, [&](std::uint32_t i) { winding += view.senseAhead(slivers_[i]); });

  Vec3 gradient{};
  const auto addEdge = [&](std::uint32_t from, std::uint32_t to) {
    if (from == to) return;
    const Vec3 a = view(vertices_[from]);
    const Vec3 b = view(vertices_[to]);
    const double toA = length(a);
    const double toB = length(b);
    const double opening = toA * toB + dot(a, b);  // zero on the edge itself
    winding += std::atan2(-RayView::turn(a, b), opening - toB * a.z - toA * b.z) / (2 * std::numbers::pi);
    gradient += cross(a, b) * ((toA + toB) / std::max(toA * toB * opening, 1e-60));  // the law of Biot and Savart
  };
  for (const Chain& chain : chains_) {
    const Vec3 seen = view(chain.centre);
    const double distance = length(seen);
    const bool passedBy = seen.z < 0 || seen.x * seen.x + seen.y * seen.y > chain.radius * chain.radius;
    if (distance > chain.far && passedBy) {
      addEdge(chain.edges.front()[0], chain.edges.back()[1]);
      winding +=
          dot(chain.area, chain.centre - view.ray().origin) / (4 * std::numbers::pi * distance * distance * distance);
    } else {
      for (const auto& [from, to] : chain.edges) addEdge(from, to);
    }
  }
  return {winding, length(gradient) / (4 * std::numbers::pi)};
}

}  // namespace clashpoint
