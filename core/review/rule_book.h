#pragma once

#include "core/review/project.h"

namespace clashpoint {

/// A project's rules, made ready to be asked about pairs of parts.
class RuleBook {
 public:
  explicit RuleBook(const Project& project);

  /// The index of the first rule that sets the clash aside. `scene` is sceneOf(project).
  std::optional<std::size_t> firstFor(const Scene& scene, const Clash& clash) const;

 private:
  struct ReadyRule {
    std::size_t index;
    Rule::Kind kind;
    PartSet a;
    PartSet b;
  };

  /// What a model says about which of its nodes belong together.
  struct Ties {
    /// See enclosingElements(). Empty if the model ties nothing.
    std::vector<std::uint32_t> enclosing;
    /// Sorted, each with the lower node first.
    std::vector<std::tuple<std::uint32_t, std::uint32_t, Relation::Kind>> relations;

    bool related(Relation::Kind kind, std::uint32_t a, std::uint32_t b) const;
    std::uint32_t wholeElement(std::uint32_t node) const;
  };

  bool applies(const ReadyRule& rule, const Scene& scene, std::optional<std::size_t> commonModel,
               const Clash& clash) const;

  std::vector<ReadyRule> rules_;
  std::vector<Ties> ties_;  // one per model
};

}  // namespace clashpoint
