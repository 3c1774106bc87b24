#pragma once

#include <Message_ProgressIndicator.hxx>
#include <NCollection_DataMap.hxx>
#include <TopTools_ShapeMapHasher.hxx>
#include <TopoDS_Shape.hxx>
#include <functional>

#include "core/formats/affine.h"
#include "core/scene/mesh.h"

namespace clashpoint::step {

// Lengths are in millimetres, as OpenCASCADE gives them.

using FaceColours = NCollection_DataMap<TopoDS_Shape, Colour, TopTools_ShapeMapHasher>;

struct ShapeMesh {
  Mesh mesh;
  /// How far the triangles were found to lie from the true surfaces.
  double error = 0;
  int faces = 0;
  int lostFaces = 0;
};

/// Passes OpenCASCADE's progress on, as the share of that one job which is done.
class ProgressRelay : public Message_ProgressIndicator {
 public:
  explicit ProgressRelay(std::function<void(double)> listener) : listener_(std::move(listener)) {}

 private:
  void Show(const Message_ProgressScope&, Standard_Boolean) override { listener_(GetPosition()); }

  std::function<void(double)> listener_;
};

/// Aims for an error within `deflection`.
ShapeMesh meshShape(const TopoDS_Shape& shape, double deflection, const FaceColours& colours, Colour otherwise,
                    ProgressRelay& progress);

Affine toAffine(const TopLoc_Location& location);

}  // namespace clashpoint::step
