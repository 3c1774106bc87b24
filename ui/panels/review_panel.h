#pragma once

#include <QFrame>

#include "core/review/revision.h"
#include "ui/panels/clash_table.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace clashpoint {

class LinkButton;

/// Describes the chosen clash or group, and takes its status, assignee and comments.
class ReviewPanel : public QFrame {
  Q_OBJECT

 public:
  ReviewPanel(Session& session, const ClashTable& table);

  /// For the Review menu, with their shortcuts. They are enabled while something is chosen.
  const QList<QAction*>& reviewActions() const { return actions_; }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QWidget* makeStatuses();
  QAction* addReviewAction(const QString& text, const char* objectName, const QKeySequence& shortcut,
                           const std::function<void()>& act);
  void refresh();
  void showParts(const Row& row);
  void showNotes();
  void apply(const QString& text, const Edit& edit);
  void applyTo(const ChosenRows& chosen, const QString& text, const Edit& edit);
  void postComment();
  void groupByHand();
  void selectPart(Side side);

  Session& session_;
  const ClashTable& table_;
  QList<QAction*> actions_;
  std::vector<std::pair<Status, QAction*>> statuses_;
  QLabel* title_;
  QLabel* detail_;
  std::array<LinkButton*, 2> parts_;
  QWidget* form_;
  QLineEdit* assignee_;
  QPlainTextEdit* comments_;
  QLineEdit* comment_;
  /// What the comment that is being typed is about.
  ChosenRows commented_;
};

}  // namespace clashpoint
