#pragma once

#include <QDialog>

#include "core/report/report.h"

class QButtonGroup;
class QCheckBox;
class QRadioButton;

namespace clashpoint {

/// Asks which format a report is to have, and what is to be in it.
class ReportDialog : public QDialog {
  Q_OBJECT

 public:
  struct Format {
    QString name;
    QString purpose;
    QString suffix;
    BcfVersion bcfVersion = BcfVersion::V21;
  };

  /// `narrowed` says that the list is filtered, which makes its rows the likely choice.
  ReportDialog(std::size_t clashCount, std::size_t listedCount, bool narrowed, QWidget* parent);

  const Format& format() const;
  bool onlyListed() const;
  bool withTouches() const;
  bool withFreeingMoves() const;

  void accept() override;

 private:
  std::vector<Format> formats_;
  QButtonGroup* formatButtons_;
  QRadioButton* listed_;
  QCheckBox* touches_;
  QCheckBox* freeingMoves_;
};

}  // namespace clashpoint
