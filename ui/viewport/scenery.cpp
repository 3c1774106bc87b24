#include "ui/viewport/scenery.h"

#include <atomic>

#include "core/base/parallel.h"

namespace clashpoint {
namespace {

/// About 60 bytes each, here and again in the driver.
constexpr std::size_t kCachedVertices = 8'000'000;

// The width in pixels of what a draft leaves out.
constexpr double kFinestDraft = 1;
constexpr double kDraftStep = 1.2;
constexpr int kFineSteps = 4;
constexpr int kDraftSteps = 12;

double nearestDepth(const ViewCamera& camera, const Box& box) {
  return camera.depthOf(box.centre()) - dot(abs(camera.forward()), box.size()) / 2;
}

}  // namespace

void Scenery::setModels(std::vector<std::shared_ptr<const DisplayModel>> models) {
  models_ = std::move(models);
  chunks_.clear();
  firstChunks_.clear();
  for (std::size_t model = 0; model < models_.size(); ++model) {
    firstChunks_.push_back(chunks_.size());
    if (!models_[model]) continue;
    for (const auto& members : models_[model]->chunks) chunks_.push_back({model, &members});
  }
}

void Scenery::invalidate(std::span<const PartId> parts, const Scene& scene, PartChange change) {
  for (const PartId part : parts) {
    const std::size_t model = scene.modelIndexOf(part);
    if (model >= models_.size() || !models_[model] || models_[model]->model != scene.models()[model]) continue;
    Chunk& chunk = chunks_[firstChunks_[model] + models_[model]->chunkOfPart[part - scene.firstPart(model)]];
    chunk.surveyed = false;
    chunk.moved = chunk.moved || change == PartChange::Place;
  }
}

void Scenery::invalidateAll() {
  for (Chunk& chunk : chunks_) chunk.surveyed = false;
}

void Scenery::dropBatches() {
  for (Chunk& chunk : chunks_) chunk = {chunk.model, chunk.members};
}

std::vector<Sitter> Scenery::sittersOf(const Shot& shot, const Chunk& chunk) const {
  const DisplayModel& display = *models_[chunk.model];
  const PartId first = shot.index.scene().firstPart(chunk.model);
  std::vector<Sitter> sitters;
  sitters.reserve(chunk.members->size());
  for (const std::uint32_t member : *chunk.members) {
    const PartStyle style = shot.styleOf(first + member);
    if (style.body == PartStyle::Body::Hidden) continue;
    const Part& part = display.model->parts[member];
    sitters.push_back({first + member, part, display.model->meshes[part.mesh], display.meshes[part.mesh], style});
  }
  return sitters;
}

void Scenery::survey(const Shot& shot, Chunk& chunk) {
  const auto drafted = chunk.batches.find(chunk.draftLevel);
  chunk = {.model = chunk.model,
           .members = chunk.members,
           .surveyed = true,
           .outdated = std::move(drafted == chunk.batches.end() ? chunk.outdated : drafted->second),
           .moved = chunk.moved};
  const auto fills = [&](DrawLayer layer) { chunk.mayFill[static_cast<int>(layer)] = true; };
  for (const Sitter& sitter : sittersOf(shot, chunk)) {
    chunk.bounds.add(shot.index.bounds(sitter.id));
    chunk.breadth = std::max(chunk.breadth, sitter.display.breadth());
    chunk.edges += static_cast<std::uint32_t>(sitter.display.at(0).edges.size());
    for (int level = 0; level < kLevels; ++level) {
      const DisplayMesh::Detail& detail = sitter.detailAt(level);
      if (detail.vertices.empty()) break;
      chunk.primitives[level] += static_cast<std::uint32_t>(detail.triangles.size() + detail.segments.size());
    }
    const auto clear = [](const Colour& colour) { return colour.alpha < 255; };
    fills(sitter.style.body == PartStyle::Body::Ghost ? DrawLayer::Ghosts : DrawLayer::Faces);
    if (sitter.style.emphasis == PartStyle::Emphasis::Shining) fills(DrawLayer::HiddenFaces);
    if (sitter.part.colour ? clear(*sitter.part.colour)
                           : std::ranges::any_of(sitter.mesh.colours, clear, &ColourRun::colour)) {
      fills(DrawLayer::Glass);
    }
  }
}

std::vector<Scenery::Cue> Scenery::planAll(const Shot& shot) {
  if (cappedFor_ != shot.kept) {
    cappedFor_ = shot.kept;
    for (Chunk& chunk : chunks_) chunk.caps.reset();
  }
  std::vector<Chunk*> changed;
  for (Chunk& chunk : chunks_) {
    if (!chunk.surveyed) changed.push_back(&chunk);
  }
  parallelFor(changed.size(), 2, {}, {}, [&](std::size_t i) { survey(shot, *changed[i]); });

  const Region seen = shot.camera.regionBetween({0, 0}, shot.camera.size);
  std::vector<std::pair<double, Cue>> found;
  for (std::size_t i = 0; i < chunks_.size(); ++i) {
    const Chunk& chunk = chunks_[i];
    const Containment kept = containment(shot.kept, chunk.bounds);
    if (kept == Containment::Outside || containment(seen, chunk.bounds) == Containment::Outside) continue;
    const double depth = nearestDepth(shot.camera, chunk.bounds);
    // The shader would fade the edges of such narrow parts to nothing.
    const bool edges = chunk.breadth > 3 * shot.camera.pixelAt(depth);
    found.emplace_back(depth, Cue{i, 0, edges, kept == Containment::Partly});
  }
  std::ranges::stable_sort(found, {}, &std::pair<double, Cue>::first);
  std::vector<Cue> cues;
  cues.reserve(found.size());
  for (const auto& [depth, cue] : found) cues.push_back(cue);
  return cues;
}

std::vector<Scenery::Cue> Scenery::simplify(const Shot& shot, std::vector<Cue> cues, std::size_t budget) {
  // Caps are cut from the full meshes. Those that are not there yet are made for the nearest chunks only.
  std::size_t cut = 0;
  for (Cue& cue : cues) {
    if (!cue.caps || chunks_[cue.chunk].caps) continue;
    cut += chunks_[cue.chunk].primitives[0];
    cue.caps = cut <= 3 * budget;
  }
  // A scene that cannot be drawn whole gains more from a quicker frame than from details of a pixel or two.
  for (int step = 0; step < kDraftSteps && weightOf(cues) > (step > 0 && step < kFineSteps ? budget / 3 : budget);
       ++step) {
    const double pixels = kFinestDraft * std::pow(kDraftStep, step);
    for (Cue& cue : cues) {
      // What is far nearer than the target is mostly out of sight, and must not take the whole budget.
      const double depth = std::max(nearestDepth(shot.camera, chunks_[cue.chunk].bounds), shot.camera.distance / 4);
      cue.level = levelFor(pixels * shot.camera.pixelAt(depth));
      cue.edges = false;
    }
  }
  return cues;
}

std::size_t Scenery::weightOf(std::span<const Cue> cues) const {
  std::size_t weight = 0;
  for (const Cue& cue : cues) {
    weight += chunks_[cue.chunk].primitives[cue.level] + (cue.edges ? chunks_[cue.chunk].edges : 0);
  }
  return weight;
}

bool Scenery::mayFill(const Cue& cue, DrawLayer layer) const {
  const Chunk& chunk = chunks_[cue.chunk];
  return chunk.mayFill[static_cast<int>(layer)] && (chunk.primitives[cue.level] > 0 || cue.caps);
}

bool Scenery::prepare(const Shot& shot, std::span<const Cue> cues, std::chrono::milliseconds allowed) {
  if (bakedSinceTrim_ > kCachedVertices / 8) trimCache();
  std::vector<Cue> lacking;
  std::ranges::copy_if(cues, std::back_inserter(lacking),
                       [&](const Cue& cue) { return !chunks_[cue.chunk].batches.contains(cue.level); });
  const auto deadline = std::chrono::steady_clock::now() + allowed;
  std::atomic<std::size_t> baked = 0;
  std::atomic<std::size_t> next = 0;
  parallelFor(lacking.size(), 2, {}, {}, [&](std::size_t) {
    // Nearest first, however the loop is shared out.
    const std::size_t i = next++;
    const bool due = i == 0 || chunks_[lacking[i].chunk].moved || std::chrono::steady_clock::now() < deadline;
    if (due) baked += bake(shot, lacking[i]).vertices;
  });
  bakedSinceTrim_ += baked;

  bool complete = true;
  for (const Cue& cue : cues) {
    Chunk& chunk = chunks_[cue.chunk];
    if (chunk.batches.contains(cue.level)) {
      chunk.draftLevel = cue.level;
      chunk.outdated = {};
      chunk.moved = false;
    } else {
      complete = false;
    }
  }
  return complete;
}

const Batch& Scenery::draftParts(const Cue& cue) const {
  const Chunk& chunk = chunks_[cue.chunk];
  const auto found = chunk.batches.find(chunk.draftLevel);
  return found == chunk.batches.end() ? chunk.outdated : found->second;
}

const Batch& Scenery::bake(const Shot& shot, const Cue& cue) {
  Chunk& chunk = chunks_[cue.chunk];
  return chunk.batches[cue.level] = bakeParts(shot.index, sittersOf(shot, chunk), chunk.bounds.centre(), cue.level);
}

const Batch& Scenery::parts(const Shot& shot, const Cue& cue) {
  Chunk& chunk = chunks_[cue.chunk];
  if (const auto found = chunk.batches.find(cue.level); found != chunk.batches.end()) return found->second;
  if (bakedSinceTrim_ > kCachedVertices / 8) trimCache();
  const Batch& batch = bake(shot, cue);
  bakedSinceTrim_ += batch.vertices;
  return batch;
}

const Batch& Scenery::caps(const Shot& shot, const Cue& cue) {
  Chunk& chunk = chunks_[cue.chunk];
  if (!chunk.caps) chunk.caps = bakeCaps(shot.index, sittersOf(shot, chunk), chunk.bounds.centre(), shot.kept);
  return *chunk.caps;
}

/// What the last draft used stays, since the next is likely to use it again.
void Scenery::trimCache() {
  bakedSinceTrim_ = 0;
  std::size_t kept = 0;
  for (Chunk& chunk : chunks_) {
    std::erase_if(chunk.batches, [&](const auto& entry) {
      const bool drafted = entry.first == chunk.draftLevel && entry.first > 0;
      kept += entry.second.vertices;
      return !drafted && kept > kCachedVertices;
    });
  }
}

}  // namespace clashpoint
