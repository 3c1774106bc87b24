#pragma once

#include <QObject>
#include <filesystem>

namespace clashpoint {

class Notices;
class RecoverySlot;
class Session;

/// Opening, saving and closing, with the questions that keep work from being lost.
class ProjectCommands : public QObject {
  Q_OBJECT

 public:
  ProjectCommands(Session& session, Notices& notices, QWidget* window);

  /// "Untitled" until it is saved.
  QString projectName() const;

  /// A project among the paths takes the place of the present one. Models, and folders of them, are added to it.
  void open(const QStringList& paths);
  /// As open(), in a new project.
  void openAfresh(const QStringList& paths);
  void browse(bool projectsToo);
  /// Each is false if the user cancels or the save fails.
  bool save();
  bool saveAs();
  bool mayLeave();
  bool closeProject();

  /// Asks for the file to read this model from. Its review stays.
  void locate(const std::string& key);
  /// Tells of the work that a crash has left, if there is any.
  void offerRecovery();

 private:
  bool openProject(const QString& path);
  bool write(const std::filesystem::path& path);
  void offer(const std::shared_ptr<RecoverySlot>& slot);
  void recover(const std::shared_ptr<RecoverySlot>& slot);
  /// False, after a notice, if the work throws.
  bool attempt(const QString& what, const std::function<void()>& work);

  Session& session_;
  Notices& notices_;
  QWidget* window_;
};

}  // namespace clashpoint
