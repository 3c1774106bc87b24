#pragma once

#include "core/review/project.h"
#include "ui/panels/list_page.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace clashpoint {

class Appearance;
class LengthEdit;
class SelectorEditor;

/// Edits the tests of a draft project in place.
class TestsPage : public ListPage {
  Q_OBJECT

 public:
  TestsPage(Project& draft, const Appearance& appearance);

  /// Takes the lengths that are being typed. False if one is refused.
  bool commit();

 protected:
  bool fill(int index) override;
  void enable(int index, bool enabled) override { draft_.tests[index].enabled = enabled; }
  void remove(int index) override { draft_.tests.erase(draft_.tests.begin() + index); }

 private:
  void store();

  Project& draft_;
  QLineEdit* name_;
  SelectorEditor* a_;
  QCheckBox* againstB_;
  SelectorEditor* b_;
  LengthEdit* tolerance_;
  LengthEdit* clearance_;
  QCheckBox* contactOnly_;
  QLabel* problem_;
};

}  // namespace clashpoint
