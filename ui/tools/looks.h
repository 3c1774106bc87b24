#pragma once

#include "ui/document/document.h"
#include "ui/viewport/shot.h"

namespace clashpoint {

enum class Colouring : std::uint8_t { Own, ByModel, ByClass, ByStatus };

/// Decides how each part is drawn, from the document and the view's options.
class Looks : public QObject {
  Q_OBJECT

 public:
  struct LegendEntry {
    QString name;
    QColor colour;
  };

  explicit Looks(const Document& document);

  PartStyle styleOf(PartId part) const;
  Palette palette() const;
  /// What the colours mean; empty for the models' own.
  const std::vector<LegendEntry>& legend() const { return legend_; }

  void setColouring(Colouring colouring);
  void setXRay(bool on);
  void setHighlighting(bool on);

 signals:
  void changed(const std::vector<clashpoint::PartId>& parts);
  void allChanged();

 private:
  void followSelection();
  void followFocus();
  void sortIntoColours();
  void weighHighlights();
  Colour ownTint(PartId part) const;

  const Document& document_;
  Colouring colouring_ = Colouring::Own;
  bool xRay_ = false;
  bool highlighting_ = true;
  std::vector<PartId> selected_;
  std::array<std::vector<PartId>, 2> sides_;
  bool sideAShines_ = false;
  std::vector<LegendEntry> legend_;
  /// For each part, its place in the legend. Empty for the models' own colours.
  std::vector<std::uint16_t> entries_;
  /// Clashing parts with a face larger than this are only washed with red.
  double broadArea_ = kInfinity;
};

}  // namespace clashpoint
