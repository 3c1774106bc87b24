#include "core/report/picture.h"

#include <stb_image_write.h>

#include "core/base/parallel.h"
#include "core/clash/measures.h"
#include "core/report/layer.h"

namespace clashpoint {
namespace {

/// From 0 to 255.
using Paint = glm::vec3;

// Four samples to a pixel smooth the edges.
constexpr int kWide = 2 * Picture::kWidth;
constexpr int kHigh = 2 * Picture::kHeight;
constexpr Paint kPaper{250, 251, 253};
constexpr Paint kGhost{226, 230, 236};
constexpr Paint kGhostEdge{150, 158, 170};

Paint paintOf(const Colour& colour) { return {colour.red, colour.green, colour.blue}; }

/// A layer, and the colour of each of its faces and of its edges.
struct Painted {
  Painted(const SceneIndex& index, const Camera& camera, const PickFilter& filter, const Paint& lit,
          const Paint& shaded, const Paint& edges)
      : layer(index, camera, filter, kWide, kHigh), edge(edges) {
    const Vec3 light = normalize(0.75 * camera.up - 0.35 * camera.right - 0.55 * camera.direction);
    for (const Layer::Face& face : layer.faces()) {
      fills.push_back(mix(shaded, lit, static_cast<float>(0.5 + 0.5 * dot(face.normal, light))));
    }
  }

  /// Paints the sample over what lies behind.
  Paint over(const Paint& behind, int x, int y, float opacity) const {
    if (layer.isEdge(x, y)) return mix(behind, edge, std::min(1.0F, opacity * 1.5F));
    const std::uint32_t face = layer.at(x, y);
    return face == 0 ? behind : mix(behind, fills[face], opacity);
  }

  double nearnessAt(int x, int y) const { return layer.faces()[layer.at(x, y)].nearnessAt(x, y); }

  Layer layer;
  std::vector<Paint> fills;
  Paint edge;
};

class Canvas {
 public:
  explicit Canvas(const Camera& camera) : camera_(camera), pixels_(Picture::kWidth * Picture::kHeight, Paint(0)) {}

  /// Orange seen through blue is grey. So the part that fills less of the picture always keeps its own hue, and turns
  /// pale where the other hides it.
  void paintFaces(const Painted& a, const Painted& b, const Painted& context) {
    const bool aIsSmaller = a.layer.area() <= b.layer.area();
    const Painted& small = aIsSmaller ? a : b;
    const Painted& large = aIsSmaller ? b : a;
    for (int y = 0; y < kHigh; ++y) {
      for (int x = 0; x < kWide; ++x) {
        Paint paint = large.over(context.over(kPaper, x, y, 0.7F), x, y, 0.62F);
        // The margin keeps faces in one plane from flickering between the two.
        if (small.layer.at(x, y) == 0 || small.nearnessAt(x, y) > large.nearnessAt(x, y) * (1 - 1e-3)) {
          paint = small.over(paint, x, y, 0.96F);
        } else {
          paint = mix(small.over(paint, x, y, 0.96F), kPaper, 0.42F);
          if (large.layer.isEdge(x, y)) paint = mix(paint, large.edge, 0.7F);
        }
        pixels_[y / 2 * Picture::kWidth + x / 2] += paint / 4.0F;
      }
    }
  }

  /// Over everything, with round ends.
  void paintLine(Vec3 from, Vec3 to, const Paint& paint, double halfWidth) {
    const double nearest = camera_.distance / 20;
    const double fromDepth = dot(from - camera_.eye, camera_.direction);
    const double toDepth = dot(to - camera_.eye, camera_.direction);
    if (fromDepth < nearest && toDepth < nearest) return;
    if (fromDepth < nearest || toDepth < nearest) {
      (fromDepth < nearest ? from : to) = mix(from, to, (nearest - fromDepth) / (toDepth - fromDepth));
    }
    const Vec3 size(Picture::kWidth, Picture::kHeight, 0);
    const Vec3 start = camera_.project(from) * size - Vec3(0.5, 0.5, 0);
    const Vec3 run = camera_.project(to) * size - Vec3(0.5, 0.5, 0) - start;
    const glm::ivec2 low = clamp(min(start, start + run) - halfWidth, Vec3(0), size);
    const glm::ivec2 high = clamp(max(start, start + run) + halfWidth + 2.0, Vec3(0), size);
    for (int y = low.y; y < high.y; ++y) {
      for (int x = low.x; x < high.x; ++x) {
        const Vec3 offset = Vec3(x, y, 0) - start;
        const double along = std::clamp(dot(offset, run) / std::max(squaredLength(run), 1e-9), 0.0, 1.0);
        const double cover = std::clamp(halfWidth + 0.5 - length(offset - along * run), 0.0, 1.0);
        Paint& pixel = pixels_[y * Picture::kWidth + x];
        pixel = mix(pixel, paint, static_cast<float>(cover));
      }
    }
  }

