#include <fmt/format.h>

#include "core/load/load.h"

namespace clashpoint {
namespace {

/// A model in the wrong unit is about a thousand times the size of its neighbour, which may itself be the larger.
constexpr double kSuspiciousRatio = 300;

struct Extent {
  const Model* model;
  Box box;

  double size() const { return length(box.size()); }
};

Extent extentOf(const Model& model) {
  std::vector<Box> boxes;
  boxes.reserve(model.meshes.size());
  for (const Mesh& mesh : model.meshes) boxes.push_back(bounds(mesh));
  Extent extent{&model};
  for (const Part& part : model.parts) extent.box.add(part.placement * boxes[part.mesh]);
  return extent;
}

double gap(const Extent& a, const Extent& b) { return length(max(-intersection(a.box, b.box).size(), Vec3(0))); }

std::string roughly(double metres) {
  if (metres >= 10'000) return fmt::format("{:.0f} km", metres / 1000);
  if (metres >= 10) return fmt::format("{:.0f} m", metres);
  return metres >= 0.1 ? fmt::format("{:.2g} m", metres) : fmt::format("{:.2g} mm", metres * 1000);
}

/// Numbers the sets of models that hang together, each lying within its own or its neighbour's size of the next.
std::vector<std::size_t> clusters(const std::vector<Extent>& extents) {
  std::vector<std::size_t> cluster(extents.size());
  for (std::size_t i = 0; i < extents.size(); ++i) {
    cluster[i] = i;
    for (std::size_t j = 0; j < i; ++j) {
      if (gap(extents[i], extents[j]) > std::max(extents[i].size(), extents[j].size())) continue;
      const auto [kept, dropped] = std::minmax({cluster[i], cluster[j]});
      std::ranges::replace(cluster, dropped, kept);
    }
  }
  return cluster;
}

void warnOfDistance(const std::vector<Extent>& extents, std::vector<std::string>& warnings) {
  const std::vector<std::size_t> cluster = clusters(extents);
  for (std::size_t i = 1; i < extents.size(); ++i) {
    if (cluster[i] != i) continue;
    const Model& a = *extents[i].model;
    const Model& b = *extents[0].model;
    warnings.push_back(fmt::format(
        "{} lies {} from {}, so they cannot clash. {}", a.name, roughly(gap(extents[i], extents[0])), b.name,
        a.mapConversion.has_value() == b.mapConversion.has_value()
            ? "Check their origins, units and up axes."
            : "Only one of them has a map conversion. Turn that off in the model's settings."));
  }
}

void warnOfSize(const std::vector<Extent>& extents, std::vector<std::string>& warnings) {
  const auto [small, large] = std::ranges::minmax(extents, {}, &Extent::size);
  if (large.size() < kSuspiciousRatio * small.size()) return;
  warnings.push_back(fmt::format("{} is {} across and {} only {}. Check their units.", large.model->name,
                                 roughly(large.size()), small.model->name, roughly(small.size())));
}

}  // namespace

std::vector<std::string> modelWarnings(std::span<const std::shared_ptr<const Model>> models) {
  std::vector<std::string> warnings;
  std::vector<Extent> extents;
  for (const auto& model : models) {
    if (model->tooCoarse()) {
      warnings.push_back(fmt::format(
          "{} is too coarse to check: its coordinates are stored in steps of {}. Export it nearer to its origin, or in "
          "a format that keeps more digits, such as IFC, STEP or OBJ.",
          model->name, roughly(model->rounding)));
    }
    for (const std::string& note : model->notes) warnings.push_back(fmt::format("{}: {}", model->name, note));
    if (models.size() > 1 && !model->parts.empty()) extents.push_back(extentOf(*model));
  }
  if (extents.size() > 1) {
    warnOfDistance(extents, warnings);
    warnOfSize(extents, warnings);
  }
  return warnings;
}

}  // namespace clashpoint
