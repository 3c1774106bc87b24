#include "ui/panels/tree_shape.h"

#include <QStringList>

#include "ui/common/text.h"

namespace clashpoint {
namespace {

bool hasEveryWord(const Node& node, const QStringList& words) {
  const QString text = qt(node.name) + ' ' + qt(node.type) + ' ' + qt(node.type.empty() ? "" : node.id);
  return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

}  // namespace

TreeShape::TreeShape(std::shared_ptr<const Model> model, const QString& search)
    : model_(std::move(model)), places_(root() + 1) {
  const std::vector<Node>& nodes = model_->nodes;
  const auto above = [&](std::uint32_t node) { return std::min(nodes[node].parent, root()); };
  const QStringList words = search.split(' ', Qt::SkipEmptyParts);
  std::uint32_t partCount = 0;
  for (std::uint32_t node = 0; node < root(); ++node) {
    Place& place = places_[node];
    place.firstPart = partCount;
    place.endPart = partCount += nodes[node].part != kNoIndex ? 1 : 0;
    place.parent = words.empty() ? above(node) : hasEveryWord(nodes[node], words) ? root() : kNoIndex;
    if (place.parent != kNoIndex) place.row = places_[place.parent].childCount++;
  }
  for (std::uint32_t node = root(); node-- > 0;) {
    places_[above(node)].endPart = std::max(places_[above(node)].endPart, places_[node].endPart);
  }
  std::uint32_t childCount = 0;
  for (Place& place : places_) place.firstChild = std::exchange(childCount, childCount + place.childCount);
  children_.resize(childCount);
  for (std::uint32_t node = 0; node < root(); ++node) {
    if (parent(node) != kNoIndex) children_[places_[parent(node)].firstChild + places_[node].row] = node;
  }
}

}  // namespace clashpoint
