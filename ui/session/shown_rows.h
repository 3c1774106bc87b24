#pragma once

#include "ui/common/task.h"
#include "ui/session/arrangement.h"
#include "ui/session/clash_list.h"

namespace clashpoint {

/// The list's filter and order, and the rows that result. They are sorted and filtered off the UI thread.
class ShownRows : public QObject {
  Q_OBJECT

 public:
  ShownRows(const ClashList& list, Document& document);

  const RowFilter& filter() const { return filter_; }
  void changeFilter(const std::function<void(RowFilter&)>& change);
  const RowOrder& order() const { return order_; }
  void setOrder(const RowOrder& order);

  /// Null while there is no listing.
  const std::shared_ptr<const Arrangement>& arrangement() const { return arrangement_; }
  /// Whether the arrangement is that of the present listing, filter and order.
  bool settled() const { return !task_.running(); }

 signals:
  void filterChanged();
  void arranged();

 private:
  void arrange();
  void show(std::shared_ptr<const Arrangement> arrangement, std::vector<Clash> markers);

  const ClashList& list_;
  Document& document_;
  RowFilter filter_;
  RowOrder order_;
  std::shared_ptr<const Arrangement> arrangement_;
  Task task_;
};

}  // namespace clashpoint
