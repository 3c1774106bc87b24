#include "ui/panels/review_panel.h"

#include <QDateTime>
#include <QFocusEvent>
#include <QInputDialog>
#include <QPlainTextEdit>

#include "ui/common/preferences.h"
#include "ui/common/text.h"
#include "ui/common/wait_for.h"
#include "ui/common/widgets.h"
#include "ui/document/icons.h"
#include "ui/panels/wording.h"
#include "ui/session/session.h"

namespace clashpoint {
namespace {

/// Gathering the notes of more rows than this would make choosing them lag.
constexpr std::size_t kMostRowsForNotes = 20000;

}  // namespace

ReviewPanel::ReviewPanel(Session& session, const ClashTable& table)
    : session_(session),
      table_(table),
      title_(wrappedLabel({}, "heading")),
      detail_(wrappedLabel({}, "muted")),
      parts_{new LinkButton, new LinkButton},
      form_(new QWidget),
      assignee_(new QLineEdit),
      comments_(new QPlainTextEdit),
      comment_(new QLineEdit) {
  setObjectName("review");
  title_->setObjectName("review.title");
  detail_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  assignee_->setObjectName("review.assignee");
  assignee_->setPlaceholderText(tr("Assign to"));
  comment_->setObjectName("review.comment");
  comment_->setPlaceholderText(tr("Write a comment, then Enter"));
  comments_->setObjectName("review.comments");
  comments_->setReadOnly(true);

  QBoxLayout* inputs = row({assignee_, comment_});
  inputs->setStretch(0, 1);
  inputs->setStretch(1, 2);
  QBoxLayout* form = column({makeStatuses(), comments_});
  form->addLayout(inputs);
  form_->setLayout(form);
  QBoxLayout* whole = column({title_, detail_, parts_[0], parts_[1]}, 1);
  whole->addSpacing(6);
  whole->addWidget(form_);
  whole->setContentsMargins(12, 10, 12, 10);
  setLayout(whole);

  addReviewAction(tr("&Comment"), "review.write-comment", tr("Ctrl+M"), [this] { comment_->setFocus(); });
  addReviewAction(tr("&Group by Hand…"), "review.group", tr("Ctrl+G"), [this] { groupByHand(); });
  addReviewAction(tr("Group A&utomatically"), "review.ungroup", tr("Ctrl+Shift+G"),
                  [this] { apply(tr("Group automatically"), {.group = ""}); });
  connect(parts_[0], &QToolButton::clicked, this, [this] { selectPart(Side::A); });
  connect(parts_[1], &QToolButton::clicked, this, [this] { selectPart(Side::B); });
  connect(assignee_, &QLineEdit::editingFinished, this, [this] {
    if (!assignee_->isModified()) return;
    assignee_->setModified(false);
    apply(tr("Assign"), {.assignee = assignee_->text().trimmed().toStdString()});
  });
  comment_->installEventFilter(this);
  connect(comment_, &QLineEdit::returnPressed, this, &ReviewPanel::postComment);
  // The list may be replaced while the user types.
  connect(comment_, &QLineEdit::textEdited, this, [this] {
    if (!table_.chosen().rows.empty()) commented_ = table_.chosen();
  });
  connect(&session.project, &CurrentProject::leaving, this, [this] {
    comment_->clear();
    commented_ = {};
  });
  connect(&table, &ClashTable::chosenChanged, this, &ReviewPanel::refresh);
  connect(&session.document.appearance, &Appearance::unitChanged, this, &ReviewPanel::refresh);
  connect(&session.document.appearance, &Appearance::themeChanged, this, &ReviewPanel::refresh);
  refresh();
}

/// Leaving the field posts a comment, so that it is neither lost nor given to the next clash. A look at another
/// window does not.
bool ReviewPanel::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::FocusOut) {
    const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
    if (reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason) postComment();
  }
  return QFrame::eventFilter(watched, event);
}

QWidget* ReviewPanel::makeStatuses() {
  auto* strip = new QFrame;
  setRole(strip, "segments");
  strip->setLayout(row({}, 2));
  // A clash is resolved by a run that no longer finds it, never by hand.
  for (const Status status : {Status::New, Status::Active, Status::Reviewed, Status::Approved}) {
    const QString name = Wording::of(status);
    const QKeySequence shortcut(QStringLiteral("Ctrl+%1").arg(statuses_.size() + 1));
    QAction* action = addReviewAction(tr("Mark %1").arg(name), qPrintable("review." + qt(clashpoint::name(status))),
                                      shortcut, [=, this] {
                                        apply(tr("Mark %1").arg(name), {.status = status});
                                        refresh();
                                      });
    action->setIconText(name);
    action->setToolTip(QStringLiteral("%1 (%2)").arg(action->text(), shortcut.toString(QKeySequence::NativeText)));
    action->setCheckable(true);
    statuses_.emplace_back(status, action);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    strip->layout()->addWidget(button);
  }
  return strip;
}

QAction* ReviewPanel::addReviewAction(const QString& text, const char* objectName, const QKeySequence& shortcut,
                                      const std::function<void()>& act) {
  auto* action = new QAction(text, this);
  action->setObjectName(objectName);
  action->setShortcut(shortcut);
  connect(action, &QAction::triggered, this, finishTyping);
  connect(action, &QAction::triggered, this, act);
  actions_ << action;
  return action;
}

