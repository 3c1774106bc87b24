#include "core/formats/step/shape_mesh.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRepGProp.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRepTools.hxx>
#include <BRep_Tool.hxx>
#include <GProp_GProps.hxx>
#include <Poly_Triangulation.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>

#include "core/formats/primitives.h"

namespace clashpoint::step {
namespace {

constexpr double kAngle = 0.5;
/// A larger mesh is not made finer for the sake of its worst face.
constexpr std::size_t kMostTrianglesToRefine = 200'000;

Vec3 toVec(const gp_XYZ& point) { return {point.X(), point.Y(), point.Z()}; }

/// The greatest height of the surface above the middles of the triangles and of their edges.
double errorOf(const TopoDS_Face& face, const Poly_Triangulation& triangles) {
  const BRepAdaptor_Surface surface(TopoDS::Face(face.Located({})), false);
  if (surface.GetType() == GeomAbs_Plane || !triangles.HasUVNodes()) return 0;
  double error = 0;
  for (int i = 1; i <= triangles.NbTriangles(); ++i) {
    const Poly_Triangle& corners = triangles.Triangle(i);
    for (const Vec3& weights : {Vec3(1.0 / 3), Vec3(0.5, 0.5, 0), Vec3(0, 0.5, 0.5), Vec3(0.5, 0, 0.5)}) {
      gp_XY uv;
      gp_XYZ flat;
      for (int k = 0; k < 3; ++k) {
        uv += triangles.UVNode(corners(k + 1)).XY() * weights[k];
        flat += triangles.Node(corners(k + 1)).XYZ() * weights[k];
      }
      gp_Pnt curved;
      gp_Vec alongU;
      gp_Vec alongV;
      surface.D1(uv.X(), uv.Y(), curved, alongU, alongV);
      const gp_XYZ normal = alongU.Crossed(alongV).XYZ();
      if (normal.Modulus() > 0) error = std::max(error, std::abs((curved.XYZ() - flat).Dot(normal)) / normal.Modulus());
    }
  }
  return error;
}

/// A face smaller than this leaves no hole worth the name.
bool isSliver(const TopoDS_Face& face, double deflection) {
  GProp_GProps area;
  BRepGProp::SurfaceProperties(face, area);
  return std::abs(area.Mass()) < 10 * deflection * deflection;
}

ShapeMesh meshOnce(const TopoDS_Shape& shape, double deflection, const FaceColours& colours, Colour otherwise,
                   ProgressRelay& progress) {
  BRepTools::Clean(shape);
  IMeshTools_Parameters parameters;
  parameters.Deflection = deflection;
  parameters.Angle = kAngle;
  parameters.InParallel = true;
  const BRepMesh_IncrementalMesh mesher(shape, parameters, progress.Start());
  ShapeMesh result;
  for (TopExp_Explorer faces(shape, TopAbs_FACE); faces.More(); faces.Next()) {
    const TopoDS_Face& face = TopoDS::Face(faces.Current());
    ++result.faces;
    TopLoc_Location location;
    const Handle(Poly_Triangulation) & triangles = BRep_Tool::Triangulation(face, location);
    if (triangles.IsNull() || triangles->NbTriangles() == 0) {
      result.lostFaces += isSliver(face, deflection) ? 0 : 1;
      continue;
    }
    Mesh patch;
    for (int i = 1; i <= triangles->NbNodes(); ++i) patch.vertices.push_back(toVec(triangles->Node(i).XYZ()));
    const bool reversed = face.Orientation() == TopAbs_REVERSED;
    for (int i = 1; i <= triangles->NbTriangles(); ++i) {
      const auto corner = [&](int k) { return static_cast<std::uint32_t>(triangles->Triangle(i)(k) - 1); };
      patch.triangles.push_back({corner(1), corner(reversed ? 3 : 2), corner(reversed ? 2 : 3)});
    }
    paint(result.mesh, colours.IsBound(face) ? colours(face) : otherwise);
    addTransformed(result.mesh, patch, toAffine(location));
    result.error = std::max(result.error, errorOf(face, *triangles));
  }
  return result;
}

}  // namespace

Affine toAffine(const TopLoc_Location& location) {
  const gp_Trsf& transform = location.Transformation();
  const gp_Mat linear = transform.VectorialPart();
  return {Mat3(toVec(linear.Column(1)), toVec(linear.Column(2)), toVec(linear.Column(3))),
          toVec(transform.TranslationPart())};
}

ShapeMesh meshShape(const TopoDS_Shape& shape, double deflection, const FaceColours& colours, Colour otherwise,
                    ProgressRelay& progress) {
  // A face that gets no triangles at one fineness mostly gets them at another, and doubly curved ones miss their aim.
  ShapeMesh best = meshOnce(shape, deflection, colours, otherwise, progress);
  for (const double factor : {0.4, 0.15, 1.25, 2.5}) {
    const bool refine =
        factor < 1 && best.error > 1.25 * deflection && best.mesh.triangles.size() < kMostTrianglesToRefine;
    if (best.lostFaces == 0 && !refine) break;
    ShapeMesh other = meshOnce(shape, factor * deflection, colours, otherwise, progress);
    if (std::pair(other.lostFaces, other.error) < std::pair(best.lostFaces, best.error)) best = std::move(other);
  }
  return best;
}

}  // namespace clashpoint::step
