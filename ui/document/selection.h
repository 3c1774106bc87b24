#pragma once

#include "ui/document/stage.h"

namespace clashpoint {

/// The selected parts, shared by the viewport and the panels.
class Selection : public QObject {
  Q_OBJECT

 public:
  explicit Selection(const Stage& stage);

  /// Sorted.
  const std::vector<PartId>& parts() const { return parts_; }
  bool contains(PartId part) const { return std::ranges::binary_search(parts_, part); }

  /// In any order, with or without repeats.
  void set(std::vector<PartId> parts);
  void toggle(PartId part);
  void clear() { set({}); }

  /// Asks the view to bring the selection into sight.
  void frame() { emit frameRequested(); }

 signals:
  void changed();
  void frameRequested();

 private:
  std::vector<PartId> parts_;
};

}  // namespace clashpoint
