#pragma once

class QMainWindow;

namespace clashpoint {

/// Opens a list of the shortcuts in the window's menus.
void showShortcuts(QMainWindow& window);

}  // namespace clashpoint
