#pragma once

#include <QWidget>

#include "core/review/project.h"

class QComboBox;
class QLabel;

namespace clashpoint {

class LengthEdit;
class Session;

/// Chooses the test to list, and sets the tolerance and clearance of that test or of all.
class TestBar : public QWidget {
  Q_OBJECT

 public:
  explicit TestBar(Session& session);

 private:
  bool isChosen(const Test& test) const;
  void editChosenTests(const QString& text, const std::function<void(Test&)>& change);
  void showTests();
  void showLengths();
  void showPlaceholders();

  Session& session_;
  QComboBox* tests_;
  LengthEdit* tolerance_;
  LengthEdit* clearance_;
  QLabel* problem_;
  std::optional<std::uint32_t> shownTest_;
  bool tolerancesDiffer_ = false;
};

}  // namespace clashpoint
