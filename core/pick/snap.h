#pragma once

#include "core/pick/mesh_edges.h"
#include "core/pick/section.h"
#include "core/pick/view_camera.h"

namespace clashpoint {

/// The scene as one view shows it: what is hidden, ghosted or cut away cannot be hit.
struct Sight {
  const SceneIndex& index;
  const ViewCamera& camera;
  Region kept;
  std::function<bool(PartId)> accepts;

  /// The face under the pixel or, failing that, a line part within a few pixels of it.
  std::optional<Hit> hitAt(const Pixel& pixel) const;
  /// Whether nothing stands in front of the point.
  bool sees(const Vec3& point) const;
};

enum class SnapKind : std::uint8_t { Corner, Midpoint, Edge, Face };

struct Snap {
  SnapKind kind;
  PartId part;
  Vec3 point;
  /// Of the face under or next to the cursor.
  Vec3 normal;
};

/// Finds the corner, midpoint, edge or face that the user is pointing at, in that order.
class Snapper {
 public:
  std::optional<Snap> snap(const Sight& sight, const Pixel& pixel);

  /// What can be seen of a part's silhouette and sharp edges.
  std::vector<MeshFeatures::Line> outlineOf(const Sight& sight, PartId part);
  /// To be called before any mesh that it has seen is freed.
  void forget() { features_.clear(); }

 private:
  /// Kept for the last few meshes asked about. The reference holds until the next call.
  const MeshFeatures& featuresOf(const Mesh& mesh);

  std::map<const Mesh*, MeshFeatures> features_;
};

}  // namespace clashpoint
