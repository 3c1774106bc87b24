#pragma once

#include <QCoreApplication>
#include <QIcon>

#include "ui/document/appearance.h"
#include "ui/session/row_filter.h"

namespace clashpoint {

/// The window's words for the core's values, in the user's language.
class Wording {
  Q_DECLARE_TR_FUNCTIONS(Wording)

 public:
  static QString of(Kind kind);
  static QString of(Status status);
  static QString of(Shelf shelf);
  /// Empty for a clash that is simply there.
  static QString of(Presence presence);
  static QString of(GroupBy groupBy);
  static QString of(Unit unit);

  /// Each form has %1 for the number: count(3, tr("%1 part"), tr("%1 parts")).
  static QString count(std::size_t number, const QString& one, const QString& many);
  static QString clashes(std::size_t number);
  static QString parts(std::size_t number);

  /// With the unit once: "1, 2, 3 mm".
  static QString triple(const Vec3& lengths, const QString& between, const Appearance& appearance);
  /// "Hard clash, 30 mm deep".
  static QString sentence(const Verdict& verdict, const Appearance& appearance);

  /// What a filter lets through, for a report to state.
  static QString of(const RowFilter& filter, const Plan& plan);
};

QIcon iconOf(Kind kind, const QColor& colour = {});

}  // namespace clashpoint
