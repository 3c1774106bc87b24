#include "core/spatial/shells.h"

#include "core/base/disjoint_sets.h"
#include "core/spatial/edges.h"

namespace clashpoint {
namespace {

constexpr std::uint32_t kNone = ~0U;

/// Some exporters store each face once for each side, which would cancel the whole inside. Faces back to back
/// between the layers of a wall must cancel, though: they are told apart by meeting faces that have no twin.
void dropBackCopies(const Edges& edges, std::vector<std::int8_t>& facing) {
  constexpr std::size_t kMostSidesSearched = 16;
  std::vector<std::uint32_t> twins(facing.size(), kNone);
  edges.forEach([&](std::uint32_t, std::span<const Edges::Side> sides) {
    if (sides.size() > kMostSidesSearched) return;
    for (const auto& a : sides) {
      for (const auto& b : sides) {
        if (edges.sense(a) == edges.sense(b) || edges.corner(a.number, 2) != edges.corner(b.number, 2)) continue;
        twins[a.number / 3] = b.number / 3;
      }
    }
  });

  DisjointSets joined(facing.size());
  edges.forEach([&](std::uint32_t, std::span<const Edges::Side> sides) {
    for (const auto& side : sides) joined.unite(sides[0].number / 3, side.number / 3);
  });
  std::vector<bool> hasSingleFace(facing.size());
  for (std::uint32_t i = 0; i < facing.size(); ++i) {
    if (twins[i] == kNone) hasSingleFace[joined.leaderOf(i)] = true;
  }
  for (std::uint32_t i = 0; i < facing.size(); ++i) {
    if (twins[i] < i && !hasSingleFace[joined.leaderOf(i)]) facing[i] = 0;
  }
}

struct Neighbour {
  std::uint32_t triangle = kNone;
  bool agrees = true;
};

struct Links {
  std::vector<Neighbour> neighbours;  // one per side
  bool crowded = false;               // some edge has more than two triangles
  bool sound = true;                  // every edge has two that agree
};

Links linkNeighbours(const Edges& edges, const std::vector<std::int8_t>& facing) {
  Links links{std::vector<Neighbour>(3 * facing.size())};
  edges.forEach([&](std::uint32_t, std::span<const Edges::Side> sides) {
    std::array<Edges::Side, 2> two{};
    std::size_t count = 0;
    for (const auto& side : sides) {
      if (facing[side.number / 3] != 0) two[count++ % 2] = side;
    }
    const bool agree = edges.sense(two[0]) != edges.sense(two[1]);
    links.crowded = links.crowded || count > 2;
    links.sound = links.sound && count == 2 && agree;
    if (count != 2) return;
    links.neighbours[two[0].number] = {two[1].number / 3, agree};
    links.neighbours[two[1].number] = {two[0].number / 3, agree};
  });
  return links;
}

/// The majority is taken by area, so that cutting some faces finer does not change it.
void makeFacesAgree(const MeshIndex& mesh, const std::vector<Neighbour>& neighbours, Shells& shells) {
  std::vector<std::int8_t>& facing = shells.facing;
  std::vector<std::uint8_t> reached(facing.size());
  std::vector<std::uint32_t> shell;
  shell.reserve(facing.size());
  for (std::uint32_t seed = 0; seed < facing.size(); ++seed) {
    if (reached[seed] != 0 || facing[seed] == 0) continue;
    reached[seed] = 1;
    shell.assign(1, seed);
    double vote = 0;
    std::pair<double, std::uint32_t> largestFace{0, seed};
    for (std::size_t i = 0; i < shell.size(); ++i) {
      const std::uint32_t triangle = shell[i];
      const double area = length(areaNormal(mesh.element(triangle)));
      vote += area * facing[triangle];
      largestFace = std::max(largestFace, {area, triangle});
      for (const Neighbour& next : std::span(neighbours).subspan(std::size_t{3} * triangle, 3)) {
        if (next.triangle == kNone || reached[next.triangle] != 0) continue;
        reached[next.triangle] = 1;
        facing[next.triangle] = static_cast<std::int8_t>(next.agrees ? facing[triangle] : -facing[triangle]);
        shell.push_back(next.triangle);
      }
    }
    if (vote < 0) {
      for (const std::uint32_t triangle : shell) facing[triangle] = static_cast<std::int8_t>(-facing[triangle]);
    }
    if (largestFace.first > 0) shells.largestFaces.push_back(largestFace.second);
  }
}

}  // namespace

Shells findShells(const MeshIndex& mesh) {
  Shells shells{std::vector<std::int8_t>(mesh.triangleCount(), 1)};
  const Edges edges(mesh.mesh());
  Links links = linkNeighbours(edges, shells.facing);
  if (links.crowded) {
    dropBackCopies(edges, shells.facing);
    links = linkNeighbours(edges, shells.facing);
  }
  makeFacesAgree(mesh, links.neighbours, shells);
  if (links.sound) return shells;

  edges.forEach([&](std::uint32_t low, std::span<const Edges::Side> sides) {
    int sum = 0;
    for (const auto& side : sides) sum += edges.sense(side) * shells.facing[side.number / 3];
    const std::uint32_t high = sides[0].highVertex;
    shells.rim.insert(shells.rim.end(), std::abs(sum), sum > 0 ? std::array{low, high} : std::array{high, low});
  });
  return shells;
}

}  // namespace clashpoint
