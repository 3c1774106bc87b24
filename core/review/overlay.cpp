// Exporters of IFC 2x3 and of mesh formats write the local grid and no map conversion. Beside a model that has one,
// such a model would lie kilometres away and clash with nothing.

#include <fmt/core.h>

#include "core/load/apply_options.h"
#include "core/review/extent.h"
#include "core/review/project.h"

namespace clashpoint {
namespace {

/// A model with a map conversion of its own.
struct Anchor {
  const Model* model;
  Box onMap;
  Box onGrid;
};

/// The share of their volume that the boxes have in common, or minus the gap between them.
double fit(const Box& a, const Box& b) {
  if (!meet(a, b)) return -gapBetween(a, b);
  const double margin = 0.001 * std::max(diagonal(a), diagonal(b));  // so that flat models have a volume
  const auto volume = [&](const Box& box) {
    const Vec3 size = box.grown(margin).size();
    return size.x * size.y * size.z;
  };
  const double shared = volume(intersection(a, b));
  return shared / (volume(a) + volume(b) - shared);
}

/// Null if what has this extent lies on no anchor's local grid, or fits the map better.
const Anchor* anchorFor(const Box& extent, std::span<const Anchor> anchors) {
  const Anchor& best = *std::ranges::max_element(anchors, {}, [&](const Anchor& a) { return fit(a.onGrid, extent); });
  const double onGrid = fit(best.onGrid, extent);
  // A tie goes to the grid: a conversion that leaves a model so nearly in place leads to no real map.
  const auto fitsBetter = [&](const Anchor& a) { return fit(a.onMap, extent) > onGrid + 0.01 * std::abs(onGrid); };
  return areNeighbours(best.onGrid, extent) && std::ranges::none_of(anchors, fitsBetter) ? &best : nullptr;
}

const std::shared_ptr<const Model>& asRead(const ProjectModel& entry) {
  return entry.loaded->asRead ? entry.loaded->asRead : entry.loaded;
}

/// Keeps the model that the entry has if that is right already, so that it is not indexed again.
std::shared_ptr<const Model> placedBy(const Model& anchor, const ProjectModel& entry) {
  std::string note = fmt::format(
      "It has no map conversion and lies on the local grid of {}, so it is placed by that model's map conversion.",
      anchor.name);
  const Model& now = *entry.loaded;
  if (now.asRead && now.mapConversion == anchor.mapConversion && now.mapScale == anchor.mapScale &&
      now.notes.back() == note) {
    return entry.loaded;
  }
  auto model = std::make_shared<Model>(*asRead(entry));
  model->asRead = asRead(entry);
  model->mapConversion = anchor.mapConversion;
  model->mapScale = anchor.mapScale;
  model->notes.push_back(std::move(note));
  applyMapConversion(*model);
  return model;
}

}  // namespace

void overlayModels(Project& project) {
  std::vector<const Model*> mapped;
  std::vector<ProjectModel*> loose;
  for (ProjectModel& entry : project.models) {
    if (!entry.loaded || entry.loaded->parts.empty() || !entry.options.mapConversion) continue;
    if (asRead(entry)->mapConversion) {
      mapped.push_back(entry.loaded.get());
    } else {
      loose.push_back(&entry);
    }
  }
  if (mapped.empty() || loose.empty()) {
    for (ProjectModel* entry : loose) entry->loaded = std::shared_ptr(asRead(*entry));
    return;
  }

  std::vector<Anchor> anchors;
  std::ranges::transform(mapped, std::back_inserter(anchors), [](const Model* model) {
    return Anchor{model, extentOf(*model), extentOf(*model, *model->mapConversion)};
  });
  std::vector<Box> extents;
  std::ranges::transform(loose, std::back_inserter(extents), [](const auto* e) { return extentOf(*asRead(*e)); });
  // Neighbours go together, or the clashes between them would be lost.
  const std::vector<std::uint32_t> clusters = clustersOf(extents);
  for (std::size_t i = 0; i < loose.size(); ++i) extents[clusters[i]].add(extents[i]);
  for (std::size_t i = 0; i < loose.size(); ++i) {
    const Anchor* anchor = anchorFor(extents[clusters[i]], anchors);
    loose[i]->loaded = anchor != nullptr ? placedBy(*anchor->model, *loose[i]) : asRead(*loose[i]);
  }
}

}  // namespace clashpoint
