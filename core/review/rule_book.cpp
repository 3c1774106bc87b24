#include "core/review/rule_book.h"

#include "core/review/ifc_classes.h"
#include "core/review/selection.h"

namespace clashpoint {

RuleBook::RuleBook(const Project& project) {
  for (std::size_t index = 0; index < project.rules.size(); ++index) {
    const Rule& rule = project.rules[index];
    if (!rule.enabled) continue;
    ReadyRule& ready = rules_.emplace_back(ReadyRule{.index = index, .kind = rule.kind});
    if (rule.kind != Rule::Kind::Sets) continue;
    ready.a = selectParts(project, rule.a);
    ready.b = selectParts(project, rule.b);
  }
  for (const ProjectModel& entry : project.models) {
    if (!entry.loaded) continue;
    Ties& ties = ties_.emplace_back();
    if (entry.loaded->source != Source::Ifc && entry.loaded->relations.empty()) continue;
    ties.enclosing = enclosingElements(*entry.loaded);
    for (const auto& [kind, a, b] : entry.loaded->relations) {
      ties.relations.emplace_back(std::min(a, b), std::max(a, b), kind);
    }
    std::ranges::sort(ties.relations);
  }
}

std::optional<std::size_t> RuleBook::firstFor(const Scene& scene, const Clash& clash) const {
  std::optional<std::size_t> commonModel = scene.modelIndexOf(clash.a);
  if (commonModel != scene.modelIndexOf(clash.b)) commonModel.reset();
  for (const ReadyRule& rule : rules_) {
    if (applies(rule, scene, commonModel, clash)) return rule.index;
  }
  return std::nullopt;
}

bool RuleBook::applies(const ReadyRule& rule, const Scene& scene, std::optional<std::size_t> commonModel,
                       const Clash& clash) const {
  using enum Rule::Kind;
  if (rule.kind == Sets) return (rule.a[clash.a] && rule.b[clash.b]) || (rule.a[clash.b] && rule.b[clash.a]);
  if (!commonModel) return false;
  if (rule.kind == SameModel) return true;
  if (rule.kind == SameParent) return scene.nodeOf(clash.a).parent == scene.nodeOf(clash.b).parent;

  // No file means two parts that belong together to be the same part twice.
  const Ties& ties = ties_[*commonModel];
  if (ties.enclosing.empty() || clash.kind == Kind::Duplicate) return false;
  const std::uint32_t a = scene.part(clash.a).node;
  const std::uint32_t b = scene.part(clash.b).node;
  if (rule.kind == OwnOpening) return ties.related(Relation::Kind::Fills, a, b);
  if (rule.kind == JoinedWalls) return ties.related(Relation::Kind::Joins, a, b);
  if (rule.kind == ConnectedFittings) return ties.related(Relation::Kind::Connected, a, b);
  return ties.wholeElement(a) == ties.wholeElement(b);
}

bool RuleBook::Ties::related(Relation::Kind kind, std::uint32_t a, std::uint32_t b) const {
  // What is said of an element holds for its pieces.
  for (std::uint32_t one = a; one != kNoIndex; one = enclosing[one]) {
    for (std::uint32_t other = b; other != kNoIndex; other = enclosing[other]) {
      if (std::ranges::binary_search(relations, std::tuple(std::min(one, other), std::max(one, other), kind))) {
        return true;
      }
    }
  }
  return false;
}

std::uint32_t RuleBook::Ties::wholeElement(std::uint32_t node) const {
  while (enclosing[node] != kNoIndex) node = enclosing[node];
  return node;
}

}  // namespace clashpoint
