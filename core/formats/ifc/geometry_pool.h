#pragma once

#include <deque>

#include "core/formats/ifc/coordinates.h"

namespace clashpoint::ifc {

/// Geometric entities, each kept once however often the file repeats it. Exporters write the same beam or bolt out
/// again and again; here they get the same number, and so are meshed once.
class GeometryPool {
 public:
  /// From 1, as it is written after the #.
  using Number = std::uint32_t;

  /// Of an entity and all that it refers to.
  struct Traits {
    double bytes = 0;
    double booleans = 0;
    /// Whether IfcConvert's quick kernel meshes it as well as its exact one: plain extrusions, and what they use.
    bool simple = true;
  };

  GeometryPool(const Entities& file, double metresPerLength);

  /// With all that it refers to. Throws Fault.
  Number add(Value entity);

  /// A rigid transform, as an IfcLocalPlacement.
  Number add(const Affine& placement);

  const Traits& traits(Number number) const { return entries_[number - 1].traits; }
  /// The first of the file's entities that it stands for.
  Value original(Number number) const { return entries_[number - 1].original; }
  double metresPerLength() const { return metresPerLength_; }
  Number size() const { return static_cast<Number>(entries_.size()); }

  /// The lines of an IFC file for these entities and all that they refer to.
  std::string lines(std::vector<Number> wanted) const;

 private:
  struct Entry {
    std::string text;
    std::vector<Number> references;
    Traits traits;
    Value original;
  };

  /// `path` holds the entities whose copies wait for this one.
  Number copy(Value entity, std::vector<std::uint32_t>& path);
  Number intern(Entry entry);
  bool isSimple(Value entity) const;

  const Entities& file_;
  double metresPerLength_;
  /// For each of the file's entities; 0 until it is added.
  std::vector<Number> numbers_;
  std::deque<Entry> entries_;
  std::unordered_map<std::string_view, Number> byText_;
};

/// The quick kernel gives every circle this many sides, as the exact one does with small circles.
inline constexpr int kCircleSides = 26;

}  // namespace clashpoint::ifc
