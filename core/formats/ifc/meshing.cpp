#include "core/formats/ifc/meshing.h"

#include <fmt/format.h>

#include <atomic>
#include <fstream>
#include <future>

#include "core/base/utf8_path.h"
#include "core/formats/ifc/facets.h"
#include "core/formats/primitives.h"
#include "core/formats/readers.h"
#include "core/formats/tessellate.h"
#include "core/formats/text.h"
#include "core/load/process.h"
#include "core/load/programs.h"

namespace clashpoint::ifc {
namespace fs = std::filesystem;
namespace {

using Outcome = MeshedSolid::Outcome;

// In seconds of guessed work. A batch should outweigh IfcConvert's start, and not hold much in memory.
constexpr double kSmallestBatch = 0.15;
constexpr double kLargestBatch = 4;
constexpr std::chrono::seconds kPatience{120};

constexpr const char* kHowToInstall =
    "Install it with \"./dev ifc\", or with \"micromamba create -p FOLDER -c conda-forge ifcopenshell=0.8.4\" and set "
    "CLASHPOINT_IFCCONVERT to FOLDER/bin/IfcConvert.";

fs::path requireIfcConvert() {
  if (const auto found = findIfcConvert()) return *found;
  throw Unreadable(fmt::format("needs IfcOpenShell's IfcConvert, which was not found. {}", kHowToInstall));
}

/// Solids come inside out where the file's profile runs clockwise. Within another solid, that would make a cavity.
void faceOutwards(Mesh& mesh) {
  double volume = 0;
  double area = 0;
  Vec3 opening{};
  for (const auto& triangle : mesh.triangles) {
    const Vec3 facing = areaVector(mesh, triangle);
    volume += dot(facing, mesh.vertices[triangle[0]] - mesh.vertices[0]);
    area += length(facing);
    opening += facing;
  }
  if (volume >= 0 || length(opening) > 1e-6 * area) return;
  for (auto& triangle : mesh.triangles) std::swap(triangle[1], triangle[2]);
}

struct Batch {
  bool quick = false;
  std::vector<std::uint32_t> solids;
  double work = 0;
};

class Mesher {
 public:
  Mesher(std::span<const Solid> solids, const GeometryPool& pool, const JobWriter& writer, const Input& input)
      : solids_(solids), pool_(pool), writer_(writer), input_(input), results_(solids.size()) {}

  std::vector<MeshedSolid> meshAll() {
    std::error_code ignored;  // writing the first job will tell
    fs::create_directories(input_.scratch, ignored);
    fs::permissions(input_.scratch, fs::perms::owner_all, ignored);

    std::vector<std::uint32_t> pending;
    for (std::uint32_t i = 0; i < solids_.size(); ++i) {
      input_.progress(0);
      auto facets = standsAlone(solids_[i]) ? meshOfFacets(pool_.original(solids_[i].material.items[0])) : std::nullopt;
      if (!facets) {
        pending.push_back(i);
        continue;
      }
      for (Vec3& vertex : facets->vertices) vertex *= pool_.metresPerLength();
      keep(i, std::move(*facets));
    }
    wanted_ = pending.size();
    std::vector<Batch> batches = plan(pending, true);
    while (!batches.empty()) batches = runRound(batches);
    return std::move(results_);
  }

 private:
  /// Uncut, and at the origin.
  bool standsAlone(const Solid& solid) const {
    return solid.openings.empty() && !pool_.original(solid.material.placement);
  }

  bool isSimple(const Solid& solid) const { return standsAlone(solid) && pool_.traits(solid.material.items[0]).simple; }

  void keep(std::uint32_t solid, Mesh mesh) {
    faceOutwards(mesh);
    results_[solid] = {Outcome::Meshed, std::move(mesh)};
  }

  double workOf(const Solid& solid, bool quick) const {
    const GeometryPool::Traits& traits = pool_.traits(solid.material.items[0]);
    const double cuts = traits.booleans + static_cast<double>(solid.openings.size());
    return quick ? 2e-4 + 2e-7 * traits.bytes : 2e-3 + 1e-2 * cuts + 1e-6 * traits.bytes;
  }

  /// Deals the solids out like cards, so that batches come out alike even where the guesses are poor.
  std::vector<Batch> plan(const std::vector<std::uint32_t>& solids, bool mayBeQuick) const {
    std::array<Batch, 2> kinds = {Batch{false}, Batch{true}};
    for (const std::uint32_t solid : solids) {
      Batch& kind = kinds[mayBeQuick && isSimple(solids_[solid]) ? 1 : 0];
      kind.solids.push_back(solid);
      kind.work += workOf(solids_[solid], kind.quick);
    }
    const double size =
        std::clamp((kinds[0].work + kinds[1].work) / (4 * input_.threads), kSmallestBatch, kLargestBatch);
    std::vector<Batch> batches;
    for (const Batch& kind : kinds)
      deal(kind, static_cast<std::size_t>(std::clamp(kind.work / size + 0.5, 1.0, 1e6)), batches);
    std::ranges::sort(batches, std::greater(), &Batch::work);
    return batches;
  }

  void deal(const Batch& whole, std::size_t count, std::vector<Batch>& batches) const {
    for (std::size_t hand = 0; hand < std::min(count, whole.solids.size()); ++hand) {
      Batch& batch = batches.emplace_back(Batch{whole.quick});
      for (std::size_t i = hand; i < whole.solids.size(); i += count) {
        batch.solids.push_back(whole.solids[i]);
        batch.work += workOf(solids_[whole.solids[i]], whole.quick);
      }
    }
  }

