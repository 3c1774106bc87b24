#include "ui/session/shown_rows.h"

#include "ui/document/document.h"

namespace clashpoint {

ShownRows::ShownRows(const ClashList& list, Document& document) : list_(list), document_(document) {
  connect(&list, &ClashList::replaced, this, &ShownRows::arrange);
  connect(&task_, &Task::failed, this, [this] { show(nullptr, {}); });
  const auto followSelection = [this](RowFilter& filter) {
    if (filter.parts) filter.parts = document_.selection.parts();
  };
  connect(&document.selection, &Selection::changed, this, [=, this] { changeFilter(followSelection); });
  connect(&document.stage, &Stage::replaced, this, [=, this] {
    changeFilter(followSelection);
    changeFilter([](RowFilter& filter) { filter.models.reset(); });
  });
}

void ShownRows::changeFilter(const std::function<void(RowFilter&)>& change) {
  const RowFilter before = filter_;
  change(filter_);
  if (filter_ == before) return;
  arrange();
  emit filterChanged();
}

void ShownRows::setOrder(const RowOrder& order) {
  if (std::exchange(order_, order) != order) arrange();
}

void ShownRows::arrange() {
  if (!list_.listing()) {
    task_.cancel();
    return show(nullptr, {});
  }
  task_.start([this, listing = list_.listing(), filter = filter_, order = order_](const Progress& progress) {
    auto arrangement = std::make_shared<const Arrangement>(listing, filter, order, progress);
    auto markers = std::make_shared<std::vector<Clash>>(markersOf(*arrangement));
    return [this, arrangement, markers] { show(arrangement, std::move(*markers)); };
  });
}

void ShownRows::show(std::shared_ptr<const Arrangement> arrangement, std::vector<Clash> markers) {
  arrangement_ = std::move(arrangement);
  document_.highlights.setMarkers(std::move(markers));
  emit arranged();
}

}  // namespace clashpoint
