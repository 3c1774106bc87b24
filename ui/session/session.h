#pragma once

#include "ui/document/document.h"
#include "ui/session/file_watch.h"
#include "ui/session/project_store.h"
#include "ui/session/shown_rows.h"

namespace clashpoint {

/// A project at work in a window, with no widgets. Data flows from the loader to the project, from there through the
/// checker to the document and the list, and the user's moves and points flow from the document back to the project.
class Session : public QObject {
 public:
  Session();

  /// Turns to a project and reads its models. `path` is its file, or empty.
  void open(const Project& opened, const std::filesystem::path& path);
  /// As open(), for the work that `slot` holds.
  void recover(const Project& recovered, const std::shared_ptr<RecoverySlot>& slot);
  /// Reads these models of the project again, as its next revision.
  void reload(std::span<const ProjectModel> models);

  /// Cancels all work and gives up the copy for recovery, as the window closes.
  void stop();

  /// Nothing is being read, checked or listed.
  bool idle() const;

  Document document;
  CurrentProject project{document.undoStack};
  ClashList list{document};
  ShownRows shown{list, document};
  Loader loader{project};
  Checker checker{project, document, list};
  FileWatch watch{project, loader};
  ProjectStore store{project, checker, list};

 private:
  void start(const Project& next);
  void keepMoves();
  void keepPoints();
  void showPoints();
};

}  // namespace clashpoint
