#pragma once

#include <QColor>
#include <QObject>

#include "core/base/length.h"
#include "core/clash/clash.h"

namespace clashpoint {

/// A theme's colours. Those that carry meaning stay apart under the common kinds of colour blindness.
struct ThemeColours {
  QColor window;
  QColor panel;
  QColor raised;
  QColor border;
  QColor text;
  QColor mutedText;
  QColor accent;

  QColor viewTop;
  QColor viewBottom;
  QColor edge;
  QColor ghost;
  QColor selection;

  QColor clash;
  QColor tooClose;
  QColor cleared;
  /// The two parts of the chosen clash.
  QColor sideA;
  QColor sideB;
};

/// How things are shown to this user, whatever the project.
class Appearance : public QObject {
  Q_OBJECT

 public:
  bool isDark() const { return dark_; }
  void setDark(bool dark);
  const ThemeColours& colours() const;

  Unit unit() const { return unit_; }
  void setUnit(Unit unit);

  /// In the display unit: "12.5 mm".
  QString format(double metres) const;
  /// The depth or the gap, to no more digits than it is good for; empty if the kind has neither.
  QString measureOf(const Verdict& verdict) const;

 signals:
  void themeChanged();
  void unitChanged();

 private:
  bool dark_ = false;
  Unit unit_ = Unit::Millimetre;
};

}  // namespace clashpoint
