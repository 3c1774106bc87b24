#include "core/geometry/polyline.h"

#include <map>
#include <set>

#include "core/geometry/triangle.h"

namespace clashpoint {
namespace {

class Graph {
 public:
  explicit Graph(double slack) : slack_(slack) {}

  void add(const Segment& segment) {
    const std::size_t from = numberOf(segment[0]);
    const std::size_t to = numberOf(segment[1]);
    if (from == to) return;
    links[from].insert(to);
    links[to].insert(from);
  }

  std::vector<Vec3> points;
  std::vector<std::set<std::size_t>> links;

 private:
  std::size_t numberOf(const Vec3& point) {
    // Sorted along a skew direction, points that are not close are seldom close in the order.
    const double key = dot(point, Vec3(0.53, 0.32, 0.78));
    for (auto near = sorted_.lower_bound(key - slack_); near != sorted_.end() && near->first <= key + slack_; ++near) {
      if (distance(points[near->second], point) <= slack_) return near->second;
    }
    sorted_.emplace(key, points.size());
    points.push_back(point);
    links.emplace_back();
    return points.size() - 1;
  }

  double slack_;
  std::multimap<double, std::size_t> sorted_;
};

/// Follows links from a point, using them up, to the next fork or end.
Polyline follow(Graph& graph, const std::vector<bool>& stops, std::size_t start) {
  Polyline line{{graph.points[start]}};
  for (std::size_t at = start; !graph.links[at].empty();) {
    const std::size_t next = *graph.links[at].begin();
    graph.links[at].erase(next);
    graph.links[next].erase(at);
    line.closed = next == start;
    if (!line.closed) line.points.push_back(graph.points[next]);
    if (line.closed || stops[next]) break;
    at = next;
  }
  return line;
}

void dropStraightPoints(Polyline& line, double slack) {
  const auto between = [&](const Vec3& before, const Vec3& point, const Vec3& after) {
    return distance(closestPoint({before, after, after}, point), point) <= slack;
  };
  std::vector<Vec3> kept;
  for (const Vec3& point : line.points) {
    if (kept.size() >= 2 && between(kept[kept.size() - 2], kept.back(), point)) kept.pop_back();
    kept.push_back(point);
  }
  if (line.closed && kept.size() > 3 && between(kept[kept.size() - 2], kept.back(), kept[0])) kept.pop_back();
  if (line.closed && kept.size() > 3 && between(kept.back(), kept[0], kept[1])) kept.erase(kept.begin());
  line.points = std::move(kept);
}

}  // namespace

std::vector<Polyline> chain(std::span<const Segment> segments, double slack) {
  Graph graph(slack);
  for (const Segment& segment : segments) graph.add(segment);

  std::vector<Polyline> lines;
  std::vector<bool> stops;
  for (std::size_t i = 0; i < graph.points.size(); ++i) {
    stops.push_back(graph.links[i].size() != 2);
    if (graph.links[i].empty()) lines.push_back({{graph.points[i]}});
  }
  // What is left once the forks and ends are done with is plain loops.
  for (const bool fromStops : {true, false}) {
    for (std::size_t i = 0; i < graph.points.size(); ++i) {
      while (stops[i] == fromStops && !graph.links[i].empty()) lines.push_back(follow(graph, stops, i));
    }
  }
  for (Polyline& line : lines) dropStraightPoints(line, slack);
  return lines;
}

}  // namespace clashpoint
