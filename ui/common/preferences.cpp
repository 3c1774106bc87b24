#include "ui/common/preferences.h"

#include <QDir>
#include <QSettings>

namespace clashpoint::preferences {
namespace {

constexpr qsizetype kMostRecent = 8;

}  // namespace

QString author() {
  return QSettings()
      .value("author", qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", "Clashpoint")))
      .toString();
}

void setAuthor(const QString& name) { QSettings().setValue("author", name); }

QList<QStringList> recent() {
  QList<QStringList> entries;
  for (const QVariant& entry : QSettings().value("recent").toList()) entries << entry.toStringList();
  entries.removeAll(QStringList());
  return entries;
}

void addRecent(const QStringList& paths) {
  QVariantList entries{paths};
  for (const QStringList& entry : recent()) {
    if (entry != paths) entries << entry;
  }
  QSettings().setValue("recent", entries.mid(0, kMostRecent));
}

void clearRecent() { QSettings().remove("recent"); }

QString recentTitle(const QStringList& paths) {
  QStringList names;
  for (const QString& path : paths.mid(0, 3)) names << QFileInfo(path).fileName();
  if (paths.size() > names.size()) names << QStringLiteral("+%1").arg(paths.size() - names.size());
  return names.join(", ");
}

QString folder() { return QSettings().value("folder", QDir::currentPath()).toString(); }

void setFolderOf(const QString& path) { QSettings().setValue("folder", QFileInfo(path).absolutePath()); }

}  // namespace clashpoint::preferences
