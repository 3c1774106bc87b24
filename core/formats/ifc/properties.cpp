#include "core/formats/ifc/properties.h"

#include <fmt/format.h>

namespace clashpoint::ifc {
namespace {

void addProperties(PropertySet& set, Value properties, const std::string& prefix) {
  for (const Value& property : properties.list()) {
    const std::string_view type = property.type();
    const std::string name = prefix + property[0].text();
    if (type == "IFCCOMPLEXPROPERTY" || type == "IFCPHYSICALCOMPLEXQUANTITY") {
      if (prefix.empty()) addProperties(set, property[type == "IFCCOMPLEXPROPERTY" ? 3 : 2], name + '.');
    } else if (type == "IFCPROPERTYBOUNDEDVALUE") {
      set.properties.push_back({name, fmt::format("{} to {}", property[3].text(), property[2].text())});
    } else if (property) {
      set.properties.push_back({name, property[type.starts_with("IFCQUANTITY") ? 3 : 2].text()});
    }
  }
}

/// Joins it to the set of the same name, if there is one, whose values win.
void addSet(std::vector<PropertySet>& sets, Value definition) {
  const bool quantities = definition.type() == "IFCELEMENTQUANTITY";
  if (!quantities && definition.type() != "IFCPROPERTYSET") return;
  PropertySet set{definition[2].text()};
  addProperties(set, definition[quantities ? 5 : 4], "");
  const auto namesake = std::ranges::find(sets, set.name, &PropertySet::name);
  if (namesake == sets.end()) return sets.push_back(std::move(set));
  for (Property& property : set.properties) {
    if (std::ranges::count(namesake->properties, property.name, &Property::name) > 0) continue;
    namesake->properties.push_back(std::move(property));
  }
}

}  // namespace

Properties::Properties(const Entities& file, const Structure& structure, std::vector<PropertySet>& sets)
    : structure_(structure), sets_(sets) {
  definitions_.add(file, "IFCRELDEFINESBYPROPERTIES", 4, 5);
}

PropertySet Properties::attributesOf(Value element) const {
  PropertySet set{"Attributes"};
  const auto add = [&](const char* name, std::string value) {
    if (!value.empty()) set.properties.push_back({name, std::move(value)});
  };
  add("Description", element[3].text());
  add("ObjectType", element[4].text());
  add("Type", structure_.types.first(element)[2].text());
  // Where these stand in an element, a place in the building has its long name and its kind of composition.
  const bool isPlace = std::ranges::count(std::array<std::string_view, 3>{".ELEMENT.", ".COMPLEX.", ".PARTIAL."},
                                          element[8].source()) > 0 &&
                       element.type() != "IFCBUILDINGELEMENTPROXY";
  if (element[7].source().starts_with('\'')) add(isPlace ? "LongName" : "Tag", element[7].text());
  if (!isPlace && element[8].source().starts_with('.')) add("PredefinedType", element[8].text());
  for (const Value& material : structure_.materialsOf(element)) add("Material", material[0].text());
  return set;
}

std::vector<std::uint32_t> Properties::of(Value element) {
  std::vector<PropertySet> sets{attributesOf(element)};
  for (const Value& definition : definitions_.of(element)) addSet(sets, definition);
  for (const Value& definition : structure_.types.first(element)[5].list()) addSet(sets, definition);
  std::vector<std::uint32_t> numbers;
  for (PropertySet& set : sets) {
    if (!set.properties.empty()) numbers.push_back(numberOf(std::move(set)));
  }
  return numbers;
}

std::uint32_t Properties::numberOf(PropertySet set) {
  std::string key = set.name;
  for (const Property& property : set.properties) key += '\0' + property.name + '\0' + property.value;
  const auto [entry, isNew] = numbers_.try_emplace(std::move(key), static_cast<std::uint32_t>(sets_.size()));
  if (isNew) sets_.push_back(std::move(set));
  return entry->second;
}

}  // namespace clashpoint::ifc
