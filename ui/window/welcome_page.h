#pragma once

#include <QFrame>

namespace clashpoint {

/// What an empty window shows: how to start, the sample, and the recent files.
class WelcomePage : public QFrame {
  Q_OBJECT

 public:
  WelcomePage();

 signals:
  void browseWanted();
  void openWanted(const QStringList& paths);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QWidget* recent_;
};

}  // namespace clashpoint
