#include "core/formats/tessellate.h"

#if __has_include(<OpenGL/glu.h>)
#include <OpenGL/glu.h>
#else
#include <GL/glu.h>
#endif

#include <deque>
#include <memory>

namespace clashpoint {
namespace {

// GLU's tessellator works in doubles and needs no OpenGL context.

struct Tessellation {
  Mesh& mesh;
  Vec3 origin;
  /// GLU knows a vertex by the address of its index.
  std::deque<std::uint32_t> indices;
  std::vector<std::uint32_t> corners;
};

void GLAPIENTRY onCorner(void* index, void* tessellation) {
  static_cast<Tessellation*>(tessellation)->corners.push_back(*static_cast<std::uint32_t*>(index));
}

void GLAPIENTRY onCrossing(GLdouble point[3], void* around[4], GLfloat[4], void** index, void* tessellation) {
  auto& [mesh, origin, indices, corners] = *static_cast<Tessellation*>(tessellation);
  if (around[2] == nullptr) {  // two corners in the same place
    *index = around[0];
    return;
  }
  *index = &indices.emplace_back(static_cast<std::uint32_t>(mesh.vertices.size()));
  mesh.vertices.push_back(origin + Vec3(point[0], point[1], point[2]));
}

/// Having this callback makes GLU give single triangles, not strips and fans.
void GLAPIENTRY onEdgeFlag(GLboolean) {}

}  // namespace

Vec3 areaVector(const Mesh& mesh, std::span<const std::uint32_t> corners) {
  Vec3 area{};
  for (std::size_t i = 2; i < corners.size(); ++i) {
    const Vec3& apex = mesh.vertices[corners[0]];
    area += 0.5 * cross(mesh.vertices[corners[i - 1]] - apex, mesh.vertices[corners[i]] - apex);
  }
  return area;
}

bool tessellate(Mesh& mesh, std::span<const std::vector<std::uint32_t>> outlines) {
  using Callback = void(GLAPIENTRY*)();
  const std::unique_ptr<GLUtesselator, decltype(&gluDeleteTess)> glu(gluNewTess(), gluDeleteTess);
  gluTessCallback(glu.get(), GLU_TESS_VERTEX_DATA, reinterpret_cast<Callback>(onCorner));
  gluTessCallback(glu.get(), GLU_TESS_COMBINE_DATA, reinterpret_cast<Callback>(onCrossing));
  gluTessCallback(glu.get(), GLU_TESS_EDGE_FLAG, reinterpret_cast<Callback>(onEdgeFlag));

  Tessellation result{mesh};
  Vec3 normal{};
  for (const auto& outline : outlines) {
    const Vec3 area = areaVector(mesh, outline);
    if (length(area) <= length(normal)) continue;
    normal = area;
    result.origin = mesh.vertices[outline[0]];
  }
  gluTessNormal(glu.get(), normal.x, normal.y, normal.z);
  gluTessBeginPolygon(glu.get(), &result);
  for (const auto& outline : outlines) {
    gluTessBeginContour(glu.get());
    for (const std::uint32_t corner : outline) {
      Vec3 point = mesh.vertices[corner] - result.origin;
      gluTessVertex(glu.get(), &point.x, &result.indices.emplace_back(corner));
    }
    gluTessEndContour(glu.get());
  }
  gluTessEndPolygon(glu.get());

  for (std::size_t i = 2; i < result.corners.size(); i += 3) {
    mesh.triangles.push_back({result.corners[i - 2], result.corners[i - 1], result.corners[i]});
  }
  return result.corners.size() >= 3;
}

}  // namespace clashpoint
