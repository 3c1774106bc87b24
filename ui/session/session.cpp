#include "ui/session/session.h"

#include "core/review/trial_moves.h"

namespace clashpoint {

Session::Session() {
  connect(&loader, &Loader::readingChanged, &checker, &Checker::setReading);
  connect(&document.moves, &Moves::committed, this, &Session::keepMoves);
  connect(&document.points, &PickedPoints::edited, this, &Session::keepPoints);
  connect(&document.stage, &Stage::replaced, this, &Session::showPoints);
}

void Session::open(const Project& opened, const std::filesystem::path& path) {
  store.discardRecovery();
  start(opened);
  if (!opened.models.empty()) checker.expectRevision();
  store.attach(path, opened);
}

void Session::recover(const Project& recovered, const std::shared_ptr<RecoverySlot>& slot) {
  start(recovered);
  store.inherit(slot);
  store.attach(slot->origin(), std::nullopt);
}

void Session::reload(std::span<const ProjectModel> models) {
  if (models.empty()) return;
  checker.expectRevision();
  loader.read(models);
}

void Session::stop() {
  loader.cancel();
  checker.cancel();
  store.discardRecovery();
}

bool Session::idle() const {
  if (!shown.settled()) return false;
  const Checker::State state = checker.state();
  return state == Checker::State::Done ? checker.settled()
                                       : state != Checker::State::Reading && !checker.task().running();
}

void Session::start(const Project& next) {
  project.replace(next);
  loader.read(next.models);
}

void Session::keepMoves() {
  // The stage may not have all of the project's models yet.
  Project staged = checker.stagePlan().setup();
  staged.moves = project->moves;
  storeMoves(staged, document.stage.scene());
  project.change([&](Project& changing) { changing.moves = staged.moves; });
}

void Session::keepPoints() {
  const Plan& plan = checker.stagePlan();
  project.change([&](Project& changing) {
    std::erase_if(changing.points,
                  [&](const PickedPoint& point) { return plan.find(point.part.model, point.part.id).has_value(); });
    for (const SurfacePoint& point : document.points.unmoved()) {
      changing.points.push_back({point.name, plan.keyOf(point.part), point.point, point.normal});
    }
  });
}

void Session::showPoints() {
  std::vector<SurfacePoint> points;
  for (const PickedPoint& point : project->points) {
    if (const auto part = checker.stagePlan().find(point.part.model, point.part.id)) {
      points.push_back({point.name, *part, point.point, point.normal});
    }
  }
  document.points.load(std::move(points));
}

}  // namespace clashpoint
