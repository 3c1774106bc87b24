#include "ui/viewport/renderer.h"

#include <QElapsedTimer>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>

#include "ui/viewport/painter.h"
#include "ui/viewport/scenery.h"

namespace clashpoint {
namespace {

// Primitives in a draft.
constexpr std::size_t kSoftwareBudget = 90'000;
constexpr std::size_t kHardwareBudget = 3'000'000;

constexpr int kSliceMilliseconds = 25;

/// Layers that can be drawn chunk by chunk, once the passes before them are complete. The first names the pass.
const std::array<std::vector<DrawLayer>, 4> kPasses{{
    {DrawLayer::Ghosts, DrawLayer::GhostEdges},
    {DrawLayer::Faces, DrawLayer::Lines, DrawLayer::Caps, DrawLayer::Edges, DrawLayer::CapEdges},
    {DrawLayer::Glass},
    {DrawLayer::HiddenFaces, DrawLayer::HiddenEdges},
}};

QOpenGLExtraFunctions& gl() { return *QOpenGLContext::currentContext()->extraFunctions(); }

bool drawsInSoftware() {
  const QByteArray name = QByteArray(reinterpret_cast<const char*>(gl().glGetString(GL_RENDERER))).toLower();
  return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "software", "swiftshader", "basic render"},
                             [&](const char* word) { return name.contains(word); });
}

}  // namespace

struct Renderer::State {
  /// Returns how many primitives it has added.
  std::size_t add(const Shot& shot, const Scenery::Cue& cue, const std::vector<DrawLayer>& pass, Drawn wanted) {
    if (wanted == Drawn::Final && !scenery.mayFill(cue, pass.front())) return 0;
    std::size_t added = 0;
    for (const DrawLayer layer : pass) {
      const bool isCap = layer == DrawLayer::Caps || layer == DrawLayer::CapEdges;
      const bool isEdge = layer == DrawLayer::Edges || layer == DrawLayer::GhostEdges;
      if ((isCap && !cue.caps) || (isEdge && !cue.edges)) continue;
      const Batch& batch = isCap                    ? scenery.caps(shot, cue)
                           : wanted == Drawn::Final ? scenery.parts(shot, cue)
                                                    : scenery.draftParts(cue);
      painter->add(batch, layer);
      added += batch.primitives[static_cast<int>(layer)];
    }
    return added;
  }

  Scenery scenery;
  std::optional<Painter> painter;
  std::size_t budget = 0;
  double finalCost = 0;

  std::unique_ptr<QOpenGLFramebufferObject> picture;
  std::vector<Scenery::Cue> cues;
  /// Counts through the cues once for each pass.
  std::size_t step = 0;
};

Renderer::Renderer() : state_(std::make_unique<State>()) {}
Renderer::~Renderer() = default;

void Renderer::setModels(std::vector<std::shared_ptr<const DisplayModel>> models) {
  state_->scenery.setModels(std::move(models));
}

void Renderer::invalidate(std::span<const PartId> parts, const Scene& scene, PartChange change) {
  state_->scenery.invalidate(parts, scene, change);
}

void Renderer::invalidateAll() { state_->scenery.invalidateAll(); }

void Renderer::attach() {
  state_->painter.emplace();
  state_->budget = drawsInSoftware() ? kSoftwareBudget : kHardwareBudget;
}

void Renderer::detach() {
  state_->scenery.dropBatches();
  state_->painter.reset();
  state_->picture.reset();
}

Renderer::Drawn Renderer::draft(const Shot& shot, unsigned framebuffer) {
  State& state = *state_;
  const std::vector<Scenery::Cue> all = state.scenery.planAll(shot);
  state.finalCost = static_cast<double>(state.scenery.weightOf(all)) / static_cast<double>(state.budget);
  // In software, antialiasing alone takes longer than a frame should.
  if (state.budget == kHardwareBudget && state.finalCost <= 1) {
    beginFinal(shot);
    while (!continueFinal(shot)) {
    }
    showFinal(framebuffer);
    return Drawn::Final;
  }
  state.painter->begin(shot);
  const std::vector<Scenery::Cue> cues = state.scenery.simplify(shot, all, state.budget);
  const bool complete = state.scenery.prepare(shot, cues, std::chrono::milliseconds(kSliceMilliseconds));
  for (const Scenery::Cue& cue : cues) {
    for (const auto& pass : kPasses) state.add(shot, cue, pass, Drawn::Draft);
  }
  gl().glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  state.painter->paint(framebuffer);
  return complete ? Drawn::Draft : Drawn::Partly;
}

double Renderer::lastFinalCost() const { return state_->finalCost; }

void Renderer::beginFinal(const Shot& shot) {
  State& state = *state_;
  const QSize size(shot.deviceSize().x, shot.deviceSize().y);
  if (!state.picture || state.picture->size() != size) {
    QOpenGLFramebufferObjectFormat format;
    format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
    format.setSamples(4);
    state.picture = std::make_unique<QOpenGLFramebufferObject>(size, format);
  }
  state.cues = state.scenery.planAll(shot);
  state.step = 0;
  state.painter->begin(shot);
}

bool Renderer::continueFinal(const Shot& shot) {
  State& state = *state_;
  const std::size_t steps = kPasses.size() * state.cues.size();
  QElapsedTimer timer;
  timer.start();
  state.picture->bind();
  do {
    for (std::size_t added = 0; state.step < steps && added < state.budget / 8; ++state.step) {
      added += state.add(shot, state.cues[state.step % state.cues.size()], kPasses[state.step / state.cues.size()],
                         Drawn::Final);
    }
    state.painter->paint(state.picture->handle());
    // The clock means something only once the driver has caught up.
    gl().glFinish();
  } while (state.step < steps && !timer.hasExpired(kSliceMilliseconds));
  return state.step == steps;
}

void Renderer::showFinal(unsigned framebuffer) {
  const QSize size = state_->picture->size();
  gl().glBindFramebuffer(GL_READ_FRAMEBUFFER, state_->picture->handle());
  gl().glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
  gl().glBlitFramebuffer(0, 0, size.width(), size.height(), 0, 0, size.width(), size.height(), GL_COLOR_BUFFER_BIT,
                         GL_NEAREST);
  gl().glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

}  // namespace clashpoint
