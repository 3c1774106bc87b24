#pragma once

#include "core/pick/pick.h"
#include "core/pick/region.h"

namespace clashpoint {

/// A box, any of whose faces may cut the scene: one for a section plane, all six for a section box.
/// Faces are numbered 2 · axis for the low end and 2 · axis + 1 for the high end.
struct Section {
  static constexpr int kFaces = 6;

  /// From the box's own coordinates to the world.
  Placement frame;
  Box extent;
  std::array<bool, kFaces> cuts{};
  /// Whether the handles keep near the frame's origin, where the user clicked, rather than the middles of the faces.
  bool heldAtOrigin = false;

  static Section boxAround(const Box& box);
  /// Cuts away what `outward` points to. Its handles and outline span `around`.
  static Section planeThrough(const Vec3& point, const Vec3& outward, const Box& around);

  bool active() const { return std::ranges::count(cuts, true) > 0; }
  bool isBox() const { return std::ranges::count(cuts, true) == kFaces; }
  Region kept() const;

  Vec3 outward(int face) const { return frame.rotation[face / 2] * (face % 2 ? 1.0 : -1.0); }
  Vec3 centreOf(int face) const;
  /// In order round the face.
  std::array<Vec3, 4> outlineOf(int face) const;

  /// Moves a face outwards, or inwards as far as an opposite face that cuts.
  void push(int face, double by);
  /// Moves a face to the nearest whole number of steps from the world's origin.
  void round(int face, double step);
  /// Makes the opposite face cut in this one's place, which keeps the other side.
  void flip(int face, const Box& around);

  bool operator==(const Section&) const = default;
};

/// pick() for what a section leaves. A hit on a capped cut has kNoIndex for its triangle.
std::optional<Hit> pickThrough(const SceneIndex& index, const Ray& ray, std::span<const Plane> kept,
                               const std::function<bool(PartId)>& accepts);

}  // namespace clashpoint
