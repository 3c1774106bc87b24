#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/length.h"
#include "core/geometry/placement.h"
#include "core/scene/mesh.h"

namespace clashpoint {

/// Stands for "none" among the indices of nodes, parts and property sets.
inline constexpr std::uint32_t kNoIndex = ~0U;

struct Property {
  std::string name;
  std::string value;
};

/// Shared by all the nodes that have it.
struct PropertySet {
  std::string name;
  std::vector<Property> properties;
};

/// One entry of a model's tree. Nodes are stored depth first, so a subtree is a run of consecutive nodes.
struct Node {
  std::string name;
  /// Unique in the model and stable between exports: the GlobalId, else the path of names.
  std::string id;
  /// The IFC class, such as "IfcWall". Empty in other formats.
  std::string type;
  std::uint32_t parent = kNoIndex;
  std::uint32_t part = kNoIndex;
  std::vector<std::uint32_t> propertySets;
};

/// A node that holds geometry. Parts are stored in the order of their nodes.
struct Part {
  std::uint32_t node = 0;
  std::uint32_t mesh = 0;
  Placement placement;
  /// Replaces the mesh's colours for this instance.
  std::optional<Colour> colour;
};

/// The file says that these two nodes belong together.
struct Relation {
  enum class Kind : std::uint8_t {
    Fills,      ///< door or window `a` sits in an opening of `b`
    Joins,      ///< walls joined along their paths
    Connected,  ///< ducts, pipes and fittings joined at their ports
  };
  Kind kind;
  std::uint32_t a;
  std::uint32_t b;
};

/// A building service, such as supply air, and its members.
struct System {
  std::string name;
  std::vector<std::uint32_t> nodes;
};

/// An element that has a body but takes no part in the check.
struct Skipped {
  std::string id;
  std::string name;
  std::string reason;
};

enum class Source : std::uint8_t { Mesh, Ifc, Step };

enum class UpAxis : std::uint8_t { X, Y, Z };

/// One file, in metres with Z up. It does not change once it is in a scene.
struct Model {
  std::string name;
  std::filesystem::path path;
  /// The other files that it was read from, such as buffers and materials, and those looked for in vain.
  std::vector<std::filesystem::path> sideFiles;
  Source source = Source::Mesh;
  /// The unit taken for a file that states none, or set in place of the file's own.
  std::optional<Unit> assumedUnit;
  /// How long one of the file's units was taken to be.
  double metresPerUnit = 1;
  /// The file's axis that was turned to point up.
  UpAxis upAxis = UpAxis::Z;
  /// From an IFC project's own coordinates to the map's, if that is part of the placements.
  std::optional<Placement> mapConversion;
  /// The scale factor of the map's projection, which comes before `mapConversion`.
  double mapScale = 1;
  /// Set if the map conversion is another model's: this one without it.
  std::shared_ptr<const Model> asRead;
  /// How far the triangles may lie from the curved surfaces that they stand for. Known for STEP only.
  double meshingError = 0;
  /// How far the file's number format may have moved a vertex.
  double rounding = 0;

  std::vector<Mesh> meshes;
  std::vector<Node> nodes;
  std::vector<Part> parts;
  std::vector<PropertySet> propertySets;
  std::vector<Relation> relations;
  std::vector<System> systems;
  std::vector<Skipped> skipped;
  /// What else the user should know about this file, in whole sentences.
  std::vector<std::string> notes;

  /// Adds a named part with a mesh of its own at the top of the tree, for programs that make their own geometry.
  void addPart(const std::string& partName, Mesh mesh, const Placement& placement = {});

  /// One past the last node of this node's subtree.
  std::uint32_t subtreeEnd(std::uint32_t node) const;

  /// The name of the storey that holds the node; empty if there is none.
  std::string_view storeyOf(std::uint32_t node) const;

  /// Rounded by more than 1 mm: such a model never passes a check.
  bool tooCoarse() const { return rounding > 1_mm; }
};

}  // namespace clashpoint
