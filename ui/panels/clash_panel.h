#pragma once

#include <QWidget>

namespace clashpoint {

class Session;

/// The answer, the tolerance, the filters, the list and the review of what is chosen, from top to bottom.
class ClashPanel : public QWidget {
  Q_OBJECT

 public:
  /// Its actions() are for the Review menu.
  explicit ClashPanel(Session& session);

 signals:
  /// One of its actions needs it to be in sight.
  void wanted();
};

}  // namespace clashpoint
