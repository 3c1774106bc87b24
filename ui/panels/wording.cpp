#include "ui/panels/wording.h"

#include <QLocale>

#include "ui/common/text.h"
#include "ui/document/icons.h"

namespace clashpoint {
namespace {

template <class Enum>
QString wordFor(Enum value, const QStringList& words) {
  return words.value(static_cast<qsizetype>(value));
}

}  // namespace

QString Wording::of(Kind kind) {
  return wordFor(kind, {tr("Duplicate"), tr("Contained"), tr("Hard"), tr("Crossing"), tr("Touch"), tr("Too close"),
                        tr("Contact")});
}

QString Wording::of(Status status) {
  return wordFor(status, {tr("New"), tr("Active"), tr("Reviewed"), tr("Approved"), tr("Resolved")});
}

QString Wording::of(Shelf shelf) { return wordFor(shelf, {tr("Open"), tr("Closed"), tr("Set aside"), tr("Touches")}); }

QString Wording::of(Presence presence) {
  return wordFor(presence, {QString(), tr("Made by a trial move"), tr("Cleared by a trial move"), tr("Fixed"),
                            tr("Part removed"), tr("Not checked")});
}

QString Wording::of(GroupBy groupBy) {
  return wordFor(groupBy, {tr("Cause"), tr("Part"), tr("Storey"), tr("Pair of classes"), tr("Distance")});
}

QString Wording::of(Unit unit) {
  return wordFor(unit, {tr("Micrometres"), tr("Millimetres"), tr("Centimetres"), tr("Metres"), tr("Kilometres"),
                        tr("Inches"), tr("Feet")});
}

QString Wording::count(std::size_t number, const QString& one, const QString& many) {
  return (number == 1 ? one : many).arg(QLocale().toString(static_cast<qulonglong>(number)));
}

QString Wording::clashes(std::size_t number) { return count(number, tr("%1 clash"), tr("%1 clashes")); }

QString Wording::parts(std::size_t number) { return count(number, tr("%1 part"), tr("%1 parts")); }

QString Wording::triple(const Vec3& lengths, const QString& between, const Appearance& appearance) {
  const auto bare = [&](double metres) {
    return appearance.format(metres).remove(' ' + qt(symbol(appearance.unit())));
  };
  return QStringList{bare(lengths.x), bare(lengths.y), appearance.format(lengths.z)}.join(between);
}

QString Wording::sentence(const Verdict& verdict, const Appearance& appearance) {
  return wordFor(verdict.kind, {tr("Duplicate parts"), tr("One inside the other, %1 deep"), tr("Hard clash, %1 deep"),
                                tr("Surfaces cross"), tr("Parts touch"), tr("Too close, %1 apart"), tr("Parts meet")})
      .replace("%1", appearance.measureOf(verdict));
}

QString Wording::of(const RowFilter& filter, const Plan& plan) {
  QStringList terms{of(filter.shelf)};
  if (!filter.text.isEmpty()) terms << tr("containing “%1”").arg(filter.text);
  QStringList hidden;
  for (std::size_t kind = 0; kind < filter.hiddenKinds.size(); ++kind) {
    if (filter.hiddenKinds[kind]) hidden << of(static_cast<Kind>(kind));
  }
  for (std::size_t status = 0; status < filter.hiddenStatuses.size(); ++status) {
    if (filter.hiddenStatuses[status]) hidden << of(static_cast<Status>(status));
  }
  if (!hidden.empty()) terms << tr("without %1").arg(hidden.join(", "));
  for (const Test& test : plan.setup().tests) {
    if (filter.test == test.id) terms << tr("in the test “%1”").arg(qt(test.name));
  }
  if (filter.models) {
    terms << tr("between %1 and %2")
                 .arg(qt(plan.scene().models()[filter.models->first]->name),
                      qt(plan.scene().models()[filter.models->second]->name));
  }
  if (filter.parts) terms << count(filter.parts->size(), tr("of %1 selected part"), tr("of %1 selected parts"));
  return terms.join(", ");
}

QIcon iconOf(Kind kind, const QColor& colour) {
  return themedIcon("kind-" + qt(name(kind == Kind::Contact ? Kind::Touch : kind)), colour);
}

}  // namespace clashpoint
