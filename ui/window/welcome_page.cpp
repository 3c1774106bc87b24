#include "ui/window/welcome_page.h"

#include <QDir>
#include <QPushButton>

#include "ui/common/preferences.h"
#include "ui/common/widgets.h"
#include "ui/document/icons.h"
#include "ui/window/application.h"

namespace clashpoint {
namespace {

constexpr int kWidth = 560;

QLabel* centred(QLabel* label) {
  label->setAlignment(Qt::AlignCenter);
  return label;
}

}  // namespace

WelcomePage::WelcomePage() : recent_(new QWidget) {
  setObjectName("welcome");
  auto* logo = new QLabel;
  logo->setPixmap(themedIcon("clashpoint").pixmap(QSize(72, 72), devicePixelRatioF()));
  auto* browse = new QPushButton(tr("Open models or a project…"));
  setRole(browse, "primary");
  auto* sample = new QPushButton(tr("Try the sample"));
  sample->setObjectName("welcome.sample");
  sample->setVisible(!sampleModels().empty());

  QBoxLayout* invitation =
      column({centred(plainLabel(tr("Drop models here"), "headline")),
              centred(wrappedLabel(tr("IFC, STEP, glTF, FBX, OBJ, STL and many more. Several files "
                                      "make one scene, and the check starts by itself."),
                                   "muted"))});
  invitation->setContentsMargins(70, 36, 70, 36);
  invitation->addSpacing(14);
  invitation->addLayout(row({nullptr, browse, sample, nullptr}, 10));
  auto* drop = new QFrame;
  setRole(drop, "drop");
  drop->setLayout(invitation);
  recent_->setLayout(column({}, 2));
  recent_->layout()->setContentsMargins(12, 14, 12, 0);

  QBoxLayout* middle = column({nullptr, centred(logo), centred(plainLabel("Clashpoint", "title")),
                               centred(plainLabel(tr("Finds where the parts of 3D models collide."), "muted"))});
  middle->addSpacing(20);
  middle->addLayout(column({drop, recent_}));
  middle->addStrut(kWidth);
  middle->addStretch();
  middle->addSpacing(40);
  QBoxLayout* whole = row({});
  whole->addStretch(1);
  whole->addLayout(middle);
  whole->addStretch(1);
  setLayout(whole);
  for (QWidget* widget : {static_cast<QWidget*>(drop), recent_}) widget->setFixedWidth(kWidth);

  connect(browse, &QPushButton::clicked, this, &WelcomePage::browseWanted);
  connect(sample, &QPushButton::clicked, this, [this] { emit openWanted(sampleModels()); });
}

void WelcomePage::showEvent(QShowEvent* event) {
  QFrame::showEvent(event);
  qDeleteAll(recent_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
  const QList<QStringList> entries = preferences::recent().mid(0, 5);
  if (!entries.empty()) recent_->layout()->addWidget(plainLabel(tr("Recent"), "muted"));
  for (const QStringList& paths : entries) {
    auto* button = new LinkButton;
    button->setIcon(themedIcon("model"));
    button->setFullText(preferences::recentTitle(paths));
    button->setToolTip(plainToolTip(QDir::toNativeSeparators(paths.join('\n'))));
    connect(button, &QToolButton::clicked, this, [=, this] { emit openWanted(paths); }, Qt::QueuedConnection);
    recent_->layout()->addWidget(button);
  }
}

}  // namespace clashpoint
