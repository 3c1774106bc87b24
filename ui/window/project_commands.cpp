#include "ui/window/project_commands.h"

#include <QDir>

#include "core/review/project_file.h"
#include "ui/common/preferences.h"
#include "ui/common/questions.h"
#include "ui/common/text.h"
#include "ui/common/wait_for.h"
#include "ui/common/widgets.h"
#include "ui/session/session.h"
#include "ui/window/notices.h"

namespace clashpoint {
namespace {

bool isProject(const QString& path) { return isProjectFile(toPath(path)); }

/// The models in a folder, or else the path itself, for the reader to judge.
QStringList filesAt(const QString& path) {
  QStringList files;
  if (QFileInfo(path).isDir()) {
    for (const QFileInfo& file : QDir(path).entryInfoList(QDir::Files)) {
      if (isModelFile(toPath(file.fileName()))) files << file.absoluteFilePath();
    }
  }
  return files.empty() ? QStringList(QFileInfo(path).absoluteFilePath()) : files;
}

}  // namespace

ProjectCommands::ProjectCommands(Session& session, Notices& notices, QWidget* window)
    : QObject(window), session_(session), notices_(notices), window_(window) {}

QString ProjectCommands::projectName() const {
  return session_.store.path().empty() ? tr("Untitled") : pathText(session_.store.path().stem());
}

void ProjectCommands::open(const QStringList& paths) {
  QStringList projects;
  QStringList models;
  for (const QString& path : paths) (isProject(path) ? projects : models) << filesAt(path);
  if (projects.size() > 1) return notices_.postError("file", tr("Open one project at a time."));
  if (!projects.empty() && !openProject(projects.front())) return;
  if (models.empty()) return;

  notices_.dismiss("load");
  std::vector<std::filesystem::path> files;
  for (const QString& model : models) files.push_back(toPath(model));
  session_.loader.add(files);
  models.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
  if (!models.empty()) preferences::addRecent(models);
}

void ProjectCommands::openAfresh(const QStringList& paths) {
  // Files that have gone get their message, and leave the scene as it was.
  const bool anyThere = std::ranges::any_of(paths, [](const QString& path) { return QFileInfo::exists(path); });
  if (!anyThere || std::ranges::any_of(paths, isProject) || closeProject()) open(paths);
}

void ProjectCommands::browse(bool projectsToo) { open(Questions::modelsToOpen(window_, projectsToo)); }

bool ProjectCommands::save() {
  ProjectStore& store = session_.store;
  if (store.path().empty()) return saveAs();
  const QString file = pathText(store.path().filename());
  const QString conflict = store.heldElsewhere()   ? tr("%1 is open in another window.").arg(file)
                           : store.changedOnDisk() ? tr("%1 may hold changes that this window has not seen.").arg(file)
                                                   : QString();
  if (conflict.isEmpty()) return write(store.path());
  const int answer =
      Questions::choice(window_, conflict, tr("Replacing it would lose whatever was saved from elsewhere."),
                        {tr("Save Under Another Name…"), tr("Replace")});
  return answer == 0 ? saveAs() : answer == 1 && write(store.path());
}

bool ProjectCommands::saveAs() {
  const QString path =
      Questions::fileToSave(window_, tr("Save project"), projectName(), tr("Clashpoint project"), ".clashpoint");
  return !path.isEmpty() && write(toPath(path));
}

bool ProjectCommands::mayLeave() {
  finishTyping();
  if (!session_.store.modified()) return true;
  const int answer = Questions::choice(window_, tr("Save the changes to %1?").arg(projectName()),
                                       tr("Unsaved statuses, comments, tests and moves are lost otherwise."),
                                       {tr("Save"), tr("Discard")});
  return answer == 0 ? save() : answer == 1;
}

bool ProjectCommands::closeProject() {
  if (!mayLeave()) return false;
  session_.open({}, {});
  return true;
}

void ProjectCommands::locate(const std::string& key) {
  const ProjectModel* entry = session_.project.model(key);
  if (entry == nullptr) return;
  ProjectModel located = *entry;
  const QString path = Questions::modelToUse(window_, tr("Find %1").arg(pathText(located.path.filename())),
                                             pathText(located.path.parent_path()));
  if (path.isEmpty()) return;
  located.path = toPath(path);
  std::vector<ProjectModel> models{located};
  // Models that went missing together are usually found together.
  for (ProjectModel other : session_.project->models) {
    const std::filesystem::path beside = located.path.parent_path() / other.path.filename();
    const bool missing = !other.loaded && !QFileInfo::exists(pathText(other.path));
    if (other.key == key || !missing || beside == located.path || !QFileInfo::exists(pathText(beside))) continue;
    other.path = beside;
    models.push_back(other);
  }
  session_.reload(models);
}

void ProjectCommands::offerRecovery() {
  const std::vector<std::shared_ptr<RecoverySlot>> abandoned = RecoverySlot::abandoned();
  if (!abandoned.empty()) offer(abandoned.front());
}

void ProjectCommands::offer(const std::shared_ptr<RecoverySlot>& slot) {
  const QString name = slot->origin().empty() ? tr("an untitled project") : pathText(slot->origin().filename());
  const auto discard = [this, slot] {
    slot->discard();
    offerRecovery();
  };
  notices_.post("recovery", {Notice::Level::Warning,
                             tr("Clashpoint ended before your work on %1 was saved.").arg(name),
                             {{tr("Recover"), [this, slot] { recover(slot); }}, {tr("Discard"), discard}}});
}

bool ProjectCommands::openProject(const QString& path) {
  if (!mayLeave()) return false;
  Project project;
  if (!attempt(tr("Opening %1…").arg(QFileInfo(path).fileName()), [&] { project = loadProject(toPath(path)); })) {
    return false;
  }
  session_.open(project, toPath(path));
  preferences::addRecent({path});
  preferences::setFolderOf(path);
  if (session_.store.heldElsewhere()) {
    notices_.post("shared", {Notice::Level::Warning,
                             tr("%1 is open in another window too. Save your changes under another name, or close that "
                                "window and open the project again.")
                                 .arg(QFileInfo(path).fileName())});
  }
  return true;
}

bool ProjectCommands::write(const std::filesystem::path& path) {
  finishTyping();
  const ProjectStore::Draft draft = session_.store.draft();
  if (!attempt(tr("Saving %1…").arg(pathText(path.filename())), [&] { saveProject(draft.complete(), path); })) {
    return false;
  }
  session_.store.attach(path, draft.project);
  preferences::addRecent({pathText(path)});
  notices_.dismiss("shared");
  return true;
}

void ProjectCommands::recover(const std::shared_ptr<RecoverySlot>& slot) {
  Project project;
  if (!mayLeave()) return offer(slot);
  if (attempt(tr("Recovering…"), [&] { project = slot->read(); })) session_.recover(project, slot);
}

bool ProjectCommands::attempt(const QString& what, const std::function<void()>& work) {
  try {
    waitFor(window_, what, work);
  } catch (const std::exception& error) {
    notices_.postError("file", QString::fromUtf8(error.what()));
    return false;
  }
  notices_.dismiss("file");
  return true;
}

}  // namespace clashpoint
