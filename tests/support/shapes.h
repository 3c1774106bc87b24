#pragma once

#include <glm/vec2.hpp>

#include "core/scene/scene.h"

/// Small meshes of known dimensions, in metres and not yet welded.
namespace clashpoint::shapes {

/// Anticlockwise, in the XY plane.
using Outline = std::vector<glm::dvec2>;

Outline circle(double radius, int sides, double phase = 0);
Outline rectangle(double width, double height);

Mesh quad(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d);
Mesh line(const Vec3& from, const Vec3& to);
Mesh box(const Vec3& low, const Vec3& high);
/// The sides of an outline drawn out along Z, without ends.
Mesh sleeve(const Outline& outline, double bottom, double top);
/// The solid of a convex outline.
Mesh prism(const Outline& outline, double bottom, double top);
/// The solid between two outlines that have the same number of corners.
Mesh tube(const Outline& outer, const Outline& inner, double bottom, double top);

Mesh joined(Mesh first, const Mesh& second);
Mesh placed(Mesh mesh, const Placement& placement);
Mesh moved(Mesh mesh, const Vec3& by);
Mesh turned(Mesh mesh, const Vec3& axis, double degrees);
Mesh insideOut(Mesh mesh);
/// Each triangle cut in four and each segment in two.
Mesh subdivided(const Mesh& mesh);

/// One model whose parts are named "part 0", "part 1" and so on.
Scene sceneOf(const std::vector<Mesh>& meshes);

}  // namespace clashpoint::shapes
