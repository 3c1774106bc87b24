#include "ui/tools/clash_drawing.h"

#include "core/clash/measures.h"
#include "core/geometry/triangle.h"

namespace clashpoint {
namespace {

/// The curves of a larger group would cover its parts.
constexpr std::size_t kMostCurves = 30;

void addCurves(const SceneIndex& index, const Clash& clash, std::vector<Sketch::Line>& lines) {
  for (const auto& [points, closed] : intersectionCurves(index, clash.a, clash.b)) {
    for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i) {
      lines.push_back({points[i == 0 ? points.size() - 1 : i - 1], points[i]});
    }
  }
}

/// First a move that makes no new clash, then that of the smaller part: people reroute the pipe, not the slab.
std::vector<ClashDrawing::Suggestion> suggest(const SceneIndex& index, std::span<const Query> queries,
                                              const Clash& clash, const Progress& progress) {
  std::vector<ClashDrawing::Suggestion> found;
  for (const PartId part : {clash.a, clash.b}) {
    if (const std::optional<Fix> fix = suggestFix(index, queries, clash, part, progress)) found.push_back({part, *fix});
  }
  std::ranges::stable_sort(found, {}, [&](const ClashDrawing::Suggestion& each) {
    const Vec3 size = bounds(index.scene().meshOf(each.part)).size();
    return std::pair(each.fix.makesNewClash, size.x * size.y + size.y * size.z + size.z * size.x);
  });
  return found;
}

}  // namespace

ClashDrawing::ClashDrawing(View& view) : Tool(view) {
  connect(&view.document.focus, &ClashFocus::changed, this, &ClashDrawing::study);
  connect(&view.document.moves, &Moves::began, this, &ClashDrawing::study);
  connect(&view.document.moves, &Moves::ended, this, &ClashDrawing::study, Qt::QueuedConnection);
  connect(&view.document.moves, &Moves::committed, this, &ClashDrawing::study);
  connect(&task_, &Task::runningChanged, this, &ClashDrawing::changed);
  connect(this, &ClashDrawing::changed, &view, &View::sketchChanged);
}

bool ClashDrawing::fixable() const {
  const std::vector<Clash>& clashes = view_.document.focus.clashes();
  return clashes.size() == 1 && interferes(clashes.front().kind) && !view_.document.moves.dragging();
}

void ClashDrawing::study() {
  const Document& document = view_.document;
  curves_.clear();
  suggestions_.clear();
  task_.cancel();
  const std::vector<Clash>& clashes = document.focus.clashes();
  if (!clashes.empty() && clashes.size() <= kMostCurves && !document.moves.dragging()) {
    task_.start([this, clashes, index = document.stage.snapshot(), queries = document.stage.queries(),
                 fixes = fixable()](const Progress& progress) -> Task::Finish {
      std::vector<Sketch::Line> curves;
      for (const Clash& clash : clashes) {
        progress.throwIfCancelled();
        addCurves(*index, clash, curves);
      }
      task_.deliver(progress, [this, curves] {
        curves_ = curves;
        emit changed();
      });
      if (!fixes) return [] {};
      return [this, found = suggest(*index, queries, clashes.front(), progress)] { suggestions_ = found; };
    });
  }
  emit changed();
}

void ClashDrawing::takeAlternative() {
  std::ranges::reverse(suggestions_);
  emit changed();
}

void ClashDrawing::applyFix() {
  if (!suggestion()) return;
  const auto [part, fix] = *suggestion();
  // A long move would take the part out of the view, and out of the section box.
  Box path = view_.clashBounds();
  if (length(fix.move) > length(path.size()) / 4) {
    path.add(Placement::shift(fix.move) * path);
    if (view_.section().isBox()) view_.setSection(Section::boxAround(path));
    view_.frame(path);
  }
  view_.document.moves.apply({part}, Placement::shift(fix.move), tr("Suggested fix for %1").arg(view_.nameOf(part)));
}

void ClashDrawing::paint(Sketch& sketch) {
  const QColor ink(0x14, 0x18, 0x20);
  const Region kept = view_.section().kept();
  std::vector<Sketch::Line> curves = curves_;
  std::erase_if(curves,
                [&](const Sketch::Line& line) { return containment(kept, bounds(line)) == Containment::Outside; });
  sketch.lines(curves, QPen(ink, 4, Qt::SolidLine, Qt::RoundCap));
  sketch.lines(curves, QPen(QColor(0xff, 0xe8, 0x4d), 2, Qt::SolidLine, Qt::RoundCap));

  // During a drag the rows carry only bounds, not measures.
  const Document& document = view_.document;
  if (document.focus.clashes().size() != 1 || document.moves.dragging()) return;
  const Clash& clash = document.focus.clashes().front();
  if (clash.depth > 0 || clash.gap > 0) {
    const QString form = clash.depth > 0 ? tr("Depth %1") : tr("Gap %1");
    sketch.dimension(clash.point, clash.opposite, form.arg(document.appearance.measureOf(clash)), ink);
  } else {
    sketch.dot(clash.point, ink);
  }
  if (const Suggestion* best = suggestion()) {
    // A move may be too short to see, or reach out of the view.
    const double pixel = std::abs(sketch.camera.pixelAt(clash.point));
    const double reach = std::clamp(length(best->fix.move), 70 * pixel, 200 * pixel);
    const Vec3 tip = clash.point + normalize(best->fix.move) * reach;
    sketch.arrow(clash.point, tip, sketch.colours.cleared, 3.5);
    sketch.label(tip, tr("Move %1").arg(document.appearance.format(length(best->fix.move))), sketch.colours.cleared);
  }
}

}  // namespace clashpoint