  /// Returns what is worth another try: with the exact kernel, or in smaller batches to single out a culprit.
  std::vector<Batch> runRound(const std::vector<Batch>& batches) {
    std::vector<Outcome> outcomes(batches.size());
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers;
    while (workers.size() < std::min<std::size_t>(input_.threads, batches.size())) {
      workers.push_back(std::async(std::launch::async, [&] {
        for (std::size_t i = next++; i < batches.size(); i = next++) outcomes[i] = convert(batches[i]);
      }));
    }
    for (auto& worker : workers) worker.get();

    std::vector<std::uint32_t> beyondQuick;
    std::vector<Batch> retries;
    for (std::size_t i = 0; i < batches.size(); ++i) {
      if (batches[i].quick) {
        std::ranges::copy_if(batches[i].solids, std::back_inserter(beyondQuick),
                             [&](std::uint32_t solid) { return results_[solid].outcome != Outcome::Meshed; });
      } else if (outcomes[i] != Outcome::Meshed && batches[i].solids.size() > 1) {
        requireWorkingConverter();
        deal(batches[i], outcomes[i] == Outcome::Stalled ? 32 : 4, retries);
      }
    }
    std::ranges::move(plan(beyondQuick, false), std::back_inserter(retries));
    return retries;
  }

  Ending runConverter(std::vector<std::string> arguments) const {
    return run({.program = converter_,
                .arguments = std::move(arguments),
                .stream = 2,
                .patience = kPatience,
                .onOutput = [](std::string_view) {},
                .onTick = [&] { input_.progress(static_cast<double>(meshed_) / static_cast<double>(wanted_)); }});
  }

  /// Keeps a converter that can do nothing from being tried on each solid in turn.
  void requireWorkingConverter() const {
    if (meshed_ > 0 || runConverter({"--kernel", "opencascade", "--version"}) == Ending::Succeeded) return;
    throw Unreadable(
        fmt::format("cannot be read, because {} does not work or is too old. {}", toUtf8(converter_), kHowToInstall));
  }

  Outcome convert(const Batch& batch) {
    const std::size_t number = jobs_++;
    const fs::path job = input_.scratch / fmt::format("{}.ifc", number);
    const fs::path output = input_.scratch / fmt::format("{}.obj", number);
    std::vector<const Solid*> solids;
    solids.reserve(batch.solids.size());
    for (const std::uint32_t solid : batch.solids) solids.push_back(&solids_[solid]);
    if (!(std::ofstream(job, std::ios::binary) << writer_.write(solids) << std::flush)) refuseForLackOfRoom();

    // OBJ, since IfcConvert rounds to floats for glTF.
    const Ending ending =
        runConverter({"--yes", "--quiet", "--stderr-progress", "--no-normals", "--weld-vertices", "--use-element-guids",
                      "--circle-segments", std::to_string(kCircleSides), "--kernel",
                      batch.quick ? "cgal-simple" : "opencascade", toUtf8(job), toUtf8(output)});
    const Outcome outcome = ending == Ending::Stalled   ? Outcome::Stalled
                            : ending == Ending::Crashed ? Outcome::Crashed
                            : ending == Ending::Failed  ? Outcome::Failed
                                                        : Outcome::Meshed;
    for (const std::uint32_t solid : batch.solids) results_[solid].outcome = std::max(outcome, Outcome::Failed);
    // IfcConvert does not notice when its output is cut short.
    if (fs::space(input_.scratch).available < 65536) refuseForLackOfRoom();
    if (outcome == Outcome::Meshed) collect(batch, output);
    std::error_code ignored;
    fs::remove(job, ignored);
    fs::remove(output, ignored);
    return outcome;
  }

  [[noreturn]] void refuseForLackOfRoom() const {
    throw Unreadable(fmt::format("cannot be read, because the folder {} is full or cannot be written to.",
                                 toUtf8(input_.scratch.parent_path())));
  }

  void collect(const Batch& batch, const fs::path& output) {
    Model model;
    try {
      Input meshes(output);
      model = readObj(meshes).model;
    } catch (const Unreadable&) {
      return;  // it has meshed nothing
    }
    for (const Part& part : model.parts) {
      const std::size_t place = toNumber<std::size_t>(model.nodes[part.node].name).value_or(-1);
      if (place >= batch.solids.size()) continue;
      Mesh mesh;
      addTransformed(mesh, model.meshes[part.mesh], Affine::of(part.placement));
      keep(batch.solids[place], std::move(mesh));
      ++meshed_;
    }
  }

  std::span<const Solid> solids_;
  const GeometryPool& pool_;
  const JobWriter& writer_;
  const Input& input_;
  fs::path converter_ = requireIfcConvert();
  std::vector<MeshedSolid> results_;
  std::size_t wanted_ = 0;
  std::atomic<std::size_t> jobs_ = 0;
  std::atomic<std::size_t> meshed_ = 0;
};

}  // namespace

std::vector<MeshedSolid> meshSolids(std::span<const Solid> solids, const GeometryPool& pool, const JobWriter& writer,
                                    const Input& input) {
  return Mesher(solids, pool, writer, input).meshAll();
}

}  // namespace clashpoint::ifc
