#pragma once

#include <QApplication>

namespace clashpoint {

/// Qt, set up as the window needs it.
class Application : public QApplication {
 public:
  Application(int& argumentCount, char** arguments);
};

/// The bundled sample's files; none if it is not installed.
QStringList sampleModels();

}  // namespace clashpoint
