#pragma once

#include <QTreeWidget>

#include "core/scene/scene.h"

namespace clashpoint {

class Document;

/// What is known of the selected part, or the sum of several.
class PropertiesPanel : public QTreeWidget {
  Q_OBJECT

 public:
  explicit PropertiesPanel(const Document& document);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void refresh();
  void describe(PartId part);
  void describeExtent(const std::vector<PartId>& parts);
  void addHeading(const QString& text);
  void addValue(const QString& name, const QString& value);

  const Document& document_;
};

}  // namespace clashpoint
