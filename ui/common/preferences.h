#pragma once

#include <QStringList>

/// What the window remembers about its user, in the system's usual place for settings.
namespace clashpoint::preferences {

/// The name on comments; at first, that of the account.
QString author();
void setAuthor(const QString& name);

/// The latest first. Files that were opened together are one entry.
QList<QStringList> recent();
void addRecent(const QStringList& paths);
void clearRecent();
/// "ducts.ifc, pipes.ifc".
QString recentTitle(const QStringList& paths);

/// Where file dialogs start.
QString folder();
void setFolderOf(const QString& path);

}  // namespace clashpoint::preferences
