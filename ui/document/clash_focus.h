#pragma once

#include "ui/document/stage.h"

namespace clashpoint {

/// The clash, or the group of clashes, that the user has chosen to look at.
class ClashFocus : public QObject {
  Q_OBJECT

 public:
  explicit ClashFocus(const Stage& stage);

  /// None, one, or a group with its worst first. They are kept up to date while parts move: a pair that a move has
  /// parted is left out, and comes back when it meets again.
  const std::vector<Clash>& clashes() const { return clashes_; }

  /// The parts on each side of what was chosen, sorted. They stay while a move parts them, so that the view keeps its
  /// colours and ghosts. In a group, a part can be on both sides.
  const std::vector<PartId>& sideA() const { return sideA_; }
  const std::vector<PartId>& sideB() const { return sideB_; }
  bool empty() const { return chosen_.empty(); }

  /// The list follows a choice made in the view, and the view one made in the list.
  void choose(std::vector<Clash> clashes);
  void clear() { choose({}); }

  /// For the document's own use: `find` gives the present row of a pair, or null.
  void refresh(const std::function<const Clash*(const Clash&)>& find);

 signals:
  /// Time to draw again.
  void changed();
  /// Follows changed() when the user has chosen something: time to frame it.
  void chosen();

 private:
  void reset(std::vector<Clash> clashes);

  std::vector<Clash> chosen_;
  std::vector<Clash> clashes_;
  std::vector<PartId> sideA_;
  std::vector<PartId> sideB_;
};

}  // namespace clashpoint
