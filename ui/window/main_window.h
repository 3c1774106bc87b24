#pragma once

#include <QMainWindow>

class QStackedWidget;

namespace clashpoint {

class Notices;
class ProjectCommands;
class ReportCommands;
class Session;
class WelcomePage;
class Workspace;

/// The window on a session, which must outlast it.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(Session& session);
  ~MainWindow() override;

  Session& session() const { return session_; }
  Notices& notices() const { return *notices_; }
  Workspace& workspace() const { return *workspace_; }
  ProjectCommands& projects() const { return *projects_; }
  ReportCommands& reports() const { return *reports_; }

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void followPreferences();
  void fillStatusBar();
  void showProject();

  Session& session_;
  Notices* notices_ = nullptr;
  WelcomePage* welcome_ = nullptr;
  Workspace* workspace_ = nullptr;
  QStackedWidget* pages_ = nullptr;
  ProjectCommands* projects_ = nullptr;
  ReportCommands* reports_ = nullptr;
};

}  // namespace clashpoint
