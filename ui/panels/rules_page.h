#pragma once

#include "core/review/project.h"
#include "ui/panels/list_page.h"

class QLabel;
class QLineEdit;

namespace clashpoint {

class SelectorEditor;

/// Edits the rules of a draft project in place.
class RulesPage : public ListPage {
  Q_OBJECT

 public:
  /// `counts` says how many pairs each rule set aside in the last check; it is empty if there was none.
  RulesPage(Project& draft, std::span<const std::size_t> counts);

 protected:
  bool fill(int index) override;
  void enable(int index, bool enabled) override { draft_.rules[index].enabled = enabled; }
  void remove(int index) override;

 private:
  void store();

  Project& draft_;
  std::vector<std::size_t> counts_;
  QLabel* meaning_;
  QLabel* count_;
  QLineEdit* reason_;
  SelectorEditor* a_;
  SelectorEditor* b_;
};

}  // namespace clashpoint
