#include "ui/window/task_indicator.h"

#include <QProgressBar>

#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace clashpoint {

TaskIndicator::TaskIndicator(const Task& task, QString what, const std::function<void()>& cancel,
                             std::function<bool()> worthShowing)
    : task_(task),
      what_(std::move(what)),
      worthShowing_(std::move(worthShowing)),
      stage_(plainLabel()),
      bar_(new QProgressBar) {
  bar_->setFixedWidth(140);
  bar_->setTextVisible(false);
  auto* stop = new LinkButton;
  stop->setFullText(tr("Cancel"));
  stop->setToolButtonStyle(Qt::ToolButtonTextOnly);
  setLayout(row({stage_, bar_, stop}, 8));
  hide();

  poll_.setInterval(150);
  connect(stop, &QToolButton::clicked, this, cancel);
  connect(&poll_, &QTimer::timeout, this, &TaskIndicator::refresh);
  connect(&task, &Task::runningChanged, this, [this] {
    if (!task_.running()) {
      poll_.stop();
      hide();
    } else if (!poll_.isActive()) {
      poll_.start();
    }
  });
}

void TaskIndicator::refresh() {
  const Task::Position position = task_.position();
  stage_->setText(position.stage.empty() ? what_ : fontMetrics().elidedText(qt(position.stage), Qt::ElideMiddle, 320));
  bar_->setValue(static_cast<int>(position.done * bar_->maximum()));
  setVisible(!worthShowing_ || worthShowing_());
}

}  // namespace clashpoint
