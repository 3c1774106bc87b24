#pragma once

#include "core/spatial/bvh.h"

namespace clashpoint {

/// The broad phase's tree of part boxes. Its floats are measured from origin(), so survey coordinates keep their
/// digits.
class PartTree {
 public:
  /// Empty boxes are left out.
  explicit PartTree(std::span<const Box> boxes);

  const Bvh& bvh() const { return bvh_; }
  const Vec3& origin() const { return origin_; }
  Box local(const Box& world) const { return {world.low - origin_, world.high - origin_}; }

  void resize(std::uint32_t part, const Box& box);

 private:
  Vec3 origin_{};
  Bvh bvh_;
  // Where each part and node hangs: its parent's number times the node width, plus its lane.
  std::vector<std::uint32_t> partSlots_;
  std::vector<std::uint32_t> nodeSlots_;
};

}  // namespace clashpoint
