#pragma once

#include <QImage>

#include "ui/tools/workbench.h"

namespace clashpoint {

/// The final picture with its dimensions and cut curves, but no handles.
QImage imageOf(Workbench& workbench);

// Each asks for a file, writes it, and tells the user if that fails.
void askAndSaveImage(Workbench& workbench, QWidget& parent);
void askAndExportPoints(const Document& document, QWidget& parent);
void askAndExportScene(const Document& document, QWidget& parent);

}  // namespace clashpoint
