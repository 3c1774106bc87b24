#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace clashpoint {

class LinkButton;
class Session;

/// The answer in one line. It says "No clashes" only of a check that ran to its end on everything.
class SummaryHeader : public QWidget {
  Q_OBJECT

 public:
  explicit SummaryHeader(Session& session);

 private:
  struct Answer {
    QString icon;
    QColor colour;
    QString headline;
    QString detail;
  };

  Answer answer() const;
  Answer result() const;
  void refresh();

  Session& session_;
  QLabel* icon_;
  QLabel* headline_;
  QLabel* detail_;
  LinkButton* coverage_;
  QPushButton* again_;
};

}  // namespace clashpoint
