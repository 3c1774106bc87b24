#include "core/review/doubts.h"

#include <fmt/core.h>

#include "core/review/extent.h"

namespace clashpoint {
namespace {

/// A model in the wrong unit is about a thousand times the size of its neighbour, which may itself be the larger.
constexpr double kSuspiciousRatio = 300;
/// In metres. Small models that stand nearer than this may simply be clear of each other.
constexpr double kWidthOfASite = 100;

std::string roughly(double metres) {
  if (metres >= 10'000) return fmt::format("{:.0f} km", metres / 1000);
  if (metres >= 10) return fmt::format("{:.0f} m", metres);
  return metres >= 0.1 ? fmt::format("{:.2g} m", metres) : fmt::format("{:.2g} mm", metres * 1000);
}

bool differInSize(const Box& a, const Box& b) {
  return std::max(diagonal(a), diagonal(b)) >= kSuspiciousRatio * std::min(diagonal(a), diagonal(b));
}

}  // namespace

Doubts::Doubts(std::span<const ProjectModel> models) {
  for (const ProjectModel& each : models) {
    if (!each.loaded) continue;
    const Model& model = *each.loaded;
    if (model.tooCoarse()) {
      warnings_.push_back(fmt::format(
          "{} is too coarse to check: its coordinates are stored in steps of {}. Export it nearer to its origin, or in "
          "a format that keeps more digits, such as IFC, STEP or OBJ.",
          model.name, roughly(model.rounding)));
    }
    if (model.meshingError > 2_mm) {
      warnings_.push_back(
          fmt::format("Some faces of {} are meshed only to within {}, and its default tolerance is raised to that. Set "
                      "a tolerance to find shallower clashes.",
                      model.name, roughly(model.meshingError)));
    }
    for (const std::string& note : model.notes) warnings_.push_back(fmt::format("{}: {}", model.name, note));
    if (models.size() == 1 || model.parts.empty()) continue;
    entries_.push_back(
        {&model, extentOf(model), each.options.unit || (model.source != Source::Mesh && !model.assumedUnit)});
  }
  if (entries_.size() < 2) return;
  compareOrigins();
  compareSizes();
}

bool Doubts::misplaced(const Model& a, const Model& b) const {
  const auto one = std::ranges::find(entries_, &a, &Entry::model);
  const auto other = std::ranges::find(entries_, &b, &Entry::model);
  if (faults_.empty() || one == entries_.end() || other == entries_.end()) return false;
  return one->site != other->site || differInUnit(*one, *other);
}

bool Doubts::differInUnit(const Entry& a, const Entry& b) {
  return differInSize(a.extent, b.extent) && !(a.unitIsSure && b.unitIsSure);
}

void Doubts::compareOrigins() {
  std::vector<Box> extents;
  std::ranges::transform(entries_, std::back_inserter(extents), &Entry::extent);
  const std::vector<std::uint32_t> clusters = clustersOf(extents);
  const std::vector<std::uint32_t> sites = clustersOf(extents, kWidthOfASite);
  for (std::uint32_t i = 1; i < entries_.size(); ++i) {
    entries_[i].site = sites[i];
    if (clusters[i] != i) continue;
    const bool ownSite = sites[i] == i;
    const Entry& other = entries_[ownSite ? 0 : sites[i]];
    const bool mapped = entries_[i].model->mapConversion || other.model->mapConversion;
    (ownSite ? faults_ : warnings_)
        .push_back(fmt::format("{} lies {} from {}, so they cannot clash. Check their {}, units and up axes.{}",
                               entries_[i].model->name, roughly(gapBetween(extents[i], other.extent)),
                               other.model->name, mapped ? "map conversions" : "origins",
                               ownSite ? " If they do belong apart, check them separately." : ""));
  }
}

void Doubts::compareSizes() {
  const auto [small, large] = std::ranges::minmax(entries_, {}, [](const Entry& e) { return diagonal(e.extent); });
  const auto compare = [](const Entry& larger, const Entry& smaller) {
    return fmt::format("{} is {} across and {} only {}. Check their units", larger.model->name,
                       roughly(diagonal(larger.extent)), smaller.model->name, roughly(diagonal(smaller.extent)));
  };
  for (const Entry& entry : entries_) {
    if (!differInUnit(large, entry) && !differInUnit(entry, small)) continue;
    faults_.push_back((differInUnit(large, entry) ? compare(large, entry) : compare(entry, small)) +
                      ", and state them if they are right.");
    return;
  }
  if (differInSize(small.extent, large.extent)) warnings_.push_back(compare(large, small) + '.');
}

}  // namespace clashpoint
