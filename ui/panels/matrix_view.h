#pragma once

#include <QTableWidget>

namespace clashpoint {

class Session;

/// The open clashes between each two models. A click on a cell lists them, and another lists all again.
class MatrixView : public QTableWidget {
  Q_OBJECT

 public:
  explicit MatrixView(Session& session);

  QSize sizeHint() const override;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();

  Session& session_;
};

}  // namespace clashpoint
