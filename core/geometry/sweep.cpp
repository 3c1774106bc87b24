#include "core/geometry/sweep.h"

#include "core/geometry/separating_axes.h"

namespace clashpoint {

std::optional<Impact> sweepToContact(const Triangle& moving, const Vec3& step, const Triangle& fixed,
                                     double allowance) {
  const bool parallel = squaredLength(cross(areaNormal(moving), areaNormal(fixed))) <=
                        1e-8 * squaredLength(areaNormal(moving)) * squaredLength(areaNormal(fixed));
  double entry = -kInfinity;
  double exit = kInfinity;
  Impact impact{0, Vec3(0)};
  forEachSeparatingAxis(moving, fixed, [&](Vec3 axis) {
    if (dot(axis, step) < 0) axis = -axis;
    const double speed = dot(axis, step);
    const Interval own = extent(moving, axis);
    const Interval other = extent(fixed, axis);
    const double toTouch = other.low - own.high;
    // Faces that meet flat overlap along their normal for an instant only, and that instant counts.
    const double toEnter = toTouch + allowance;
    const double toLeave =
        parallel ? std::max(other.high - own.low - allowance, toEnter) : other.high - own.low - allowance;
    if (toEnter >= speed || toLeave < 0 || (speed <= 0 && toLeave <= 0)) {
      exit = -kInfinity;
    } else if (speed > 0) {
      if (toEnter / speed > entry) {
        entry = toEnter / speed;
        impact = {std::max(toTouch / speed, 0.0), -axis};
      }
      exit = std::min(exit, toLeave / speed * (1 + 1e-9));
    }
    return entry <= exit && exit >= 0;
  });
  if (entry > exit || exit < 0 || entry < 0) return std::nullopt;
  return impact;
}

std::optional<Impact> sweepToGap(const Triangle& moving, const Vec3& step, const Triangle& fixed, double gap,
                                 double allowance) {
  // The distance is convex in time, so Newton's method closes in from one side and never overshoots.
  const auto reach = [&](double wanted) -> std::optional<Impact> {
    constexpr int kMostSteps = 40;
    Impact impact{0, Vec3(0)};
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
  return reach(gap - allowance) ? reach(gap) : std::nullopt;
}

}  // namespace clashpoint
