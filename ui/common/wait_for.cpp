#include "ui/common/wait_for.h"

#include <QApplication>
#include <QDialog>
#include <QProgressBar>
#include <QTimer>
#include <future>

#include "ui/common/widgets.h"

namespace clashpoint {
namespace {

class BusyDialog : public QDialog {
 public:
  BusyDialog(QWidget* parent, const QString& what) : QDialog(parent) {
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setMinimumWidth(280);
    setLayout(column({plainLabel(what), bar}, 12));
    layout()->setContentsMargins(20, 20, 20, 20);
    setObjectName("busy");
    setModal(true);
  }

  void reject() override {}
};

}  // namespace

void waitFor(QWidget* parent, const QString& what, const std::function<void()>& work) {
  using namespace std::chrono_literals;
  std::future<void> done = std::async(std::launch::async, work);
  if (done.wait_for(40ms) != std::future_status::ready) {
    BusyDialog dialog(parent, what);
    QTimer::singleShot(400ms, &dialog, &QDialog::show);
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
      if (done.wait_for(0s) == std::future_status::ready) loop.quit();
    });
    poll.start(10ms);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
  }
  done.get();
}

bool isWaiting() {
  return std::ranges::any_of(QApplication::topLevelWidgets(),
                             [](const QWidget* widget) { return dynamic_cast<const BusyDialog*>(widget) != nullptr; });
}

}  // namespace clashpoint
