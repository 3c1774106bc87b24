#include "ui/tools/live_picture.h"

#include <QOpenGLContext>

namespace clashpoint {
namespace {

constexpr int kRestMilliseconds = 140;
/// A final picture that costs up to this many drafts is worth waiting for, since a draft before it would flicker.
constexpr double kShortWait = 5;

}  // namespace

LivePicture::LivePicture(const View& view, QOpenGLWidget& widget) : view_(view), widget_(widget) {
  widget.setUpdateBehavior(QOpenGLWidget::PartialUpdate);
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, &LivePicture::refine);
  connect(&view, &View::cameraChanged, this, &LivePicture::redraw);
  connect(&view, &View::sectionChanged, this, &LivePicture::redraw);
  connect(&view.document.stage, &Stage::replaced, this, &LivePicture::prepareModels);
  connect(&view.document.stage, &Stage::partsMoved, this, [this](const std::vector<PartId>& parts) {
    renderer_.invalidate(parts, view_.scene(), PartChange::Place);
    redraw();
  });
  connect(&view.looks, &Looks::changed, this, [this](const std::vector<PartId>& parts) {
    if (parts.empty()) return;
    renderer_.invalidate(parts, view_.scene(), PartChange::Style);
    restyle();
  });
  connect(&view.looks, &Looks::allChanged, this, [this] {
    renderer_.invalidateAll();
    restyle();
  });
  prepareModels();
}

LivePicture::~LivePicture() { detach(); }

void LivePicture::attach() {
  renderer_.attach();
  attached_ = true;
  phase_ = Phase::DraftDue;
  connect(widget_.context(), &QOpenGLContext::aboutToBeDestroyed, this, &LivePicture::detach);
}

void LivePicture::detach() {
  if (!std::exchange(attached_, false)) return;
  widget_.makeCurrent();
  renderer_.detach();
  widget_.doneCurrent();
}

Shot LivePicture::shot() const {
  return {view_.index(),          [this](PartId part) { return view_.looks.styleOf(part); },
          view_.camera(),         widget_.devicePixelRatioF(),
          view_.section().kept(), view_.looks.palette(),
          view_.clashBounds()};
}

void LivePicture::prepareModels() {
  showModels();
  std::vector<std::shared_ptr<const Model>> missing;
  for (std::size_t model = 0; model < prepared_.size(); ++model) {
    if (!prepared_[model]) missing.push_back(view_.scene().models()[model]);
  }
  if (missing.empty()) return preparation_.cancel();
  preparation_.start([this, missing](const Progress& progress) {
    for (const auto& model : missing) {
      preparation_.deliver(progress, [this, ready = std::make_shared<const DisplayModel>(model, progress)] {
        prepared_.push_back(ready);
        showModels();
      });
    }
    return [] {};
  });
}

/// Puts the prepared models in the scene's order, and drops those that have left it.
void LivePicture::showModels() {
  std::vector<std::shared_ptr<const DisplayModel>> ordered;
  for (const auto& model : view_.scene().models()) {
    const auto found = std::ranges::find_if(prepared_, [&](const auto& each) { return each && each->model == model; });
    ordered.push_back(found == prepared_.end() ? nullptr : *found);
  }
  prepared_ = std::move(ordered);
  renderer_.setModels(prepared_);
  redraw();
}

void LivePicture::redraw() {
  phase_ = Phase::DraftDue;
  timer_.stop();
  widget_.update();
}

void LivePicture::restyle() {
  if (phase_ == Phase::DraftDue || view_.document.moves.dragging() || renderer_.lastFinalCost() > kShortWait) {
    return redraw();
  }
  phase_ = Phase::Waiting;
  if (!timer_.isActive()) timer_.start(0);
}

void LivePicture::paint() {
  const unsigned framebuffer = widget_.defaultFramebufferObject();
  const std::pair target{framebuffer, widget_.size() * widget_.devicePixelRatioF()};
  if (std::exchange(painted_, target) != target) phase_ = Phase::DraftDue;
  if (phase_ == Phase::DraftDue) {
    const Renderer::Drawn drawn = renderer_.draft(shot(), framebuffer);
    if (drawn == Renderer::Drawn::Partly) return QTimer::singleShot(0, this, &LivePicture::redraw);
    phase_ = drawn == Renderer::Drawn::Final ? Phase::Shown : Phase::Waiting;
    if (phase_ == Phase::Waiting) timer_.start(kRestMilliseconds);
  } else if (phase_ == Phase::FinalDue) {
    renderer_.showFinal(framebuffer);
    phase_ = Phase::Shown;
  }
}

void LivePicture::refine() {
  if (!attached_ || (phase_ != Phase::Waiting && phase_ != Phase::Refining)) return;
  widget_.makeCurrent();
  if (phase_ == Phase::Waiting) renderer_.beginFinal(shot());
  phase_ = renderer_.continueFinal(shot()) ? Phase::FinalDue : Phase::Refining;
  if (phase_ == Phase::FinalDue) {
    widget_.update();
  } else {
    timer_.start(0);
  }
}

QImage LivePicture::grab() {
  if (phase_ == Phase::DraftDue) phase_ = Phase::Waiting;
  while (attached_ && (phase_ == Phase::Waiting || phase_ == Phase::Refining)) refine();
  return widget_.grabFramebuffer();
}

}  // namespace clashpoint
