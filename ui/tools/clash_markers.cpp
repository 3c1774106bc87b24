#include "ui/tools/clash_markers.h"

namespace clashpoint {
namespace {

double radiusFor(std::size_t count) { return count == 1 ? 7 : 9 + 2 * std::min(std::floor(std::log10(count)), 2.0); }

QString countText(std::size_t count) {
  return count < 1000 ? QString::number(count) : QStringLiteral("%1k").arg(count / 1000);
}

}  // namespace

ClashMarkers::ClashMarkers(View& view) : Tool(view) {
  rest_.setSingleShot(true);
  rest_.setInterval(120);
  connect(&rest_, &QTimer::timeout, this, &ClashMarkers::gather);
  const auto later = [this] { rest_.start(); };
  connect(&view, &View::cameraChanged, this, later);
  connect(&view, &View::sectionChanged, this, later);
  connect(&view.looks, &Looks::allChanged, this, later);
  connect(&view.document.highlights, &Highlights::markersChanged, this, &ClashMarkers::gather);
  connect(&view.document.stage, &Stage::replaced, this, &ClashMarkers::gather);
}

void ClashMarkers::setShown(bool shown) {
  shown_ = shown;
  gather();
}

void ClashMarkers::gather() {
  lit_ = nullptr;
  clusters_.clear();
  const Document& document = view_.document;
  const ViewCamera& camera = view_.camera();
  const std::span<const Clash> clashes = shown() ? document.highlights.markers() : std::span<const Clash>();
  // The more there are, the further apart they keep, so that the model can still be seen between them.
  const double spacing = clashes.size() > 100 ? 84 : clashes.size() > 25 ? 56 : 26;
  Region seen = camera.regionBetween({0, 0}, camera.size);
  std::ranges::copy(view_.section().kept(), std::back_inserter(seen));
  // Each small cell of the screen remembers its cluster, so most clashes need no search.
  const double cellWidth = spacing / 4;
  const glm::ivec2 cells(camera.size / cellWidth + 2.0);
  std::vector<std::uint32_t> clusterOfCell(static_cast<std::size_t>(cells.x) * cells.y, kNoIndex);
  const Mat3 axes = camera.axes();
  for (const Clash& clash : clashes) {
    if (containment(seen, {clash.point, clash.point}) == Containment::Outside) continue;
    if (document.visibility.isHidden(clash.a) && document.visibility.isHidden(clash.b)) continue;
    const Pixel pixel = clamp(camera.project(clash.point, axes).value_or(Pixel(0)), Pixel(0), camera.size);
    std::uint32_t& cluster = clusterOfCell[int(pixel.y / cellWidth) * cells.x + int(pixel.x / cellWidth)];
    if (cluster == kNoIndex) {
      const auto nearby = [&](const Cluster& other) { return distance(other.pixel, pixel) < spacing; };
      cluster = std::ranges::find_if(clusters_, nearby) - clusters_.begin();
      if (cluster == clusters_.size()) clusters_.push_back({clash, pixel});
    }
    clusters_[cluster].bounds.add(clash.point);
    ++clusters_[cluster].count;
  }
  emit view_.sketchChanged();
}

bool ClashMarkers::hover(const Mouse& mouse) {
  lit_ = nullptr;
  for (const Cluster& cluster : clusters_) {
    const std::optional<Pixel> pixel = view_.camera().project(cluster.first.point);
    if (shown() && pixel && distance(*pixel, mouse.at) <= radiusFor(cluster.count) + 1) lit_ = &cluster;
  }
  return lit_ != nullptr;
}

bool ClashMarkers::click(const Mouse& mouse) {
  if (!hover(mouse)) return false;
  const double across = length(lit_->bounds.size());
  // Clashes at one spot never come apart, however close the camera goes.
  if (across > std::max(1_mm, 3 * view_.camera().pixelAt(lit_->first.point))) {
    view_.frame(lit_->bounds.grown(across / 4));
  } else {
    view_.document.focus.choose({lit_->first});
  }
  return true;
}

void ClashMarkers::paint(Sketch& sketch) {
  if (!shown()) return;
  QPainter& painter = sketch.painter;
  painter.save();
  painter.setFont(boldFont(painter.font(), 10));
  for (const Cluster& cluster : clusters_) {
    const std::optional<Pixel> pixel = sketch.camera.project(cluster.first.point);
    if (!pixel) continue;
    const QColor& colour = isTooClose(cluster.first.kind) ? sketch.colours.tooClose : sketch.colours.clash;
    const double radius = radiusFor(cluster.count) + (&cluster == lit_ ? 2 : 0);
    // Pale with a coloured rim, to stand out against the red parts that it marks.
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(faded(sketch.colours.panel, 0.92));
    painter.drawEllipse(toPoint(*pixel), radius, radius);
    painter.setPen(sketch.colours.text);
    painter.drawText(QRectF(toPoint(*pixel - 20.0), QSizeF(40, 40)), Qt::AlignCenter,
                     cluster.count == 1 ? QStringLiteral("!") : countText(cluster.count));
  }
  painter.restore();
  if (lit_ && lit_->count == 1) {
    const Clash& clash = lit_->first;
    sketch.label(clash.point, tr("%1 × %2").arg(view_.nameOf(clash.a), view_.nameOf(clash.b)), sketch.colours.clash);
  }
}

QString ClashMarkers::hint() const {
  return lit_ && lit_->count > 1 ? tr("Click to go closer to these %L1 clashes").arg(lit_->count)
                                 : tr("Click to choose this clash");
}

}  // namespace clashpoint
