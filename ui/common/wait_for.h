#pragma once

#include <QWidget>
#include <functional>

namespace clashpoint {

/// Does work on another thread and returns when it is done, for steps that the next one depends on. The window keeps
/// drawing but takes no input, and a slow step shows `what` is going on. Throws what the work throws.
void waitFor(QWidget* parent, const QString& what, const std::function<void()>& work);

/// Whether waitFor() is under way.
bool isWaiting();

}  // namespace clashpoint
