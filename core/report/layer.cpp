#include "core/report/layer.h"

#include <tsl/robin_map.h>

#include "core/review/hash.h"

namespace clashpoint {
namespace {

/// Anything narrower is still found wherever it meets a grid point or another border.
constexpr int kGridStep = 8;
constexpr double kCosineOfCrease = 0.8;

}  // namespace

Layer::Layer(const SceneIndex& index, const Camera& camera, const PickFilter& filter, int width, int height)
    : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height) {
  const auto pointAt = [&](int x, int y) { return glm::dvec2((x + 0.5) / width, (y + 0.5) / height); };
  tsl::robin_map<std::uint64_t, std::uint32_t> numbers;
  PickFilter alongRay = filter;
  trace([&](int x, int y) -> std::uint32_t {
    const Vec3 through = camera.through(pointAt(x, y));
    const double stretch = length(through);
    alongRay.from = filter.from * stretch;
    alongRay.to = filter.to * stretch;
    const std::optional<Hit> hit = pick(index, {camera.eye, through / stretch}, alongRay);
    if (!hit) return 0;
    const double offset = dot(hit->normal, hit->point - camera.eye);
    std::uint64_t plane = 0;
    for (const double number : {hit->normal.x, hit->normal.y, hit->normal.z, offset / camera.radius}) {
      plane = mix(plane, std::llround(number * 997));
    }
    const auto [place, isNew] = numbers.try_emplace(plane, static_cast<std::uint32_t>(faces_.size()));
    if (isNew) {
      const auto nearnessAt = [&](int atX, int atY) {
        return dot(hit->normal, camera.through(pointAt(atX, atY))) / std::min(offset, -1e-12);
      };
      const double corner = nearnessAt(0, 0);
      faces_.push_back({hit->normal, {corner, nearnessAt(1, 0) - corner, nearnessAt(0, 1) - corner}});
    }
    return place->second;
  });
}

void Layer::trace(const std::function<std::uint32_t(int x, int y)>& cast) {
  // Each block starts as the face at its middle. A pixel beside one that has another face is in doubt and gets a ray,
  // so the doubt spreads along each border until the border is in its true place.
  for (int top = 0; top < height_; top += kGridStep) {
    for (int left = 0; left < width_; left += kGridStep) {
      const std::uint32_t face = cast(left + kGridStep / 2, top + kGridStep / 2);
      for (int y = top; y < std::min(top + kGridStep, height_); ++y) {
        std::fill_n(&pixels_[y * width_ + left], std::min(kGridStep, width_ - left), face);
      }
    }
  }
  std::vector<bool> queued(pixels_.size());
  std::vector<glm::ivec2> doubtful;
  const auto doubt = [&](int x, int y, std::uint32_t beside) {
    if (x < 0 || y < 0 || x >= width_ || y >= height_ || at(x, y) == beside || queued[y * width_ + x]) return;
    queued[y * width_ + x] = true;
    doubtful.emplace_back(x, y);
  };
  for (int top = 0; top < height_; top += kGridStep) {
    for (int left = 0; left < width_; left += kGridStep) {
      doubt(left - 1, top, at(left, top));
      doubt(left, top - 1, at(left, top));
    }
  }
  while (!doubtful.empty()) {
    const glm::ivec2 pixel = doubtful.back();
    doubtful.pop_back();
    const std::uint32_t face = cast(pixel.x, pixel.y);
    pixels_[pixel.y * width_ + pixel.x] = face;
    for (int y = -1; y <= 1; ++y) {
      for (int x = -1; x <= 1; ++x) doubt(pixel.x + x, pixel.y + y, face);
    }
  }
}

bool Layer::breaks(std::uint32_t one, std::uint32_t other, int x, int y) const {
  const Face& a = faces_[one];
  const Face& b = faces_[other];
  if (dot(a.normal, b.normal) < kCosineOfCrease) return true;
  // Faces that meet here differ in depth by no more than their slopes over a pixel or two.
  const Vec3 slopes = abs(a.nearness - b.nearness);
  return std::abs(a.nearnessAt(x, y) - b.nearnessAt(x, y)) > 2 * (slopes.y + slopes.z) + 1e-3 * a.nearnessAt(x, y);
}

}  // namespace clashpoint