void ReviewPanel::refresh() {
  const ChosenRows& chosen = table_.chosen();
  const Row* first = chosen.rows.empty() ? nullptr : &chosen.listing->rows[chosen.rows.front()];
  const bool reviewable = first != nullptr && !first->innocent;
  for (QAction* action : actions_) action->setEnabled(reviewable);
  setVisible(first != nullptr);
  if (first == nullptr) return;

  const Appearance& appearance = session_.document.appearance;
  const Review& review = chosen.listing->review;
  const bool single = chosen.rows.size() == 1 && chosen.group == nullptr;
  QStringList details;
  if (single) {
    title_->setText(Wording::sentence(*first, appearance));
    details << Wording::of(first->presence) << qt(review.reasonOf(*first)) << qt(review.part(*first, Side::A).storey);
    if (review.plan().queries().size() > 1) details << qt(review.plan().testOf(first->query).name);
    // To the millimetre: it says where to look.
    details << tr("At %1").arg(Wording::triple(glm::round(first->point * 1000.0) / 1000.0, ", ", appearance));
    showParts(*first);
  } else {
    const QString count = Wording::clashes(chosen.rows.size());
    title_->setText(chosen.group != nullptr ? qt(chosen.group->title) : tr("%L1 chosen").arg(chosen.rows.size()));
    if (reviewable) details << tr("Status, assignee and comments apply to all: %1.").arg(count);
  }
  details.removeAll(QString());
  detail_->setText(details.join(" · "));
  for (LinkButton* part : parts_) part->setVisible(single);
  form_->setVisible(reviewable);
  showNotes();
}

void ReviewPanel::showParts(const Row& row) {
  const ThemeColours& colours = session_.document.appearance.colours();
  for (const Side side : {Side::A, Side::B}) {
    const PartText part = table_.chosen().listing->review.part(row, side);
    QStringList lines{qt(part.name), qt(part.type), qt(part.model)};
    lines.removeAll(QString());
    LinkButton* button = parts_[static_cast<std::size_t>(side)];
    button->setIcon(themedIcon("dot", side == Side::A ? colours.sideA : colours.sideB));
    button->setFullText(lines.join(" · "));
    button->setToolTip(plainToolTip((lines << tr("Click to select it.")).join('\n')));
    button->setEnabled((side == Side::A ? row.a : row.b) != kNoIndex);
  }
}

void ReviewPanel::showNotes() {
  const ChosenRows& chosen = table_.chosen();
  const std::vector<Row>& rows = chosen.listing->rows;
  for (const auto& [status, action] : statuses_) {
    const Status wanted = status;
    action->setChecked(std::ranges::all_of(chosen.rows, [&](std::uint32_t row) { return rows[row].status == wanted; }));
  }
  const Notes notes =
      chosen.rows.size() > kMostRowsForNotes ? Notes{} : commonNotes(chosen.listing->review, rows, chosen.rows);
  if (!assignee_->isModified()) assignee_->setText(qt(notes.assignee));
  comments_->clear();
  for (const Comment& comment : notes.comments) {
    const QDateTime date = QDateTime::fromString(qt(comment.date), Qt::ISODate).toLocalTime();
    comments_->appendHtml(QStringLiteral("<b>%1</b> <span style='color: %2'>%3</span><br>%4")
                              .arg(qt(comment.author).toHtmlEscaped(),
                                   session_.document.appearance.colours().mutedText.name(),
                                   QLocale().toString(date, QLocale::ShortFormat),
                                   qt(comment.text).toHtmlEscaped().replace('\n', "<br>")));
  }
  const bool oneShort = notes.comments.size() == 1 && notes.comments.front().text.size() < 60;
  comments_->setFixedHeight((oneShort ? 2 : 4) * fontMetrics().lineSpacing() + 22);
  comments_->setVisible(!notes.comments.empty());
}

void ReviewPanel::postComment() {
  const QString text = comment_->text().trimmed();
  const ChosenRows rows = std::exchange(commented_, {});
  comment_->clear();
  if (text.isEmpty()) return;
  applyTo(rows, tr("Comment"), {.comment = Comment::make(preferences::author().toStdString(), text.toStdString())});
}

void ReviewPanel::apply(const QString& text, const Edit& edit) { applyTo(ChosenRows(table_.chosen()), text, edit); }

void ReviewPanel::applyTo(const ChosenRows& chosen, const QString& text, const Edit& edit) {
  if (chosen.rows.empty()) return;
  // The listing lags behind quick edits, so the project's ledger is the one to change.
  session_.project.editLedger(text, [&](Ledger ledger) {
    waitFor(this, tr("Changing %1…").arg(Wording::clashes(chosen.rows.size())),
            [&] { ledger = edited(chosen.listing->review.with(ledger), chosen.listing->rows, chosen.rows, edit); });
    return ledger;
  });
}

void ReviewPanel::groupByHand() {
  const QString name =
      QInputDialog::getText(this, tr("Group by hand"), tr("Name the group. Using a name again adds to that group."));
  if (!name.trimmed().isEmpty()) apply(tr("Group by hand"), {.group = name.trimmed().toStdString()});
}

void ReviewPanel::selectPart(Side side) {
  const ChosenRows& chosen = table_.chosen();
  if (chosen.rows.empty()) return;
  const Row& row = chosen.listing->rows[chosen.rows.front()];
  session_.document.selection.set({side == Side::A ? row.a : row.b});
}

}  // namespace clashpoint
