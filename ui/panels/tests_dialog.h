#pragma once

class QWidget;

namespace clashpoint {

class Session;

/// Opens the editor of tests and rules. Accepting it is one undo step.
void showTestsDialog(Session& session, QWidget* parent);

}  // namespace clashpoint
