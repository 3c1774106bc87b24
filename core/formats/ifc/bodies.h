#pragma once

#include <map>

#include "core/formats/ifc/colours.h"
#include "core/formats/ifc/links.h"
#include "core/formats/ifc/solid.h"

namespace clashpoint::ifc {

/// What an element is made of. The transforms are in the file's unit.
struct Body {
  struct Piece {
    std::uint32_t solid;
    Affine toBody;
    Colour colour;
  };

  std::vector<Piece> pieces;
  Affine toProject;
  /// If it is set, there are no pieces.
  std::string fault;
};

/// Takes the bodies of a file's elements apart into the distinct solids that have to be meshed.
class Bodies {
 public:
  Bodies(const Entities& file, const Structure& structure, GeometryPool& pool);

  /// By the index of the element. Spaces, openings and markers drawn in lines have none.
  const std::map<std::uint32_t, Body>& ofElements() const { return bodies_; }
  const std::vector<Solid>& solids() const { return solids_; }

 private:
  struct Opening {
    std::vector<GeometryPool::Number> items;
    Value placement;
  };

  bool isPhysical(Value product) const;
  std::vector<Opening> openingsOf(Value element);
  Body bodyOf(Value element, std::span<const Value> items);
  void addPieces(Body& body, Value item, const Affine& toBody, Colour colour, std::span<const Opening> openings,
                 std::size_t depth);
  std::uint32_t numberOf(Solid solid);

  const Structure& structure_;
  GeometryPool& pool_;
  Colours colours_;
  GeometryPool::Number origin_;
  std::map<std::uint32_t, Body> bodies_;
  std::vector<Solid> solids_;
  std::map<Solid, std::uint32_t> solidNumbers_;
  std::size_t itemsVisited_ = 0;
};

}  // namespace clashpoint::ifc
