#include <gtest/gtest.h>

#include <QSettings>
#include <QTemporaryDir>

#include "ui/window/application.h"

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  if (GTEST_FLAG_GET(list_tests)) return RUN_ALL_TESTS();

  // The user's own settings, cache and recovery folder are never touched.
  const QTemporaryDir home;
  qputenv("CLASHPOINT_CACHE", home.filePath("cache").toLocal8Bit());
  qputenv("CLASHPOINT_RECOVERY", home.filePath("recovery").toLocal8Bit());
  qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
  QSettings::setDefaultFormat(QSettings::IniFormat);
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.filePath("config"));
  QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);

  const clashpoint::Application application(argc, argv);
  return RUN_ALL_TESTS();
}
