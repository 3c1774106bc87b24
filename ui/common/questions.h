#pragma once

#include <QCoreApplication>

class QWidget;

namespace clashpoint {

/// What the window has to ask before it can go on. An empty path means that the user has cancelled.
class Questions {
  Q_DECLARE_TR_FUNCTIONS(Questions)

 public:
  static QStringList modelsToOpen(QWidget* parent, bool projectsToo);
  static QString modelToUse(QWidget* parent, const QString& title, const QString& folder);
  static QString fileToOpen(QWidget* parent, const QString& title, const QString& filter);
  /// The path ends in `suffix`, which has its dot.
  static QString fileToSave(QWidget* parent, const QString& title, const QString& name, const QString& kind,
                            const QString& suffix);

  /// The index of the answer that was chosen, or -1 for Cancel. The first answer is the default.
  static int choice(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers);
};

}  // namespace clashpoint
