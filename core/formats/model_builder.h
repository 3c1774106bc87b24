#pragma once

#include <map>

#include "core/formats/affine.h"
#include "core/load/reading.h"

namespace clashpoint {

/// How a file's coordinates relate to the world's.
struct Frame {
  double metresPerUnit = 1;
  UpAxis up = UpAxis::Z;
  std::optional<Unit> assumedUnit;

  /// For a file that states no unit.
  static Frame assuming(Unit unit, UpAxis up = UpAxis::Z) { return {metresPer(unit), up, unit}; }
};

/// Turns what a reader finds, in the file's own terms, into a model that keeps the promises of model.h.
class ModelBuilder {
 public:
  using ShapeId = std::uint32_t;

  explicit ModelBuilder(const Frame& frame);

  /// Geometry to place any number of times. `rounding` is the step between its stored coordinates.
  /// With a `fault`, or if it proves unusable, its instances are listed as skipped.
  ShapeId addShape(Mesh mesh, double rounding = 0, std::string fault = {});

  /// Nodes are added depth first. Those left without an id get the path of names.
  std::uint32_t addNode(std::uint32_t parent, std::string_view name);
  Node& node(std::uint32_t index) { return reading_.model.nodes[index]; }

  /// Makes the latest node a part. `rounding` is how far the stored transforms may have moved it, in the file's unit.
  void place(ShapeId shape, const Affine& toFile, double rounding = 0, std::optional<Colour> colour = {});

  /// Lists the latest node as skipped.
  void skip(std::string reason);
  void addSkipped(std::string_view name, std::string reason, std::uint32_t parent = kNoIndex);

  /// A node at the top of the tree with a shape of its own.
  void addPart(std::string_view name, Mesh mesh, double rounding = 0);

  /// For what only some formats have. Relations and systems use the numbers that addNode() gave.
  Model& model() { return reading_.model; }

  /// Drops the branches that hold no part. Refuses a model that has no part at all.
  Reading finish();

 private:
  /// A shape with a scale, shear or mirroring put into it.
  struct Variant {
    Mat3 distortion;
    std::uint32_t mesh;
    Vec3 centre;
  };
  struct Shape {
    Mesh mesh;
    Vec3 centre{};
    double radius = 0;
    double rounding = 0;
    std::string fault;
    /// Ordered by a sum of the distortion's entries, so that near ones are found quickly.
    std::multimap<double, Variant> variants;
  };

  const Variant& variantOf(Shape& shape, const Mat3& distortion);
  void assignIds(const std::vector<bool>& wanted);
  void dropNodes(const std::vector<bool>& kept);
  std::vector<bool> withAncestors(std::vector<bool> chosen) const;

  Reading reading_;
  Affine toWorld_;
  double metresPerUnit_;
  std::vector<Shape> shapes_;
  std::vector<std::uint16_t> depths_;
  std::vector<std::uint32_t> skippedNodes_;
  std::uint64_t triangles_ = 0;
};

}  // namespace clashpoint
