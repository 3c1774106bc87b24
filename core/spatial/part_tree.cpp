#include "core/spatial/part_tree.h"

namespace clashpoint {

PartTree::PartTree(std::span<const Box> boxes) : partSlots_(boxes.size()) {
  Box whole;
  for (const Box& box : boxes) whole.add(box);
  if (!whole.empty()) origin_ = whole.centre();

  std::vector<Bvh::Item> items;
  items.reserve(boxes.size());
  for (std::uint32_t part = 0; part < boxes.size(); ++part) {
    if (!boxes[part].empty()) items.push_back(Bvh::Item::of(local(boxes[part]), part));
  }
  bvh_ = Bvh(items);

  nodeSlots_.resize(bvh_.nodes().size());
  for (std::uint32_t slot = 0; slot < nodeSlots_.size() * kNodeWidth; ++slot) {
    const std::uint32_t child = bvh_.nodes()[slot / kNodeWidth].children[slot % kNodeWidth];
    (child >= WideNode::kItem ? partSlots_[child - WideNode::kItem] : nodeSlots_[child]) = slot;
  }
}

void PartTree::resize(std::uint32_t part, const Box& box) {
  if (box.empty()) return;
  Box changed = local(box);
  for (std::uint32_t slot = partSlots_[part];; slot = nodeSlots_[slot / kNodeWidth]) {
    changed = bvh_.resize(slot / kNodeWidth, static_cast<int>(slot % kNodeWidth), changed);
    if (slot < kNodeWidth) return;
  }
}

}  // namespace clashpoint
