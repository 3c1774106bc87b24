#include "ui/session/file_watch.h"

#include <QSet>

#include "core/load/files.h"
#include "ui/common/text.h"

namespace clashpoint {

FileWatch::FileWatch(const CurrentProject& project, const Loader& loader) : project_(project), loader_(loader) {
  rest_.setSingleShot(true);
  rest_.setInterval(400);
  const auto later = [this] { rest_.start(); };
  connect(&rest_, &QTimer::timeout, this, &FileWatch::compare);
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, later);
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, later);
  connect(&loader, &Loader::readingChanged, this, &FileWatch::compare);
  connect(&loader, &Loader::aboutToRead, this,
          [this](const ProjectModel& model) { beforeReading_[model.key] = fileStamp(model.path); });
  connect(&loader, &Loader::arrived, this, &FileWatch::remember);
  connect(&project, &CurrentProject::changed, this, [this](const Project& before) {
    if (before.models.size() > project_->models.size()) compare();
  });
}

std::vector<ProjectModel> FileWatch::outdated() const {
  std::vector<ProjectModel> models;
  for (const auto& [key, stamps] : read_) {
    const ProjectModel* model = project_.model(key);
    if (model == nullptr || !model->loaded || loader_.isReading(key)) continue;
    if (std::ranges::any_of(stamps, [](const auto& file) { return fileStamp(file.first) != file.second; })) {
      models.push_back(*model);
    }
  }
  return models;
}

void FileWatch::remember(const std::string& key) {
  const ProjectModel* model = project_.model(key);
  if (model == nullptr) return;
  Stamps& stamps = read_[key] = {{model->path, beforeReading_[key]}};
  for (const std::filesystem::path& path : model->loaded->sideFiles) stamps.emplace(path, fileStamp(path));
}

void FileWatch::watch() {
  // A file that is replaced drops out of the watch, so its folder is watched too.
  QSet<QString> wanted;
  for (const auto& [key, stamps] : read_) {
    for (const auto& [path, stamp] : stamps) wanted << pathText(path) << pathText(path.parent_path());
  }
  for (const QString& path : watcher_.files() + watcher_.directories()) {
    if (!wanted.remove(path)) watcher_.removePath(path);
  }
  if (!wanted.empty()) watcher_.addPaths(wanted.values());
}

void FileWatch::compare() {
  std::erase_if(read_, [this](const auto& entry) { return project_.model(entry.first) == nullptr; });
  watch();
  Stamps now;
  for (const ProjectModel& model : outdated()) {
    for (const auto& [path, stamp] : read_[model.key]) now.emplace(path, fileStamp(path));
  }
  if (std::exchange(reported_, now) != now) emit outdatedChanged();
}

}  // namespace clashpoint
