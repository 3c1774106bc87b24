#include "ui/session/loader.h"

#include "ui/session/text.h"

namespace clashpoint {
namespace {

bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b) {
  std::error_code ignored;
  return a == b || std::filesystem::equivalent(a, b, ignored);
}

}  // namespace

Loader::Loader(CurrentProject& project) : project_(project) {
  connect(&project, &CurrentProject::leaving, this, &Loader::cancel);
  connect(&task_, &Task::failed, this, [this](const QString& message) {
    giveUp(message.toStdString());
    emit failed(message);
  });
}

void Loader::add(std::span<const std::filesystem::path> paths) {
  Project wanted = *project_;
  for (const std::filesystem::path& path : paths) {
    // A second copy would duplicate every part.
    if (std::ranges::any_of(wanted.models, [&](const ProjectModel& model) { return isSameFile(model.path, path); })) {
      emit failed(tr("%1 is open already.").arg(pathText(path.filename())));
    } else {
      waiting_.push_back({wanted.addModel(path), true});
    }
  }
  proceed();
  project_.change([&](Project& project) { project.models = wanted.models; });
}

void Loader::read(std::span<const ProjectModel> models) {
  for (const ProjectModel& model : models) waiting_.push_back({model, false});
  proceed();
}

void Loader::remove(const std::string& key) {
  const auto isIt = [&](const Request& request) { return request.model.key == key; };
  std::erase_if(waiting_, isIt);
  std::erase_if(started_, isIt);
  project_.change([&](Project& project) {
    std::erase_if(project.models, [&](const ProjectModel& model) { return model.key == key; });
    overlayModels(project);
  });
  if (started_.empty()) task_.cancel();
  proceed();
}

void Loader::cancel() {
  task_.cancel();
  giveUp(tr("Reading was cancelled.").toStdString());
}

bool Loader::isReading(std::string_view key) const {
  const auto isIt = [&](const Request& request) { return request.model.key == key; };
  return std::ranges::any_of(waiting_, isIt) || std::ranges::any_of(started_, isIt);
}

void Loader::proceed() {
  if (task_.running()) return;
  started_ = std::exchange(waiting_, {});
  if (std::exchange(reading_, !started_.empty()) != reading_) emit readingChanged(reading_);
  if (started_.empty()) return;

  std::vector<ModelFile> files;
  for (const Request& request : started_) {
    files.push_back({request.model.path, request.model.options});
    emit aboutToRead(request.model);
  }
  LoadOptions options;
  for (const ProjectModel& model : project_->models) {
    if (model.loaded && !isReading(model.key)) options.takenNames.push_back(model.loaded->name);
  }
  task_.start([this, files, options, requests = started_](const Progress& progress) {
    loadModels(files, options, progress, [&](std::size_t file, const LoadResult& result) {
      task_.deliver(progress, [this, request = requests[file], result] {
        const auto isIt = [&](const Request& other) { return other.model == request.model; };
        if (std::erase_if(started_, isIt) == 0) return;
        take(request, result);
        // A model that stays in the project unread carries its failure itself.
        const ProjectModel* entry = project_.model(request.model.key);
        if (!result.model && (entry == nullptr || entry->loaded)) emit failed(qt(result.error));
      });
    });
    return [this] { proceed(); };
  });
}

void Loader::take(const Request& request, const LoadResult& result) {
  project_.change([&](Project& project) {
    const auto entry = std::ranges::find(project.models, request.model.key, &ProjectModel::key);
    if (entry == project.models.end()) return;
    if (result.model) {
      *entry = request.model;
      entry->loaded = result.model;
      entry->failure.clear();
    } else if (request.isNew) {
      project.models.erase(entry);
    } else if (!entry->loaded) {
      entry->failure = result.error;
    }
    overlayModels(project);
  });
  if (result.model) emit arrived(request.model.key);
}

void Loader::giveUp(const std::string& reason) {
  for (auto* requests : {&started_, &waiting_}) {
    for (const Request& request : std::exchange(*requests, {})) take(request, {.error = reason});
  }
  proceed();
}

}  // namespace clashpoint
