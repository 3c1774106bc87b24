#include <QCommandLineParser>

#include "ui/session/session.h"
#include "ui/window/application.h"
#include "ui/window/main_window.h"
#include "ui/window/project_commands.h"

int main(int argc, char** argv) {
  using namespace clashpoint;
  const Application application(argc, argv);
  QCommandLineParser parser;
  parser.setApplicationDescription(Application::translate("main", "Finds where the parts of 3D models collide."));
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addPositionalArgument("files", Application::translate("main", "Models, or a project."),
                               "[MODEL... | PROJECT]");
  parser.process(application);

  Session session;
  MainWindow window(session);
  window.projects().open(parser.positionalArguments());
  window.show();
  return Application::exec();
}
