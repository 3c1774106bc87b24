#pragma once

#include "core/clash/status.h"
#include "ui/document/stage.h"

namespace clashpoint {

/// The worst of a part's open clashes. Approved clashes, pairs set aside and innocent touches leave it Clear.
enum class PartState : std::uint8_t { Clear, TooClose, Clashing };

/// What the view shows of the clash list.
class Highlights : public QObject {
  Q_OBJECT

 public:
  explicit Highlights(const Stage& stage);

  PartState state(PartId part) const { return states_[part]; }

  /// That of its least advanced clash, approved ones included; nothing if it has none. It stands still during a drag.
  std::optional<Status> status(PartId part) const { return statuses_[part]; }

  /// The clashes that the list shows, worst first. They stand still during a drag.
  const std::vector<Clash>& markers() const { return markers_; }

  /// For the document's own use: counts an open clash in (+1) or out (-1), until publish() tells the view.
  void count(const Clash& clash, int change);
  void countNone();
  void publish();
  void setMarkers(std::vector<Clash> markers);
  void setStatuses(std::vector<std::optional<Status>> statuses);

 signals:
  /// Only these parts have a new state.
  void changed(const std::vector<clashpoint::PartId>& parts);
  void markersChanged();
  void statusesChanged();

 private:
  struct Counts {
    int clashing = 0;
    int tooClose = 0;
  };

  std::vector<PartState> states_;
  std::vector<std::optional<Status>> statuses_;
  std::vector<Counts> counts_;
  std::vector<PartId> counted_;
  std::vector<Clash> markers_;
};

}  // namespace clashpoint
