#include "core/geometry/sweep.h"

#include "core/geometry/separating_axes.h"

namespace clashpoint {

std::optional<Impact> sweepToContact(const Triangle& moving, const Vec3& step, const Triangle& fixed,
                                     double allowance) {
  const Vec3 ownNormal = areaNormal(moving);
  const Vec3 normal = areaNormal(fixed);
  const bool headOn = dot(ownNormal, step) > 0 && dot(normal, step) < 0;
  const double scale = squaredLength(ownNormal) * squaredLength(normal);
  const bool parallel = squaredLength(cross(ownNormal, normal)) <= 1e-8 * scale;

  Impact impact{0, -kInfinity, Vec3(0)};
  double exit = kInfinity;
  forEachSeparatingAxis(moving, fixed, [&](Vec3 axis) {
    if (dot(axis, step) < 0) axis = -axis;
    const double speed = dot(axis, step);
    const Interval own = extent(moving, axis);
    const Interval other = extent(fixed, axis);
    const double toTouch = other.low - own.high;
    const double toEnter = toTouch + allowance;
    double toLeave = other.high - own.low - allowance;
    // Faces that meet flat overlap along their normal for an instant only, and that instant counts.
    if (parallel && (headOn || toTouch > allowance)) toLeave = std::max(toLeave, toEnter);
    if (toEnter >= speed || toLeave <= 0) {
      exit = -kInfinity;
    } else if (speed > 0) {
      if (toEnter / speed > impact.due) impact = {std::max(toTouch / speed, 0.0), toEnter / speed, -axis};
      exit = std::min(exit, toLeave / speed * (1 + 1e-9));
    }
    return impact.due < exit;
  });
  if (impact.due >= exit || impact.due < 0) return std::nullopt;
  return impact;
}

std::optional<Impact> sweepToGap(const Triangle& moving, const Vec3& step, const Triangle& fixed, double gap,
                                 double allowance) {
  // The distance is convex in time, so Newton's method closes in from one side and never overshoots.
  const auto reach = [&](double wanted) -> std::optional<Impact> {
    constexpr int kMostSteps = 40;
    Impact impact{0, 0, Vec3(0)};
    for (int i = 0; i < kMostSteps; ++i) {
      const auto nearest = nearestPoints(shifted(moving, step * impact.share), fixed, kInfinity);
      const double distance = std::sqrt(nearest->squaredDistance);
      if (distance == 0) break;
      impact.normal = (nearest->onA - nearest->onB) / distance;
      const double closing = -dot(impact.normal, step);
      if (closing <= 0 || distance - wanted >= closing * (1 - impact.share)) return std::nullopt;
      if (distance <= wanted + allowance / 100) break;
      impact.share += (distance - wanted) / closing;
    }
    return impact;
  };
  const auto tooNear = reach(gap - allowance);
  auto impact = tooNear ? reach(gap) : std::nullopt;
  if (impact) impact->due = tooNear->share;
  return impact;
}

}  // namespace clashpoint
