#include "ui/document/selection.h"

#include "core/base/sort_unique.h"

namespace clashpoint {

Selection::Selection(const Stage& stage) {
  connect(&stage, &Stage::renumbered, this,
          [this, &stage](const Scene& earlier) { parts_ = renumber(parts_, earlier, stage.scene()); });
}

void Selection::set(std::vector<PartId> parts) {
  sortUnique(parts);
  if (parts == parts_) return;
  parts_ = std::move(parts);
  emit changed();
}

void Selection::toggle(PartId part) {
  if (std::erase(parts_, part) == 0) parts_.insert(std::ranges::lower_bound(parts_, part), part);
  emit changed();
}

}  // namespace clashpoint
