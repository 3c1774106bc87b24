#include "ui/session/loader.h"

#include "core/review/picked_points.h"
#include "ui/common/text.h"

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
  std::vector<std::string> batch;
  for (const std::filesystem::path& path : paths) {
    const auto known =
        std::ranges::find_if(wanted.models, [&](const auto& model) { return isSameFile(model.path, path); });
    if (known == wanted.models.end()) {
      batch.push_back(wanted.addModel(path).key);
    } else if (!known->loaded && !known->failure.empty() && !isReading(known->key)) {
      waiting_.push_back({*known});
    } else {
      // A second copy would duplicate every part.
      emit failed(tr("%1 is open already.").arg(pathText(path.filename())));
    }
  }
  for (const ProjectModel& model : std::span(wanted.models).last(batch.size())) waiting_.push_back({model, batch});
  proceed();
  project_.change([&](Project& project) { project.models = wanted.models; });
}

void Loader::read(std::span<const ProjectModel> models) {
  for (const ProjectModel& model : models) {
    const auto isTwin = [&](const ProjectModel& other) {
      return other.key != model.key && isSameFile(other.path, model.path);
    };
    const ProjectModel* entry = project_.model(model.key);
    if (entry != nullptr && entry->path != model.path && std::ranges::any_of(project_->models, isTwin)) {
      emit failed(tr("%1 is open already.").arg(pathText(model.path.filename())));
    } else {
      waiting_.push_back({model});
    }
  }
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
        if (!result.model && entry != nullptr && entry->loaded) emit failed(qt(result.error));
        for (const QString& failure : dropIfAllFailed(request.batch)) emit failed(failure);
      });
    });
    return [this] { proceed(); };
  });
}

void Loader::take(const Request& request, const LoadResult& result) {
  project_.change([&](Project& project) {
    const auto entry = std::ranges::find(project.models, request.model.key, &ProjectModel::key);
    if (entry == project.models.end()) return;
    std::shared_ptr<const Model> earlier;
    if (result.model) {
      if (entry->options != request.model.options) earlier = entry->loaded;
      *entry = request.model;
      entry->loaded = result.model;
      entry->failure.clear();
    } else if (!entry->loaded) {
      entry->failure = result.error;
    }
    overlayModels(project);
    if (earlier) carryPoints(project.points, entry->key, *earlier, *entry->loaded);
  });
  if (result.model) emit arrived(request.model.key);
}

QStringList Loader::dropIfAllFailed(std::span<const std::string> batch) {
  const auto inBatch = [&](const ProjectModel& model) { return std::ranges::count(batch, model.key) > 0; };
  QStringList failures;
  for (const ProjectModel& model : project_->models) {
    if (!inBatch(model)) continue;
    if (model.loaded || isReading(model.key)) return {};
    failures << qt(model.failure);
  }
  if (!failures.empty()) project_.change([&](Project& project) { std::erase_if(project.models, inBatch); });
  return failures;
}

void Loader::giveUp(const std::string& reason) {
  std::vector<Request> requests = std::exchange(started_, {});
  std::ranges::move(std::exchange(waiting_, {}), std::back_inserter(requests));
  for (const Request& request : requests) {
    take(request,
         {.error = tr("%1 was not read. %2").arg(pathText(request.model.path.filename()), qt(reason)).toStdString()});
  }
  for (const Request& request : requests) dropIfAllFailed(request.batch);
  proceed();
}

}  // namespace clashpoint
