#include "ui/session/checker.h"

#include "ui/document/document.h"

namespace clashpoint {
namespace {

std::vector<std::shared_ptr<const Model>> loadedModels(const Project& project) {
  std::vector<std::shared_ptr<const Model>> models;
  for (const ProjectModel& model : project.models) {
    if (model.loaded) models.push_back(model.loaded);
  }
  return models;
}

bool sameSetup(const Project& a, const Project& b) {
  return a.models == b.models && a.tests == b.tests && a.rules == b.rules;
}

bool sameReview(const Project& a, const Project& b) {
  return a.ledger == b.ledger && a.groupBy == b.groupBy && a.groupDistance == b.groupDistance;
}

}  // namespace

struct Checker::Run {
  std::shared_ptr<LiveSession> live;
  std::shared_ptr<const std::vector<Clash>> clashes;
  std::shared_ptr<const Listing> listing;
  std::optional<Changes> changes;
};

Checker::Checker(CurrentProject& project, Document& document, ClashList& list)
    : project_(project), document_(document), list_(list) {
  connect(&project, &CurrentProject::leaving, this, &Checker::forget);
  connect(&project, &CurrentProject::changed, this, &Checker::follow);
  connect(&document.moves, &Moves::made, this, &Checker::queue);
  for (Task* task : {&task_, &lister_}) {
    connect(task, &Task::runningChanged, this, &Checker::stateChanged);
    connect(task, &Task::failed, this, [this](const QString& message) {
      failure_ = message;
      halt(State::Failed);
    });
  }
}

Checker::State Checker::state() const {
  if (reading_) return State::Reading;
  if (project_->models.empty()) return State::NoModels;
  if (halted_) return *halted_;
  return sceneStale_ || checkStale_ ? State::Checking : State::Done;
}

bool Checker::settled() const {
  return state() == State::Done && !task_.running() && !lister_.running() && clashesStep_ == stepCount_;
}

void Checker::setReading(bool reading) {
  reading_ = reading;
  // A check that is under way would be of the wrong models, or would record a revision too soon.
  if (reading && checkStale_ && !sceneStale_) task_.cancel();
  // Nothing new was read, so there is nothing to revise.
  if (!reading && !checkStale_) expectNoRevision();
  proceed();
  emit stateChanged();
}

void Checker::expectRevision() {
  revisionDue_ = true;
  if (list_.listing()) earlierRun_ = list_.listing()->review;
}

void Checker::expectNoRevision() {
  revisionDue_ = false;
  earlierRun_.reset();
}

void Checker::resume() {
  halted_.reset();
  proceed();
  emit stateChanged();
}

void Checker::follow(const Project& before) {
  if (!sameSetup(*project_, before) || (checkStale_ && !halted_ && !sameReview(*project_, before))) {
    // A scene that is being built is left to finish, so that models show while others keep coming.
    if (!sceneStale_) task_.cancel();
    sceneStale_ = loadedModels(*project_) != document_.stage.scene().models() || sceneStale_;
    dropRun();
    resume();
  } else if (!checkStale_ && !sameReview(*project_, before)) {
    relist();
  }
}

void Checker::queue(const std::vector<PartMove>& moves, Effort effort) {
  if (halted_) return;
  if (!steps_.empty() && steps_.back().effort == Effort::KindOnly) steps_.pop_back();
  steps_.push_back({moves, effort});
  proceed();
}

void Checker::forget() {
  halt(State::Cancelled);
  sceneStale_ = false;
  expectNoRevision();
  stagePlan_ = {};
  document_.stage.replace(std::make_shared<SceneIndex>());
}

void Checker::dropRun() {
  checkStale_ = true;
  lister_.cancel();
  live_.reset();
  steps_.clear();
}

void Checker::halt(State state) {
  halted_ = state;
  dropRun();
  task_.cancel();
  list_.clear();
  emit stateChanged();
}

void Checker::proceed() {
  if (task_.running() || halted_) return;
  if (sceneStale_) {
    buildScene();
  } else if (checkStale_) {
    if (!reading_ && !project_->models.empty()) check();
  } else if (!steps_.empty()) {
    step();
  }
}

void Checker::buildScene() {
  task_.start([this, project = *project_, earlier = document_.stage.snapshot()](const Progress& progress) {
    auto index = std::make_shared<SceneIndex>(sceneOf(project), progress, earlier.get());
    return [this, index, plan = Plan(project), moves = project.moves]() mutable {
      if (moves == project_->moves) {
        sceneStale_ = loadedModels(*project_) != index->scene().models();
        stagePlan_ = plan;
        list_.clear();
        // Its steps name parts by their numbers.
        document_.undoStack.clear();
        document_.stage.replace(std::move(index));
      }
      proceed();
    };
  });
}

void Checker::check() {
  steps_.clear();
  task_.start([this, project = *project_, plan = stagePlan_, index = document_.stage.snapshot(), revise = revisionDue_,
               earlierRun = earlierRun_](const Progress& progress) mutable {
    SceneIndex ownIndex = *index;
    index.reset();
    if (!sameSetup(project, plan.setup())) plan = Plan(project);

    Run run;
    run.live = std::make_shared<LiveSession>(std::move(ownIndex), plan.queries(), progress);
    run.clashes = std::make_shared<const std::vector<Clash>>(run.live->clashes());
    Review review(plan, earlierRun ? withAllRecorded(earlierRun->with(project.ledger)) : project.ledger,
                  withoutMoves(run.live->index(), plan.queries(), *run.clashes, progress));
    if (revise) {
      const Revision revision = advanceRevision(review);
      review = review.with(revision.ledger);
      run.changes = revision.changes;
    }
    run.listing = std::make_shared<Listing>(review, *run.clashes, project.groupBy, project.groupDistance, progress);
    return [this, project, run] { adopt(project, run); };
  });
}

void Checker::adopt(const Project& checked, const Run& run) {
  checkStale_ = false;
  expectNoRevision();
  live_ = run.live;
  clashes_ = run.clashes;
  clashesStep_ = stepCount_;
  list_.set(run.listing, stepCount_);
  if (const Ledger& ledger = run.listing->review.ledger(); ledger != checked.ledger) {
    // Undoing an earlier edit would bring back the ledger from before the revision.
    document_.undoStack.clear();
    project_.change([&](Project& project) { project.ledger = ledger; });
    lister_.cancel();
  }
  if (run.changes) emit revised(checked.ledger, *run.changes);
  proceed();
}

void Checker::step() {
  Step next = std::move(steps_.front());
  steps_.pop_front();
  task_.start([this, live = live_, review = list_.listing()->review.with(project_->ledger), next = std::move(next),
               number = ++stepCount_](const Progress& progress) {
    auto change =
        std::make_shared<std::vector<RowChange>>(rowChanges(review, live->move(next.moves, next.effort, progress)));
    auto clashes = next.effort == Effort::Measure ? std::make_shared<std::vector<Clash>>(live->clashes()) : nullptr;
    return [this, change, clashes, number, effort = next.effort] {
      if (clashes) {
        clashes_ = clashes;
        clashesStep_ = number;
        relist();
      }
      proceed();
      list_.follow(*change, number, effort);
    };
  });
}

void Checker::relist() {
  lister_.start([this, review = list_.listing()->review.with(project_->ledger), clashes = clashes_,
                 number = clashesStep_, by = project_->groupBy,
                 distance = project_->groupDistance](const Progress& progress) {
    auto listing = std::make_shared<const Listing>(review, *clashes, by, distance, progress);
    return [this, listing, number] { list_.set(listing, number); };
  });
}

}  // namespace clashpoint
