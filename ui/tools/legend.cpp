#include "ui/tools/legend.h"

namespace clashpoint {

void paintLegend(Sketch& sketch, const std::vector<Looks::LegendEntry>& legend) {
  QPainter& painter = sketch.painter;
  const int pitch = painter.fontMetrics().height() + 4;
  const int rows = std::min(static_cast<int>(legend.size()), static_cast<int>(sketch.camera.size.y * 0.7) / pitch);
  if (rows == 0) return;
  int width = 0;
  for (int row = 0; row < rows; ++row)
    width = std::max(width, painter.fontMetrics().horizontalAdvance(legend[row].name));
  width = std::min(width + 2, 240);
  painter.setPen(sketch.colours.border);
  painter.setBrush(faded(sketch.colours.panel, 0.92));
  painter.drawRoundedRect(QRectF(12.5, 12.5, width + 40, rows * pitch + 12), 6, 6);
  for (int row = 0; row < rows; ++row) {
    const int top = 18 + row * pitch;
    painter.setPen(Qt::NoPen);
    painter.setBrush(legend[row].colour);
    painter.drawRoundedRect(QRectF(22, top + pitch / 2.0 - 6, 12, 12), 3, 3);
    painter.setPen(sketch.colours.text);
    painter.drawText(QRect(42, top, width, pitch), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(legend[row].name, Qt::ElideMiddle, width));
  }
}

}  // namespace clashpoint
