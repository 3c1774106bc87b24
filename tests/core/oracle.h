#pragma once

#include "core/scene/mesh.h"

/// Slow, plain geometry that shares no code with the engine. Meshes are in world coordinates, with faces turned
/// outwards.
namespace clashpoint::oracle {

double distanceToSurface(const Mesh& mesh, const Vec3& point);

/// The sum of the faces' solid angles, in full turns.
double windingNumber(const Mesh& mesh, const Vec3& point);

/// Every edge against every face, both ways; 0 if one pierces.
double surfaceGap(const Mesh& a, const Mesh& b);

/// The depth of two convex solids, by searching each face for the top of a concave function. Negative if they are
/// apart.
double convexDepth(const Mesh& a, const Mesh& b);

/// The greatest depth among points spread over both surfaces, with every point of them within `spacing` of a sample.
double sampledDepth(const Mesh& a, const Mesh& b, double spacing);

/// How far along a ray its first face is; infinite if there is none.
double rayDistance(const Mesh& mesh, const Vec3& origin, const Vec3& direction);

}  // namespace clashpoint::oracle
