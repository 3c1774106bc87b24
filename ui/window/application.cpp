#include "ui/window/application.h"

#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>
#include <clocale>

#include "ui/document/icons.h"

namespace clashpoint {
namespace {

/// The build folder is laid out as an installation is.
QString sharedFolder(const QString& name) {
  return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/clashpoint/" + name);
}

}  // namespace

Application::Application(int& argumentCount, char** arguments) : QApplication(argumentCount, arguments) {
  // Qt takes on the user's locale, in which libraries would write 1.5 as 1,5.
  std::setlocale(LC_NUMERIC, "C");
  setOrganizationName("Clashpoint");
  setApplicationName("Clashpoint");
  setApplicationVersion(CLASHPOINT_VERSION);
  setDesktopFileName("clashpoint");
  setWindowIcon(themedIcon("clashpoint"));
  setStyle("Fusion");
  auto* translator = new QTranslator(this);
  if (!translator->load(QLocale(), "clashpoint", "_", sharedFolder("translations"))) return;
  installTranslator(translator);
  auto* ofQt = new QTranslator(this);
  if (ofQt->load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) installTranslator(ofQt);
}

QStringList sampleModels() {
  QStringList paths;
  for (const QFileInfo& file : QDir(sharedFolder("sample")).entryInfoList({"*.glb"}, QDir::Files)) {
    paths << file.absoluteFilePath();
  }
  return paths;
}

}  // namespace clashpoint
