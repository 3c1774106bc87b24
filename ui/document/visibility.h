#pragma once

#include "ui/document/stage.h"

namespace clashpoint {

/// Which parts the user has hidden. Hidden parts are still checked.
class Visibility : public QObject {
  Q_OBJECT

 public:
  explicit Visibility(const Stage& stage);

  bool isHidden(PartId part) const { return hidden_[part] != 0; }
  /// How many of the parts from `first` up to `end` are hidden.
  std::size_t hiddenCount(PartId first, PartId end) const;

  void setHidden(std::span<const PartId> parts, bool hidden);
  /// Hides all but these.
  void isolate(std::span<const PartId> parts);
  void showAll();

 signals:
  void changed();

 private:
  std::vector<std::uint8_t> hidden_;
};

}  // namespace clashpoint
