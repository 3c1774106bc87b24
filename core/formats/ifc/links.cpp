#include "core/formats/ifc/links.h"

namespace clashpoint::ifc {
namespace {

std::vector<Value> entitiesIn(Value attribute) {
  std::vector<Value> entities = attribute.index() == kNoIndex ? attribute.list() : std::vector{attribute};
  std::erase_if(entities, [](const Value& item) { return item.index() == kNoIndex; });
  return entities;
}

/// Goes down through usages, sets, lists and layers.
void collectMaterials(Value value, int depth, std::vector<Value>& found) {
  if (value.type() == "IFCMATERIAL") {
    if (std::ranges::count(found, value.index(), &Value::index) == 0) found.push_back(value);
  } else if (depth < 5 && (value.type().empty() || value.type().starts_with("IFCMATERIAL"))) {
    for (const Value& inner : value.list()) collectMaterials(inner, depth + 1, found);
  }
}

}  // namespace

Links& Links::add(const Entities& file, std::string_view relationship, std::size_t from, std::size_t to) {
  for (const Value& link : file.all(relationship)) {
    const std::vector<Value> targets = entitiesIn(link[to]);
    for (const Value& source : entitiesIn(link[from])) {
      std::vector<Value>& known = targets_[source.index()];
      known.insert(known.end(), targets.begin(), targets.end());
    }
  }
  return *this;
}

std::span<const Value> Links::of(Value entity) const {
  const auto found = targets_.find(entity.index());
  return found == targets_.end() ? std::span<const Value>() : found->second;
}

Structure::Structure(const Entities& file) {
  wholes.add(file, "IFCRELAGGREGATES", 5, 4).add(file, "IFCRELNESTS", 5, 4);
  pieces.add(file, "IFCRELAGGREGATES", 4, 5);
  openings.add(file, "IFCRELVOIDSELEMENT", 4, 5);
  hosts.add(file, "IFCRELVOIDSELEMENT", 5, 4);
  types.add(file, "IFCRELDEFINESBYTYPE", 4, 5);
  materials.add(file, "IFCRELASSOCIATESMATERIAL", 4, 5);
}

std::vector<Value> Structure::materialsOf(Value element) const {
  std::vector<Value> found;
  collectMaterials(materials.first(materials.first(element) ? element : types.first(element)), 0, found);
  return found;
}

}  // namespace clashpoint::ifc
