#pragma once

class QWidget;

namespace clashpoint {

class Session;
struct ProjectModel;

/// Opens a dialog for a model's unit, up axis and offset. The model is read again if they change.
void showModelDialog(Session& session, const ProjectModel& model, QWidget* parent);

}  // namespace clashpoint