  std::vector<std::uint8_t> bytes() const {
    std::vector<std::uint8_t> all(3 * pixels_.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
      all[i] = static_cast<std::uint8_t>(std::min(pixels_[i / 3][static_cast<int>(i % 3)], 255.0F));
    }
    return all;
  }

 private:
  const Camera& camera_;
  std::vector<Paint> pixels_;
};

/// No ray hits a part that is only lines, such as a cable route.
void paintSegments(Canvas& canvas, const SceneIndex& index, PartId part, const Colour& colour) {
  if (part == kNoIndex) return;
  const Mesh& mesh = index.scene().meshOf(part);
  const Placement& placement = index.placement(part);
  for (const auto& [from, to] : mesh.segments) {
    canvas.paintLine(placement * mesh.vertices[from], placement * mesh.vertices[to], paintOf(colour), 1.5);
  }
}

void paintMarks(Canvas& canvas, const SceneIndex& index, const Row& row) {
  const Paint cut = paintOf(kColourOfCut);
  if (row.live() && interferes(row.kind) && row.kind != Kind::Duplicate) {
    for (const auto& [points, closed] : intersectionCurves(index, row.a, row.b)) {
      for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
        canvas.paintLine(points[i], points[(i + 1) % points.size()], cut, 0.9);
      }
    }
  }
  for (const auto& [paint, halo] : {std::pair(kPaper, 1.2), std::pair(cut, 0.0)}) {
    canvas.paintLine(row.point, row.opposite, paint, 0.9 + halo);
    for (const Vec3& end : {row.point, row.opposite}) canvas.paintLine(end, end, paint, 2.6 + halo);
  }
}

void appendTo(void* text, void* bytes, int size) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
}

}  // namespace

Picture drawClash(const SceneIndex& index, const Row& row) {
  const Camera camera = cameraFor(index, row);
  const auto only = [](PartId wanted) {
    return PickFilter{.accepts = [wanted](PartId part) { return part == wanted; }};
  };
  const auto side = [&](PartId part, const Colour& colour) {
    const Paint paint = paintOf(colour);
    return Painted(index, camera, only(part), mix(paint, Paint(255), 0.22F), paint * 0.62F, paint * 0.4F);
  };
  // Only a slice of what is around: nearer things would hide the clash, and further ones only clutter.
  const PickFilter around{.accepts = [&](PartId part) { return part != row.a && part != row.b; },
                          .from = camera.distance - camera.radius,
                          .to = camera.distance + 4 * camera.radius};
  Canvas canvas(camera);
  canvas.paintFaces(side(row.a, kColourA), side(row.b, kColourB),
                    Painted(index, camera, around, kPaper, kGhost * 0.85F, kGhostEdge));
  paintSegments(canvas, index, row.a, kColourA);
  paintSegments(canvas, index, row.b, kColourB);
  paintMarks(canvas, index, row);
  return {camera, canvas.bytes()};
}

void drawGroups(const Report& report, std::size_t count, const std::function<void(std::size_t, const Picture&)>& take,
                const Progress& progress) {
  parallelFor(count, 1, progress, "Drawing pictures", [&](std::size_t i) {
    take(i, drawClash(report.index, report.rows[report.groups.list[i].rows.front()]));
  });
}

std::string pngOf(const Picture& picture) {
  std::string bytes;
  if (stbi_write_png_to_func(appendTo, &bytes, Picture::kWidth, Picture::kHeight, 3, picture.pixels.data(), 0) == 0) {
    throw std::bad_alloc();
  }
  return bytes;
}

std::string jpegOf(const Picture& picture) {
  constexpr int kQuality = 82;
  std::string bytes;
  stbi_write_jpg_to_func(appendTo, &bytes, Picture::kWidth, Picture::kHeight, 3, picture.pixels.data(), kQuality);
  return bytes;
}

}  // namespace clashpoint
