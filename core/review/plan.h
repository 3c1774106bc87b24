#pragma once

#include "core/review/project.h"

namespace clashpoint {

class Doubts;

/// Stands for "none" among the indices of Project::rules.
inline constexpr std::uint16_t kNoRule = 0xFFFF;

/// A project's tests and rules, worked out for its loaded models. Make a new one when models, tests or rules change;
/// moves and the review do not affect it. It never changes, copies share everything, and any thread may read it.
class Plan {
 public:
  Plan();
  explicit Plan(const Project& project);

  /// The project's models, loaded or not, its tests and its rules, as they were when the plan was made.
  const Project& setup() const;

  /// Numbers the parts as sceneOf(project) does, but has no moves.
  const Scene& scene() const;
  /// The project's entry for a model of the scene.
  const ProjectModel& entryOf(std::size_t model) const;

  /// One for each enabled test.
  const std::vector<Query>& queries() const;
  const Test& testOf(std::uint32_t query) const;

  /// A message for each thing that would make an empty list mislead, such as a set that matches nothing.
  /// A check that has any does not pass.
  const std::vector<std::string>& problems() const;

  const Doubts& doubts() const;

  ClashId idOf(const Clash& clash) const;

  /// The index of the first rule that sets the clash aside, or kNoRule.
  std::uint16_t ruleFor(const Clash& clash) const;
  const std::string& reasonOf(std::uint16_t rule) const;

  PartKey keyOf(PartId part) const;
  /// A digest of keyOf(part).
  std::uint64_t digestOf(PartId part) const;
  /// Nothing if the model is not loaded or has no such part.
  std::optional<PartId> find(std::string_view model, std::string_view id) const;
  /// Whether the model lists this element as skipped.
  bool isSkipped(std::string_view model, std::string_view id) const;

 private:
  struct Data;
  std::shared_ptr<const Data> data_;
};

}  // namespace clashpoint
