#pragma once

#include "core/review/project.h"

namespace clashpoint {

/// What in the loaded models themselves could make "no clashes" mislead, in sentences for the user.
class Doubts {
 public:
  explicit Doubts(std::span<const ProjectModel> models);

  /// Models that must have different origins or units. A check that has any does not pass.
  const std::vector<std::string>& faults() const { return faults_; }
  /// Milder cases of the same, models that are too coarse, and each model's own notes.
  const std::vector<std::string>& warnings() const { return warnings_; }

  /// Whether the lack of a clash between these two models proves nothing.
  bool misplaced(const Model& a, const Model& b) const;

 private:
  struct Entry {
    const Model* model;
    Box extent;
    /// The user has stated it, or the file has in a format whose exporters get it right.
    bool unitIsSure;
    /// The first entry of those that share its origin.
    std::uint32_t site = 0;
  };

  static bool differInUnit(const Entry& a, const Entry& b);
  void compareOrigins();
  void compareSizes();

  std::vector<Entry> entries_;
  std::vector<std::string> faults_;
  std::vector<std::string> warnings_;
};

}  // namespace clashpoint
