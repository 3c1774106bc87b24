#include "core/spatial/wide_node.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/spatial/wide_node.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace clashpoint::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, kNodeWidth>;

HWY_INLINE std::uint32_t bitsOf(hn::Mask<Tag> mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(Tag(), mask, bytes.data());
  return bytes[0] | (bytes[1] << 8U);
}

std::uint32_t testRegion(const WideNode& node, const Probe& probe, float limit, clashpoint::Lanes& distances) {
  const Tag tag;
  std::uint32_t bits = 0;
  for (std::size_t lane = 0; lane < kNodeWidth; lane += hn::Lanes(tag)) {
    auto squared = hn::Zero(tag);
    for (int axis = 0; axis < 3; ++axis) {
      const auto apart = hn::AbsDiff(hn::Load(tag, &node.centre[axis][lane]), hn::Set(tag, probe.centre[axis]));
      const auto reach = hn::Add(hn::Load(tag, &node.half[axis][lane]), hn::Set(tag, probe.half[axis]));
      const auto gap = hn::ZeroIfNegative(hn::Sub(apart, reach));
      squared = hn::Add(squared, hn::Mul(gap, gap));
    }
    auto distance = hn::Sqrt(squared);
    for (int i = 0; i < probe.slabCount; ++i) {
      const Probe::Slab& slab = probe.slabs[i];
      auto along = hn::Set(tag, -slab.middle);
      auto reach = hn::Set(tag, slab.half);
      for (int axis = 0; axis < 3; ++axis) {
        const auto normal = hn::Set(tag, slab.normal[axis]);
        along = hn::Add(along, hn::Mul(normal, hn::Load(tag, &node.centre[axis][lane])));
        reach = hn::Add(reach, hn::Mul(hn::Abs(normal), hn::Load(tag, &node.half[axis][lane])));
      }
      distance = hn::Max(distance, hn::Sub(hn::Abs(along), reach));
    }
    hn::StoreU(distance, tag, &distances[lane]);
    bits |= bitsOf(hn::Le(distance, hn::Set(tag, limit))) << lane;
  }
  return bits;
}

std::uint32_t testRay(const WideNode& node, const RayProbe& probe, float limit, clashpoint::Lanes& distances) {
  const Tag tag;
  std::uint32_t bits = 0;
  for (std::size_t lane = 0; lane < kNodeWidth; lane += hn::Lanes(tag)) {
    auto entry = hn::Zero(tag);
    auto exit = hn::Set(tag, limit);
    for (int axis = 0; axis < 3; ++axis) {
      const auto inverse = hn::Set(tag, probe.inverseDirection[axis]);
      const auto offset = hn::Sub(hn::Load(tag, &node.centre[axis][lane]), hn::Set(tag, probe.origin[axis]));
      const auto half = hn::Add(hn::Load(tag, &node.half[axis][lane]), hn::Set(tag, probe.padding));
      const auto middle = hn::Mul(offset, inverse);
      const auto spread = hn::Mul(half, hn::Abs(inverse));
      entry = hn::Max(entry, hn::Sub(middle, spread));
      exit = hn::Min(exit, hn::Add(middle, spread));
    }
    hn::StoreU(entry, tag, &distances[lane]);
    bits |= bitsOf(hn::Le(entry, exit)) << lane;
  }
  return bits;
}

int leastLane(const clashpoint::Lanes& distances, std::uint32_t lanes) {
  // Floats that are not negative sort as their bits do, and the last four can hold the lane.
  const hn::RebindToSigned<Tag> tag;
  auto least = hn::Set(tag, hwy::LimitsMax<std::int32_t>());
  for (std::size_t lane = 0; lane < kNodeWidth; lane += hn::Lanes(tag)) {
    const auto bits = hn::BitCast(tag, hn::LoadU(Tag(), &distances[lane]));
    const auto keys = hn::Or(hn::AndNot(hn::Set(tag, kNodeWidth - 1), bits), hn::Iota(tag, lane));
    const std::array<std::uint8_t, 8> bytes{static_cast<std::uint8_t>(lanes >> lane),
                                            static_cast<std::uint8_t>(lanes >> lane >> 8U)};
    least = hn::Min(least, hn::IfThenElse(hn::LoadMaskBits(tag, bytes.data()), keys, least));
  }
  return hn::GetLane(hn::MinOfLanes(tag, least)) & (kNodeWidth - 1);
}

}  // namespace clashpoint::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace clashpoint {

HWY_EXPORT(testRegion);
HWY_EXPORT(testRay);
HWY_EXPORT(leastLane);

int nearestLane(const Lanes& distances, std::uint32_t lanes) {
  return HWY_DYNAMIC_DISPATCH(leastLane)(distances, lanes);
}

std::uint32_t testNode(const WideNode& node, const Probe& probe, float limit, Lanes& distances) {
  return HWY_DYNAMIC_DISPATCH(testRegion)(node, probe, limit, distances);
}

std::uint32_t testNode(const WideNode& node, const RayProbe& probe, float limit, Lanes& distances) {
  return HWY_DYNAMIC_DISPATCH(testRay)(node, probe, limit, distances);
}

}  // namespace clashpoint
#endif
