#include "ui/common/questions.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

#include "core/load/load.h"
#include "ui/common/preferences.h"
#include "ui/common/text.h"

namespace clashpoint {
namespace {

QStringList modelFilters(const QString& allName, QStringList allPatterns) {
  QStringList filters;
  for (const FileFormat& format : fileFormats()) {
    QStringList patterns;
    for (const std::string_view extension : format.extensions) {
      // Some desktops' dialogs mind the case.
      patterns << '*' + qt(extension) << '*' + qt(extension).toUpper();
    }
    filters << QStringLiteral("%1 (%2)").arg(qt(format.name), patterns.join(' '));
    allPatterns << patterns;
  }
  filters.prepend(QStringLiteral("%1 (%2)").arg(allName, allPatterns.join(' ')));
  return filters << Questions::tr("All files (*)");
}

QStringList run(QFileDialog& dialog, QFileDialog::FileMode mode, const QStringList& filters) {
  dialog.setFileMode(mode);
  dialog.setOption(QFileDialog::HideNameFilterDetails);
  dialog.setNameFilters(filters);
  if (dialog.exec() != QDialog::Accepted) return {};
  preferences::setFolderOf(dialog.selectedFiles().value(0));
  return dialog.selectedFiles();
}

}  // namespace

QStringList Questions::modelsToOpen(QWidget* parent, bool projectsToo) {
  QFileDialog dialog(parent, projectsToo ? tr("Open") : tr("Add models"), preferences::folder());
  return run(dialog, QFileDialog::ExistingFiles,
             projectsToo ? modelFilters(tr("Models and projects"), {"*.clashpoint"}) : modelFilters(tr("Models"), {}));
}

QString Questions::modelToUse(QWidget* parent, const QString& title, const QString& folder) {
  QFileDialog dialog(parent, title, QFileInfo::exists(folder) ? folder : preferences::folder());
  return run(dialog, QFileDialog::ExistingFile, modelFilters(tr("Models"), {})).value(0);
}

QString Questions::fileToOpen(QWidget* parent, const QString& title, const QString& filter) {
  QFileDialog dialog(parent, title, preferences::folder());
  return run(dialog, QFileDialog::ExistingFile, {filter}).value(0);
}

QString Questions::fileToSave(QWidget* parent, const QString& title, const QString& name, const QString& kind,
                              const QString& suffix) {
  QFileDialog dialog(parent, title, preferences::folder());
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.selectFile(name + suffix);
  QString path = run(dialog, QFileDialog::AnyFile, {QStringLiteral("%1 (*%2)").arg(kind, suffix)}).value(0);
  if (path.isEmpty() || path.endsWith(suffix, Qt::CaseInsensitive)) return path;
  path += suffix;
  const bool allowed =
      !QFileInfo::exists(path) ||
      choice(parent, tr("%1 exists already.").arg(QFileInfo(path).fileName()), {}, {tr("Replace")}) == 0;
  return allowed ? path : QString();
}

int Questions::choice(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers) {
  QMessageBox box(parent);
  box.setWindowTitle(QApplication::applicationName());
  box.setTextFormat(Qt::PlainText);
  box.setText(detail.isEmpty() ? question : question + "\n\n" + detail);
  QList<QAbstractButton*> buttons;
  for (const QString& answer : answers) {
    QPushButton* button =
        box.addButton(answer, buttons.empty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
    if (buttons.empty()) box.setDefaultButton(button);
    buttons << button;
  }
  box.addButton(QMessageBox::Cancel);
  box.exec();
  return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

}  // namespace clashpoint
