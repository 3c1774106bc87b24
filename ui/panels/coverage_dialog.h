#pragma once

class QWidget;

namespace clashpoint {

class Session;

/// Opens a dialog on the last check: its faults, its warnings, and each skipped element with the reason.
void showCoverage(const Session& session, QWidget* parent);

}  // namespace clashpoint
