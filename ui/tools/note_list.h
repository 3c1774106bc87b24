#pragma once

#include <QListWidget>

namespace clashpoint {

/// A list for a narrow panel: each entry is a bold line with fainter ones under it, all plain text.
class NoteList : public QListWidget {
 public:
  explicit NoteList(const char* name);

  /// Changes the entries in place, so that the selection stays while a part is dragged.
  void setNotes(const QList<QStringList>& notes);
  /// The list under a heading with buttons.
  QLayout* titled(const QString& title, std::initializer_list<QWidget*> buttons);
};

}  // namespace clashpoint
