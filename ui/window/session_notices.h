#pragma once

#include <QObject>

namespace clashpoint {

class Notices;
class ProjectCommands;
class Session;
struct Changes;

/// Tells the user what has happened in the session without their asking.
class SessionNotices : public QObject {
  Q_OBJECT

 public:
  SessionNotices(Session& session, Notices& notices, ProjectCommands& commands);

 private:
  void tellOfMissingModels();
  void tellOfChangedFiles();
  void tellOfRevision(const Changes& changes);
  void tellOfWarnings();

  Session& session_;
  Notices& notices_;
  ProjectCommands& commands_;
  /// So that a dismissed warning does not come back with every move.
  QString warned_;
};

}  // namespace clashpoint
