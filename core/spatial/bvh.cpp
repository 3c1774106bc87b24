#include "core/spatial/bvh.h"

#include "core/base/parallel.h"

namespace clashpoint {
namespace {

using Item = Bvh::Item;
using Nodes = std::vector<WideNode>;
using Coordinates = std::array<float, 6>;

constexpr std::size_t kItemsWorthThreads = 8192;
/// Below this level nodes are split at the median, which bounds the depth whatever the input.
constexpr int kDeepestFreeSplit = 12;

/// Items, and the range of each of their six coordinates.
struct Group {
  std::span<Item> items;
  Coordinates least;
  Coordinates most;

  static Group of(std::span<Item> items) {
    Group group{items, items.front().box, items.front().box};
    for (const Item& item : items) {
      for (int i = 0; i < 6; ++i) {
        group.least[i] = std::min(group.least[i], item.box[i]);
        group.most[i] = std::max(group.most[i], item.box[i]);
      }
    }
    return group;
  }

  Coordinates box() const { return {least[0], least[1], least[2], most[3], most[4], most[5]}; }
};

/// Treats boxes as points in six dimensions and halves the widest, which parts long items from short ones as well as
/// left from right. Returns the second half.
Group halve(Group& group, bool atMedian) {
  int widest = 0;
  for (int i = 1; i < 6; ++i) {
    if (group.most[i] - group.least[i] > group.most[widest] - group.least[widest]) widest = i;
  }
  const std::span<Item> items = group.items;
  const float middle = (group.least[widest] + group.most[widest]) / 2;
  std::size_t count = 0;
  // Without a branch, which would be mispredicted every other time.
  for (std::size_t i = 0; i < items.size() && !atMedian; ++i) {
    const Item item = items[i];
    items[i] = items[count];
    items[count] = item;
    count += item.box[widest] < middle ? 1 : 0;
  }
  if (count == 0 || count == items.size()) {
    count = items.size() / 2;
    std::nth_element(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(count), items.end(),
                     [&](const Item& a, const Item& b) { return a.box[widest] < b.box[widest]; });
  }
  group = Group::of(items.first(count));
  return Group::of(items.subspan(count));
}

void setBox(WideNode& node, int lane, const Coordinates& box) {
  for (int axis = 0; axis < 3; ++axis) {
    const float centre = (box[axis] + box[axis + 3]) / 2;
    const float half = (box[axis + 3] - box[axis]) / 2;
    node.centre[axis][lane] = centre;
    node.half[axis][lane] = half + (std::abs(centre) + half) * kFloatPadding;
  }
}

std::uint32_t addEmptyNode(Nodes& nodes) {
  for (Lanes& half : nodes.emplace_back().half) half.fill(-1e18F);
  return static_cast<std::uint32_t>(nodes.size() - 1);
}

/// Appends a subtree that was built on its own, and returns the number of its root.
std::uint32_t graft(Nodes& nodes, const Nodes& subtree) {
  const auto offset = static_cast<std::uint32_t>(nodes.size());
  for (WideNode node : subtree) {
    for (std::uint32_t& child : node.children) {
      if (child != 0 && child < WideNode::kItem) child += offset;
    }
    nodes.push_back(node);
  }
  return offset;
}

std::uint32_t build(Nodes& nodes, const Group& whole, int level) {
  const std::uint32_t number = addEmptyNode(nodes);
  int lane = 0;
  const auto add = [&](const Coordinates& box, std::uint32_t child) {
    setBox(nodes[number], lane, box);
    nodes[number].children[lane++] = child;
  };
  // Most nodes are leaves, which need none of what follows.
  if (whole.items.size() <= kNodeWidth) {
    for (const Item& item : whole.items) add(item.box, item.number + WideNode::kItem);
    return number;
  }

  std::array<Group, kNodeWidth> groups;
  groups[0] = whole;
  std::size_t count = 1;
  const auto sizeOf = [](const Group& group) { return group.items.size(); };
  for (; count < kNodeWidth; ++count) {
    Group& fullest = *std::ranges::max_element(std::span(groups).first(count), {}, sizeOf);
    if (sizeOf(fullest) <= kNodeWidth) break;
    groups[count] = halve(fullest, level > kDeepestFreeSplit);
  }

  std::array<Nodes, kNodeWidth> subtrees;
  if (sizeOf(whole) >= kItemsWorthThreads) {
    parallelFor(count, 1, {}, {}, [&](std::size_t i) { build(subtrees[i], groups[i], level + 1); });
  }

  std::size_t spareLanes = kNodeWidth - count;
  for (std::size_t i = 0; i < count; ++i) {
    if (sizeOf(groups[i]) <= spareLanes + 1) {
      spareLanes -= sizeOf(groups[i]) - 1;
      for (const Item& item : groups[i].items) add(item.box, item.number + WideNode::kItem);
    } else {
      add(groups[i].box(), subtrees[i].empty() ? build(nodes, groups[i], level + 1) : graft(nodes, subtrees[i]));
    }
  }
  return number;
}

}  // namespace

Bvh::Bvh(std::span<Item> items) {
  nodes_.reserve(items.size() <= kNodeWidth ? 1 : items.size() / 8 + 2);
  if (items.empty()) {
    addEmptyNode(nodes_);
  } else {
    build(nodes_, Group::of(items), 0);
  }
}

Box Bvh::resize(std::uint32_t node, int lane, const Box& box) {
  setBox(nodes_[node], lane, Item::of(box, 0).box);
  Box whole;
  for (int i = 0; i < kNodeWidth; ++i) whole.add(boxOf(nodes_[node], i));
  return whole;
}

}  // namespace clashpoint
