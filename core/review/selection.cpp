#include "core/review/selection.h"

#include <set>
#include <unordered_map>

#include "core/review/ifc_classes.h"

namespace clashpoint {
namespace {

using Field = Condition::Field;
using NodeFlags = std::vector<bool>;

bool matches(const Condition& condition, std::string_view text) {
  // A condition with no pattern is saved as one with an empty pattern.
  if (condition.patterns.empty()) return text.empty();
  return std::ranges::any_of(condition.patterns, [&](const auto& pattern) { return matchesPattern(pattern, text); });
}

std::string fullName(const PropertySet& set, const Property& property) {
  return set.name.empty() ? property.name : set.name + '.' + property.name;
}

bool isNamed(const PropertySet& set, const Property& property, std::string_view name) {
  return property.name == name || matchesPattern(name, property.name) || matchesPattern(name, fullName(set, property));
}

NodeFlags nodesWhere(const Model& model, const std::function<bool(const Node&)>& holds) {
  NodeFlags flags(model.nodes.size());
  for (std::size_t node = 0; node < flags.size(); ++node) flags[node] = holds(model.nodes[node]);
  return flags;
}

/// Passes each flag on to the nodes below.
NodeFlags withSubtrees(const Model& model, NodeFlags flags) {
  for (std::size_t node = 0; node < flags.size(); ++node) {
    if (const std::uint32_t parent = model.nodes[node].parent; parent != kNoIndex && flags[parent]) flags[node] = true;
  }
  return flags;
}

/// Passes each element's flag on to its pieces: a layer of a wall is wall, and has the wall's properties.
NodeFlags withPieces(const Model& model, NodeFlags flags) {
  const std::vector<std::uint32_t> enclosing = enclosingElements(model);
  for (std::size_t node = 0; node < flags.size(); ++node) {
    if (enclosing[node] != kNoIndex && flags[enclosing[node]]) flags[node] = true;
  }
  return flags;
}

NodeFlags nodesOfClass(const Model& model, const Condition& condition) {
  std::unordered_map<std::string_view, bool> answers;
  return nodesWhere(model, [&](const Node& node) {
    const auto [answer, isNew] = answers.try_emplace(node.type);
    if (isNew) {
      answer->second = std::ranges::any_of(classAndAncestors(node.type),
                                           [&](const std::string& type) { return matches(condition, type); });
    }
    return answer->second;
  });
}

NodeFlags nodesInSystem(const Model& model, const Condition& condition) {
  NodeFlags flags(model.nodes.size());
  for (const System& system : model.systems) {
    if (!matches(condition, system.name)) continue;
    for (const std::uint32_t node : system.nodes) flags[node] = true;
  }
  return flags;
}

NodeFlags nodesWithProperty(const Model& model, const Condition& condition) {
  std::vector<bool> sets;
  sets.reserve(model.propertySets.size());
  for (const PropertySet& set : model.propertySets) {
    sets.push_back(std::ranges::any_of(set.properties, [&](const Property& property) {
      return matches(condition, property.value) && isNamed(set, property, condition.property);
    }));
  }
  return nodesWhere(model, [&](const Node& node) {
    return std::ranges::any_of(node.propertySets, [&](std::uint32_t set) -> bool { return sets[set]; });
  });
}

NodeFlags matchingNodes(const ProjectModel& entry, const Condition& condition) {
  const Model& model = *entry.loaded;
  const auto named = [&](const Node& node) { return matches(condition, node.name); };
  switch (condition.field) {
    case Field::Model:
      return NodeFlags(model.nodes.size(), matches(condition, model.name) || matches(condition, entry.key));
    case Field::Subtree:
      return withSubtrees(
          model, nodesWhere(model, [&](const Node& node) { return named(node) || matches(condition, node.id); }));
    case Field::Class:
      return withPieces(model, nodesOfClass(model, condition));
    case Field::Storey:
      return withSubtrees(
          model, nodesWhere(model, [&](const Node& node) { return node.type == "IfcBuildingStorey" && named(node); }));
    case Field::System:
      return withPieces(model, nodesInSystem(model, condition));
    case Field::Property:
      return withPieces(model, nodesWithProperty(model, condition));
    case Field::Name:
      break;
  }
  return nodesWhere(model, named);
}

void addChoices(const Model& model, Field field, std::string_view name, std::set<std::string>& choices) {
  if (field == Field::Model) choices.insert(model.name);
  if (field == Field::System) {
    for (const System& system : model.systems) choices.insert(system.name);
  }
  if (field == Field::Property) {
    for (const PropertySet& set : model.propertySets) {
      for (const Property& property : set.properties) {
        if (name.empty()) {
          choices.insert(fullName(set, property));
        } else if (isNamed(set, property, name)) {
          choices.insert(property.value);
        }
      }
    }
  }
  std::set<std::string_view> types;
  for (const Node& node : model.nodes) {
    const bool isPart = node.part != kNoIndex;
    if (field == Field::Class && isPart) types.insert(node.type);
    if ((field == Field::Name && isPart) || (field == Field::Subtree && !isPart) ||
        (field == Field::Storey && node.type == "IfcBuildingStorey")) {
      choices.insert(node.name);
    }
  }
  for (const std::string_view type : types) {
    for (const std::string& ancestor : classAndAncestors(type)) choices.insert(ancestor);
  }
}

}  // namespace

PartSet selectParts(const Project& project, const Selector& selector) {
  const bool any = selector.any && !selector.conditions.empty();
  PartSet chosen;
  for (const ProjectModel& entry : project.models) {
    if (!entry.loaded) continue;
    const std::vector<Part>& parts = entry.loaded->parts;
    const std::size_t first = chosen.size();
    chosen.resize(first + parts.size(), !any);
    for (const Condition& condition : selector.conditions) {
      const NodeFlags flags = matchingNodes(entry, condition);
      for (std::size_t part = 0; part < parts.size(); ++part) {
        const bool holds = flags[parts[part].node] != condition.negated;
        if (holds == any) chosen[first + part] = any;
      }
    }
  }
  return chosen;
}

std::vector<std::string> choicesFor(const Project& project, Condition::Field field, std::string_view property) {
  std::set<std::string> choices;
  for (const ProjectModel& entry : project.models) {
    if (entry.loaded) addChoices(*entry.loaded, field, property, choices);
  }
  choices.erase("");
  return {choices.begin(), choices.end()};
}

}  // namespace clashpoint
