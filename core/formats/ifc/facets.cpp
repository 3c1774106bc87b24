#include "core/formats/ifc/facets.h"

#include <cmath>

#include "core/formats/primitives.h"
#include "core/formats/tessellate.h"

namespace clashpoint::ifc {
namespace {

using Loop = std::vector<std::uint32_t>;

struct NotFaceted : std::exception {};

void require(bool condition) {
  if (!condition) throw NotFaceted();
}

class Facets {
 public:
  Mesh read(Value item) {
    const std::string_view type = item.type();
    if (type == "IFCFACETEDBREP") {
      addShell(item[0]);
    } else if (type == "IFCFACEBASEDSURFACEMODEL" || type == "IFCSHELLBASEDSURFACEMODEL") {
      for (const Value& shell : item[0].list()) addShell(shell);
    } else if (type == "IFCTRIANGULATEDFACESET") {
      readPoints(item[0], item[4]);
      for (const Value& triangle : item[3].list()) addFace({loopOfIndices(triangle)});
    } else {
      require(type == "IFCPOLYGONALFACESET");
      readPoints(item[0], item[3]);
      for (const Value& face : item[2].list()) {
        std::vector<Loop> loops{loopOfIndices(face[0])};
        for (const Value& hole : face[1].list()) loops.push_back(loopOfIndices(hole));
        addFace(loops);
      }
    }
    require(!mesh_.empty());
    return std::move(mesh_);
  }

 private:
  static Vec3 toPoint(Value numbers) {
    Vec3 point{};
    for (int axis = 0; axis < 3; ++axis) point[axis] = numbers[axis].number().value_or(kInfinity);
    require(std::isfinite(length(point)));
    return point;
  }

  /// The file counts from 1.
  static std::uint32_t toIndex(Value number, std::size_t count) {
    const double index = number.number().value_or(0);
    require(index >= 1 && index <= static_cast<double>(count));
    return static_cast<std::uint32_t>(index) - 1;
  }

  void readPoints(Value list, Value order) {
    // A draft of IFC 4 has the normals' indices in this place.
    require(!order || order[0].number().has_value());
    for (const Value& point : list[0].list()) mesh_.vertices.push_back(toPoint(point));
    for (const Value& index : order.list()) order_.push_back(toIndex(index, mesh_.vertices.size()));
  }

  Loop loopOfIndices(Value indices) const {
    Loop loop;
    for (const Value& index : indices.list()) {
      loop.push_back(order_.empty() ? toIndex(index, mesh_.vertices.size()) : order_[toIndex(index, order_.size())]);
    }
    return loop;
  }

  void addShell(Value shell) {
    for (const Value& face : shell[0].list()) {
      std::vector<Loop> loops;
      require(face.type() == "IFCFACE");
      for (const Value& bound : face[0].list()) {
        require(bound[0].type() == "IFCPOLYLOOP");
        Loop& loop = loops.emplace_back();
        for (const Value& point : bound[0][0].list()) {
          const auto [entry, isNew] =
              vertexOf_.try_emplace(point.index(), static_cast<std::uint32_t>(mesh_.vertices.size()));
          if (isNew) mesh_.vertices.push_back(toPoint(point[0]));
          loop.push_back(entry->second);
        }
        if (bound[1].source() == ".F.") std::ranges::reverse(loop);
      }
      addFace(loops);
    }
  }

  void addFace(const std::vector<Loop>& loops) {
    if (loops.size() > 1) {
      tessellate(mesh_, loops);
    } else if (loops.size() == 1 && loops[0].size() >= 3) {
      addPrimitive(mesh_, Primitive::Polygon, loops[0]);
    }
  }

  Mesh mesh_;
  std::vector<std::uint32_t> order_;
  /// By the index of the IfcCartesianPoint.
  std::unordered_map<std::uint32_t, std::uint32_t> vertexOf_;
};

}  // namespace

std::optional<Mesh> meshOfFacets(Value item) {
  try {
    return Facets().read(item);
  } catch (const NotFaceted&) {
    return std::nullopt;
  }
}

}  // namespace clashpoint::ifc
