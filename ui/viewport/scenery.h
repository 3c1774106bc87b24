#pragma once

#include <chrono>

#include "ui/viewport/batch.h"
#include "ui/viewport/display_model.h"

namespace clashpoint {

/// The scene in chunks. Each is baked at a level of detail when a frame first needs it, and again after its parts have
/// changed. So the work and memory of a frame follow what it draws, not the size of the scene.
class Scenery {
 public:
  /// A chunk, and how to draw it.
  struct Cue {
    std::size_t chunk;
    int level;
    bool edges;
    bool caps;
  };

  /// One for each model of the scene; null for those that are not ready.
  void setModels(std::vector<std::shared_ptr<const DisplayModel>> models);
  void invalidate(std::span<const PartId> parts, const Scene& scene, PartChange change);
  void invalidateAll();
  void dropBatches();

  /// Everything in sight, nearest first.
  std::vector<Cue> planAll(const Shot& shot);
  /// Cuts a plan down to about `budget` primitives: edges go first, then ever larger details.
  std::vector<Cue> simplify(const Shot& shot, std::vector<Cue> cues, std::size_t budget);
  /// About how many primitives they come to.
  std::size_t weightOf(std::span<const Cue> cues) const;

  /// Whether the chunk may have something in Ghosts, Faces, Glass or HiddenFaces, which is known without baking it.
  bool mayFill(const Cue& cue, DrawLayer layer) const;
  /// Bakes what these cues lack, on all threads. Once the time is up, only chunks that have moved are still baked.
  /// Returns whether nothing is left.
  bool prepare(const Shot& shot, std::span<const Cue> cues, std::chrono::milliseconds allowed);
  /// The chunk as prepared, or else as an earlier draft had it, which may be empty.
  const Batch& draftParts(const Cue& cue) const;
  /// The reference holds until the next call.
  const Batch& parts(const Shot& shot, const Cue& cue);
  const Batch& caps(const Shot& shot, const Cue& cue);

 private:
  struct Chunk {
    std::size_t model = 0;
    const std::vector<std::uint32_t>* members = nullptr;
    bool surveyed = false;
    /// Of the parts that are not hidden.
    Box bounds;
    std::array<std::uint32_t, kLevels> primitives{};
    std::uint32_t edges = 0;
    float breadth = 0;
    std::array<bool, kLayers> mayFill{};
    std::map<int, Batch> batches;
    std::optional<Batch> caps;
    int draftLevel = 0;
    /// Stands in until the chunk has been baked in its new style.
    Batch outdated;
    bool moved = false;
  };

  std::vector<Sitter> sittersOf(const Shot& shot, const Chunk& chunk) const;
  void survey(const Shot& shot, Chunk& chunk);
  const Batch& bake(const Shot& shot, const Cue& cue);
  void trimCache();

  std::vector<std::shared_ptr<const DisplayModel>> models_;
  std::vector<std::size_t> firstChunks_;
  std::vector<Chunk> chunks_;
  Region cappedFor_;
  std::size_t bakedSinceTrim_ = 0;
};

}  // namespace clashpoint
