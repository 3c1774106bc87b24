#pragma once

#include <deque>

#include "core/review/revision.h"
#include "ui/common/task.h"
#include "ui/session/clash_list.h"
#include "ui/session/current_project.h"

namespace clashpoint {

/// Keeps the stage and the clash list in step with the project and the moves, doing the work on other threads.
/// New models need a new scene, new tests a new check, a move its own pairs, and an edit of the review a new listing.
class Checker : public QObject {
  Q_OBJECT

 public:
  enum class State : std::uint8_t { NoModels, Reading, Checking, Done, Cancelled, Failed };

  Checker(CurrentProject& project, Document& document, ClashList& list);

  State state() const;
  /// Why the state is Failed.
  const QString& failure() const { return failure_; }
  /// Done, and the listing holds every move and edit.
  bool settled() const;
  /// Whether a move that is already on the stage has yet to reach the list.
  bool testingMoves() const { return !checkStale_ && task_.running(); }
  const Task& task() const { return task_; }

  /// Names the models and parts of the stage. Its tests may be out of date: the listing has the right ones.
  const Plan& stagePlan() const { return stagePlan_; }

  /// While models are being read, each goes on the stage as it comes, and the check waits for the last.
  void setReading(bool reading);
  /// The models are being read afresh, so the next check records a revision.
  void expectRevision();
  void cancel() { halt(State::Cancelled); }
  /// After a cancel or a failure.
  void resume();

 signals:
  void stateChanged();
  /// A revision has replaced the ledger `before`.
  void revised(const clashpoint::Ledger& before, const clashpoint::Changes& changes);

 private:
  struct Step {
    std::vector<PartMove> moves;
    Effort effort;
  };
  struct Run;

  void follow(const Project& before);
  void queue(const std::vector<PartMove>& moves, Effort effort);
  void expectNoRevision();
  void forget();
  void dropRun();
  void halt(State state);
  void proceed();
  void buildScene();
  void check();
  void adopt(const Project& checked, const Run& run);
  void step();
  void relist();

  CurrentProject& project_;
  Document& document_;
  ClashList& list_;
  Plan stagePlan_;

  bool reading_ = false;
  bool sceneStale_ = false;
  bool checkStale_ = true;
  std::optional<State> halted_;
  QString failure_;
  bool revisionDue_ = false;
  /// The run before the models were read again, whose clashes the revision must know of.
  std::optional<Review> earlierRun_;

  /// Only task_'s thread uses it.
  std::shared_ptr<LiveSession> live_;
  std::deque<Step> steps_;
  std::uint64_t stepCount_ = 0;
  /// The raw list as of a measured step.
  std::shared_ptr<const std::vector<Clash>> clashes_;
  std::uint64_t clashesStep_ = 0;

  Task task_;
  Task lister_;
};

}  // namespace clashpoint
