#include "ui/window/notices.h"

#include <QPushButton>

#include "ui/common/widgets.h"
#include "ui/document/icons.h"

namespace clashpoint {
namespace {

/// More would push the work out of the window. The tool tip has the rest.
constexpr qsizetype kMostLines = 4;
constexpr qsizetype kMostLetters = 700;

QString shortened(const QString& text) {
  const QString start = text.section('\n', 0, kMostLines - 1).left(kMostLetters);
  return start == text ? text : start + QStringLiteral(" …");
}

}  // namespace

Notices::Notices(const Appearance& appearance) : appearance_(appearance) {
  setObjectName("notices");
  setLayout(column({}, 0));
}

void Notices::post(const QString& topic, const Notice& notice) {
  dismiss(topic);
  const ThemeColours& colours = appearance_.colours();
  const auto level = static_cast<std::size_t>(notice.level);
  auto* banner = new QFrame;
  banner->setObjectName("notice." + topic);
  banner->setAccessibleName(notice.text);
  setRole(banner, std::array{"notice-info", "notice-warning", "notice-error"}[level]);
  auto* icon = new QLabel;
  const QColor colour = std::array{colours.accent, colours.tooClose, colours.clash}[level];
  icon->setPixmap(themedIcon(level == 0 ? "info" : "warning", colour).pixmap(QSize(18, 18), devicePixelRatioF()));
  QLabel* text = wrappedLabel(shortened(notice.text));
  text->setTextInteractionFlags(Qt::TextSelectableByMouse);
  if (text->text() != notice.text) text->setToolTip(plainToolTip(notice.text));

  QBoxLayout* line = row({icon, text}, 10);
  line->setContentsMargins(14, 5, 8, 6);
  line->setStretchFactor(text, 1);
  for (const Notice::Button& wanted : notice.buttons) {
    auto* button = new QPushButton(wanted.text);
    connect(button, &QPushButton::clicked, this, [=, this] { dismiss(topic); });
    // Later, so that a dialog does not run inside a button that is about to go.
    connect(button, &QPushButton::clicked, this, wanted.act, Qt::QueuedConnection);
    line->addWidget(button);
  }
  QToolButton* close = iconButton("close", tr("Dismiss"));
  connect(close, &QToolButton::clicked, this, [=, this] { dismiss(topic); });
  line->addWidget(close);
  banner->setLayout(line);
  layout()->addWidget(banner);
}

void Notices::dismiss(const QString& topic) {
  auto* banner = findChild<QFrame*>("notice." + topic);
  if (banner == nullptr) return;
  banner->setObjectName({});
  banner->hide();
  banner->deleteLater();
}

QString Notices::textOf(const QString& topic) const {
  const auto* banner = findChild<QFrame*>("notice." + topic);
  return banner == nullptr ? QString() : banner->accessibleName();
}

}  // namespace clashpoint
