#pragma once

#include <QString>

#include "core/scene/model.h"

namespace clashpoint {

/// A model's nodes as a tree view asks for them. The model itself is one more node, root(), above all the others.
class TreeShape {
 public:
  /// With a search, the nodes that have each of its words in their name, class or id stand right under the root.
  TreeShape(std::shared_ptr<const Model> model, const QString& search);

  const Model& model() const { return *model_; }
  std::uint32_t root() const { return static_cast<std::uint32_t>(model_->nodes.size()); }

  /// kNoIndex for the root, and for a node that the search leaves out.
  std::uint32_t parent(std::uint32_t node) const { return places_[node].parent; }
  int row(std::uint32_t node) const { return static_cast<int>(places_[node].row); }
  int childCount(std::uint32_t node) const { return static_cast<int>(places_[node].childCount); }
  std::uint32_t child(std::uint32_t node, int row) const { return children_[places_[node].firstChild + row]; }

  /// The model's parts at and under the node run from `first` up to `second`.
  std::pair<std::uint32_t, std::uint32_t> parts(std::uint32_t node) const {
    return {places_[node].firstPart, places_[node].endPart};
  }

 private:
  struct Place {
    std::uint32_t parent = kNoIndex;
    std::uint32_t row = 0;
    std::uint32_t firstChild = 0;
    std::uint32_t childCount = 0;
    std::uint32_t firstPart = 0;
    std::uint32_t endPart = 0;
  };

  std::shared_ptr<const Model> model_;
  std::vector<Place> places_;
  std::vector<std::uint32_t> children_;
};

}  // namespace clashpoint
